import { defineMessages } from '../../language';

/** Each answer has a headline, and an explanation that also serves as the draft of a ruling’s reason. */
export const answerMessages = defineMessages({
  en: {
    LOG_DAMAGED: 'The record of this game is damaged',
    aboutLOG_DAMAGED: 'The stored record of the game fails its checks, so it cannot settle this complaint.',
    NOTHING_TO_CHECK: 'There is nothing to check',
    aboutNOTHING_TO_CHECK: 'At the point complained of, no such deal or move had been made.',
    DEALS_FAIR: 'The deals were not rigged',
    aboutDEALS_FAIR:
      'Every deal and every roll of the die was checked. They follow from a secret that was fixed before the game, mixed with chance from the players’ own devices. A run of bad cards is bad luck.',
    DEALS_ALTERED: 'A deal or a roll was altered',
    aboutDEALS_ALTERED: 'A deal or a roll of the die in the stored record is not the one that the game’s secret gives.',
    DEALS_UNPROVED: 'The deals cannot be proved fair',
    aboutDEALS_UNPROVED:
      'Nothing shows that a deal was altered. But no player’s device added chance to these deals, so nothing proves that the server did not choose them.',
    RULES_KEPT: 'No play or score was wrong',
    aboutRULES_KEPT:
      'The game was played again from its record. Every move keeps the rules, and every score follows from the cards played.',
    RULES_BROKEN: 'A play or a score is wrong',
    aboutRULES_BROKEN: 'The stored record of the game holds a move or a score that breaks the rules.',
    LISTS_WRONG: 'The game is shown wrongly in lists',
    aboutLISTS_WRONG:
      'The game kept the rules, but what lists and statistics show of it differs from its record. The server’s operator can correct that.',
    SENT_BY_PLAYER: 'The move came from their own account',
    aboutSENT_BY_PLAYER:
      'Neither the clock nor a bot made the move in question. It was sent from the player’s own account. The record cannot say who held the device.',
    PLAYED_BY_CLOCK: 'The clock played for them',
    aboutPLAYED_BY_CLOCK:
      'The player did not make the move at step {step}. Their time ran out, and the clock played for them, as the table’s rules provide.',
    PLAYED_BY_BOT: 'A bot played for them',
    aboutPLAYED_BY_BOT: 'The player did not make the move at step {step}. A bot was holding their seat at that time.',
    NO_FAVOURS: '{names} did not play to help each other',
    aboutNO_FAVOURS:
      'The moves of {names} were compared with how they treat other players. Neither this game nor their others shows a habit of favours. A rare favour, or telling each other their cards, would not show.',
    FAVOURS: '{names} did each other favours',
    aboutFAVOURS:
      '{names} spared each other far more often than their own interest, or the way they treat other players, explains.',
    FAVOURS_UNCLEAR: 'The play of {names} proves nothing either way',
    aboutFAVOURS_UNCLEAR:
      'The moves of {names} were compared with how they treat other players. They could be honest play or favours, and there are too few of them to say which.',
    NO_PAIR: 'The complaint does not point to two people',
    aboutNO_PAIR: 'The complaint does not say which two people helped each other.',
    NO_CHAT: 'No message of theirs is kept',
    aboutNO_CHAT: 'No message from those complained of is kept for this table.',
    CHAT_TO_READ: 'Only you can judge what was said',
    aboutCHAT_TO_READ: 'Read the table’s chat below. The lines of the accused are marked.',
    step: 'See step {step}',
    choosePair: 'Under Patterns, you can choose two players yourself.',
    withinRules: 'We have read what was reported, and found nothing in it that calls for a measure.',
    againstRules: 'We have read what was reported. It is not acceptable here.',
  },
  fr: {
    LOG_DAMAGED: 'Le journal de cette partie est endommagé',
    aboutLOG_DAMAGED:
      'Le journal de la partie ne passe pas les vérifications : il ne permet pas de trancher cette plainte.',
    NOTHING_TO_CHECK: 'Il n’y a rien à vérifier',
    aboutNOTHING_TO_CHECK: 'Au moment visé par la plainte, aucune donne ni aucun coup de ce genre n’avait eu lieu.',
    DEALS_FAIR: 'Les donnes n’étaient pas truquées',
    aboutDEALS_FAIR:
      'Chaque donne et chaque lancer du dé ont été vérifiés. Ils découlent d’un secret fixé avant la partie, mêlé à du hasard venu des appareils des joueurs. Une série de mauvaises cartes est de la malchance.',
    DEALS_ALTERED: 'Une donne ou un lancer a été modifié',
    aboutDEALS_ALTERED:
      'Dans le journal, une donne ou un lancer du dé n’est pas celui que donne le secret de la partie.',
    DEALS_UNPROVED: 'On ne peut pas prouver que les donnes étaient honnêtes',
    aboutDEALS_UNPROVED:
      'Rien n’indique qu’une donne a été modifiée. Mais aucun appareil de joueur n’a ajouté de hasard à ces donnes : rien ne prouve donc que le serveur ne les a pas choisies.',
    RULES_KEPT: 'Aucun coup ni aucun score n’est faux',
    aboutRULES_KEPT:
      'La partie a été rejouée à partir de son journal. Chaque coup respecte les règles, et chaque score découle des cartes jouées.',
    RULES_BROKEN: 'Un coup ou un score est faux',
    aboutRULES_BROKEN: 'Le journal de la partie contient un coup ou un score contraire aux règles.',
    LISTS_WRONG: 'La partie est mal reportée dans les listes',
    aboutLISTS_WRONG:
      'La partie a respecté les règles, mais les listes et les statistiques ne concordent pas avec son journal. La personne qui gère le serveur peut corriger cela.',
    SENT_BY_PLAYER: 'Le coup vient de son propre compte',
    aboutSENT_BY_PLAYER:
      'Ni la pendule ni un robot n’a joué le coup en question. Il a été envoyé depuis le compte du joueur. Le journal ne dit pas qui tenait l’appareil.',
    PLAYED_BY_CLOCK: 'La pendule a joué à sa place',
    aboutPLAYED_BY_CLOCK:
      'Le joueur n’a pas joué le coup {step}. Son temps était écoulé, et la pendule a joué à sa place, comme le prévoient les règles de la table.',
    PLAYED_BY_BOT: 'Un robot a joué à sa place',
    aboutPLAYED_BY_BOT: 'Le joueur n’a pas joué le coup {step}. Un robot tenait sa place à ce moment-là.',
    NO_FAVOURS: '{names} n’ont pas joué pour s’entraider',
    aboutNO_FAVOURS:
      'Les coups de {names} ont été comparés à leur jeu contre les autres. Ni cette partie ni les précédentes ne montrent de cadeaux réguliers. Un cadeau isolé, ou le fait de se dire ses cartes, ne se verrait pas.',
    FAVOURS: '{names} se sont fait des cadeaux',
    aboutFAVOURS:
      '{names} se sont ménagés bien plus souvent que ne l’expliquent leur intérêt ou leur jeu contre les autres.',
    FAVOURS_UNCLEAR: 'Le jeu de {names} ne permet pas de conclure',
    aboutFAVOURS_UNCLEAR:
      'Les coups de {names} ont été comparés à leur jeu contre les autres. Ils peuvent être honnêtes comme complices, et sont trop peu nombreux pour trancher.',
    NO_PAIR: 'La plainte ne désigne pas deux personnes',
    aboutNO_PAIR: 'La plainte ne dit pas quelles sont les deux personnes qui se seraient entraidées.',
    NO_CHAT: 'Aucun de leurs messages n’est conservé',
    aboutNO_CHAT: 'Aucun message des personnes visées n’est conservé pour cette table.',
    CHAT_TO_READ: 'À vous de juger ce qui a été dit',
    aboutCHAT_TO_READ: 'Lisez le tchat de la table ci-dessous. Les messages des personnes visées sont mis en évidence.',
    step: 'Voir le coup {step}',
    choosePair: 'Dans « Tendances », vous pouvez choisir vous-même deux joueurs.',
    withinRules: 'Nous avons lu ce qui a été signalé, et n’y avons rien trouvé qui appelle une mesure.',
    againstRules: 'Nous avons lu ce qui a été signalé. Ce n’est pas acceptable ici.',
  },
});
