import { defineMessages } from '../../language';

export const patternMessages = defineMessages({
  en: {
    luck: 'Luck over many games',
    choose: 'Choose a player',
    sample: '{rounds, plural, one {# round} other {# rounds}} in {games, plural, one {# game} other {# games}}',
    count: 'Count',
    observed: 'Seen',
    expected: 'Expected',
    PAYOOS_DEALT: 'Payoos dealt',
    HIGH_PAYOOS_DEALT: 'Payoos 11 to 20',
    HIGH_CARDS_DEALT: '8s, 9s and 10s',
    SEVENS_DEALT: '7s dealt',
    PAPAYOO_HELD: 'Held the Papayoo',
    ROLLED_SPADES: 'Spades rolled',
    ROLLED_HEARTS: 'Hearts rolled',
    ROLLED_DIAMONDS: 'Diamonds rolled',
    ROLLED_CLUBS: 'Clubs rolled',
    collusion: 'Are these two in league?',
    pair: 'Choose two players',
    needsTwo: 'This table has fewer than two people.',
    range: 'Usual range',
    unusual: 'Unusual',
    aboutLuck: 'This is background. Whether this game’s deals were rigged is answered under Case.',
    luckFOUND:
      'This player’s luck has been unusual. Fair deals do that to about one player in a hundred, and unlucky players are the ones who complain.',
    luckNOT_FOUND:
      'Over {rounds} rounds, this player’s luck has been ordinary. Even one Payoo too many in each hand would very likely have shown.',
    luckCANNOT_TELL:
      'Too few rounds to tell a lucky player from an unlucky one: it takes about {needed}. Other private games are not read.',
    thisGame: 'In this game',
    allGames: 'In all their games together',
    favoursInGame:
      '{chances, plural, =0 {They had no chance to do each other a favour in a scored round.} other {They took {favours} of {chances, plural, one {# chance} other {# chances}} to do each other a favour. A bot that plays only for itself would have taken {selfish}.}}',
    gameFOUND: 'That is far more than their habits explain.',
    gameNOT_FOUND: 'They passed up too many to have been helping each other.',
    gameCANNOT_TELL: 'That neither accuses nor clears them.',
    suitsSelf: 'A bot would have done it too.',
    morePlays: '{count, plural, one {# more play} other {# more plays}}',
    favoursFOUND: 'They do each other favours',
    favoursNOT_FOUND: 'Checked: no habit of favours',
    favoursCANNOT_TELL: 'Cannot tell yet',
    aboutFavoursFOUND:
      'Neither their own interest nor the way they treat others explains their play. In simulations, fewer than one honest pair in a hundred looks like this. Read the plays before you rule.',
    aboutFavoursNOT_FOUND:
      'In this game and in their others, they played against each other as they do against anyone. This cannot see a rare favour, or players who tell each other their cards.',
    aboutFavoursCANNOT_TELL:
      'Their play could be honest or favours. They are cleared only when both this game and their history clear them.',
    historyFOUND: 'Over {games, plural, one {# game} other {# games}}, they have a habit of favours.',
    historyNOT_FOUND: 'Over {games, plural, one {# game} other {# games}}, they have no habit of favours.',
    historyCANNOT_TELL:
      'Over {games, plural, one {# game} other {# games}}, a habit of favours is neither shown nor ruled out. More games would tell, above all in other seats. Other private games are not read.',
    noSharedGame: 'They have not finished a round together that can be read. Look again once one is scored.',
    favoursDone: 'Favours done, out of the chances to do one',
    favour: 'Favour',
    toPartner: 'To each other',
    selfish: 'A bot in their place',
    toOthers: 'To the rest',
    POINTS_SPARED: 'Sparing points',
    TRICKS_TAKEN_OVER: 'Taking a costly trick',
    KIND_ECARTS: 'Passing harmless cards',
    weightiest: 'The plays that weigh most in their other games',
    honestToo: 'Honest players make some plays like these too.',
    playPOINTS_SPARED:
      '{giver} threw <cards></cards> on a trick that {receiver} was winning, when <harshest></harshest> would have cost {points, plural, one {# point} other {# points}} more.',
    playTRICKS_TAKEN_OVER:
      '{giver} played <cards></cards> over {receiver}, on a trick of {points, plural, one {# point} other {# points}}, and could have stayed under with <harshest></harshest>.',
    playKIND_ECARTS: '{giver} passed <cards></cards> to {receiver}, rather than <harshest></harshest>.',
    openPlay: 'Open in the replay',
    together:
      '{name} sat with the other in {together} of {games, plural, one {# game} other {# games}}. Friends do too.',
    share: '{chances, plural, =0 {–} other {{favours}/#}}',
  },
  fr: {
    luck: 'La chance sur de nombreuses parties',
    choose: 'Choisissez un joueur',
    sample: '{rounds, plural, one {# manche} other {# manches}} en {games, plural, one {# partie} other {# parties}}',
    count: 'Décompte',
    observed: 'Vu',
    expected: 'Attendu',
    PAYOOS_DEALT: 'Payoos reçus',
    HIGH_PAYOOS_DEALT: 'Payoos de 11 à 20',
    HIGH_CARDS_DEALT: '8, 9 et 10',
    SEVENS_DEALT: '7 reçus',
    PAPAYOO_HELD: 'Papayoo en main',
    ROLLED_SPADES: 'Pique au dé',
    ROLLED_HEARTS: 'Cœur au dé',
    ROLLED_DIAMONDS: 'Carreau au dé',
    ROLLED_CLUBS: 'Trèfle au dé',
    collusion: 'Ces deux-là sont-ils de mèche ?',
    pair: 'Choisissez deux joueurs',
    needsTwo: 'Cette table compte moins de deux personnes.',
    range: 'Plage habituelle',
    unusual: 'Inhabituel',
    aboutLuck: 'Ceci n’est qu’un éclairage. L’onglet « Dossier » dit si les donnes de cette partie étaient truquées.',
    luckFOUND:
      'La chance de ce joueur a été inhabituelle. Des donnes honnêtes font cela à un joueur sur cent environ, et ce sont les malchanceux qui réclament.',
    luckNOT_FOUND:
      'Sur {rounds} manches, la chance de ce joueur a été ordinaire. Un seul Payoo de trop par main se serait très probablement vu.',
    luckCANNOT_TELL:
      'Trop peu de manches pour distinguer un chanceux d’un malchanceux : il en faut environ {needed}. Les autres parties privées ne sont pas lues.',
    thisGame: 'Dans cette partie',
    allGames: 'Dans toutes leurs parties communes',
    favoursInGame:
      '{chances, plural, =0 {Ils n’ont eu aucune occasion de se faire un cadeau dans une manche terminée.} other {Sur {chances, plural, one {# occasion} other {# occasions}} de se faire un cadeau, ils en ont saisi {favours}. Un robot qui ne joue que pour lui en aurait saisi {selfish}.}}',
    gameFOUND: 'C’est bien plus que ne l’expliquent leurs habitudes.',
    gameNOT_FOUND: 'Ils en ont trop laissé passer pour s’être entraidés.',
    gameCANNOT_TELL: 'Cela ne les accuse ni ne les disculpe.',
    suitsSelf: 'Un robot en aurait fait autant.',
    morePlays: '{count, plural, one {# autre coup} other {# autres coups}}',
    favoursFOUND: 'Ils se font des cadeaux',
    favoursNOT_FOUND: 'Vérifié : pas de cadeaux réguliers',
    favoursCANNOT_TELL: 'Impossible de conclure pour l’instant',
    aboutFavoursFOUND:
      'Ni leur intérêt ni leur façon de traiter les autres n’expliquent leur jeu. En simulation, cela arrive à moins d’une paire honnête sur cent. Lisez les coups avant de décider.',
    aboutFavoursNOT_FOUND:
      'Dans cette partie comme dans les autres, ils ont joué l’un contre l’autre comme contre tout le monde. Un cadeau isolé, ou des joueurs qui se disent leurs cartes, ne se verraient pas ici.',
    aboutFavoursCANNOT_TELL:
      'Leur jeu peut être honnête comme complice. Pour les disculper, il faut que cette partie et leurs autres parties le permettent.',
    historyFOUND: 'Sur {games, plural, one {# partie} other {# parties}}, ils se font régulièrement des cadeaux.',
    historyNOT_FOUND:
      'Sur {games, plural, one {# partie} other {# parties}}, ils ne se font pas régulièrement de cadeaux.',
    historyCANNOT_TELL:
      'Sur {games, plural, one {# partie} other {# parties}}, des cadeaux réguliers ne sont ni établis ni exclus. D’autres parties permettraient de conclure, surtout à d’autres places. Les autres parties privées ne sont pas lues.',
    noSharedGame: 'Ils n’ont terminé ensemble aucune manche lisible. Revenez quand une manche aura été comptée.',
    favoursDone: 'Cadeaux faits, sur les occasions d’en faire',
    favour: 'Cadeau',
    toPartner: 'Entre eux',
    selfish: 'Un robot à leur place',
    toOthers: 'Aux autres',
    POINTS_SPARED: 'Épargner des points',
    TRICKS_TAKEN_OVER: 'Prendre un pli coûteux',
    KIND_ECARTS: 'Écarter des cartes sans danger',
    weightiest: 'Les coups qui pèsent le plus dans leurs autres parties',
    honestToo: 'Les joueurs honnêtes font aussi parfois de tels coups.',
    playPOINTS_SPARED:
      '{giver} a jeté <cards></cards> sur un pli que tenait {receiver}, alors que <harshest></harshest> aurait coûté {points, plural, one {# point} other {# points}} de plus.',
    playTRICKS_TAKEN_OVER:
      '{giver} est monté avec <cards></cards> sur {receiver}, dans un pli de {points, plural, one {# point} other {# points}}, au lieu de rester dessous avec <harshest></harshest>.',
    playKIND_ECARTS: '{giver} a passé <cards></cards> à {receiver}, plutôt que <harshest></harshest>.',
    openPlay: 'Revoir ce coup',
    together:
      '{name} a joué avec l’autre {together} fois sur {games, plural, one {# partie} other {# parties}}. Les amis le font aussi.',
    share: '{chances, plural, =0 {–} other {{favours}/#}}',
  },
});
