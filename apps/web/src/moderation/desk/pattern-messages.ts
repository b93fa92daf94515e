import { defineMessages } from '../../language';

export const patternMessages = defineMessages({
  en: {
    luck: 'Were the deals fair to…',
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
    luckFOUND: 'This player’s luck is unusual',
    luckNOT_FOUND: 'Checked: ordinary luck',
    luckCANNOT_TELL: 'Too few rounds to tell',
    aboutLuckFOUND:
      'Fair deals do this to about one player in a hundred, and unlucky players are the ones who complain. Evidence says whether this game’s deals were tampered with.',
    aboutLuckNOT_FOUND:
      'Over {rounds} rounds, even one Payoo too many in each hand would very likely have shown. A single rigged deal would not: see Evidence for this game’s.',
    aboutLuckCANNOT_TELL:
      '{rounds, plural, =0 {No finished round can be read} one {Only # round can be read} other {Only # rounds can be read}}, and it takes about {needed}. Other private games are not read. Evidence can still say whether this game’s deals were fair.',
    favoursFOUND: 'They do each other favours',
    favoursNOT_FOUND: 'Checked: no habit of favours',
    favoursCANNOT_TELL: 'Cannot tell yet',
    aboutFavoursNOT_FOUND:
      'Over {games, plural, one {# game} other {# games}} together, each had many chances to spare the other and played as they do against anyone. This cannot see a rare favour, or players who tell each other their cards.',
    aboutFavoursCANNOT_TELL:
      'Their {games, plural, one {# game} other {# games}} together could be honest play or favours. More games would tell, above all in other seats. Other private games are not read.',
    noSharedGame: 'They have not finished a round together that can be read. Look again once one is scored.',
    favoursDone: 'Favours done, out of the chances to do one',
    favour: 'Favour',
    toPartner: 'To each other',
    selfish: 'A bot in their place',
    toOthers: 'To the rest',
    POINTS_SPARED: 'Sparing points',
    TRICKS_TAKEN_OVER: 'Taking a costly trick',
    KIND_ECARTS: 'Passing harmless cards',
    weightiest: 'The plays that weigh most',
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
    aboutFavoursFOUND:
      'Over {games, plural, one {# game} other {# games}} together, neither their own interest nor the way they treat others explains it. In simulations, about one honest pair in a hundred looks like this, most of them beginners. Read the plays before you rule.',
  },
  fr: {
    luck: 'Les donnes ont-elles été justes pour…',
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
    luckFOUND: 'La chance de ce joueur est inhabituelle',
    luckNOT_FOUND: 'Vérifié : une chance ordinaire',
    luckCANNOT_TELL: 'Trop peu de manches pour conclure',
    aboutLuckFOUND:
      'Des donnes honnêtes font cela à un joueur sur cent environ, et ce sont les malchanceux qui réclament. « Preuves » dit si les donnes de cette partie ont été truquées.',
    aboutLuckNOT_FOUND:
      'Sur {rounds} manches, un seul Payoo de trop par main se serait très probablement vu. Pas une donne truquée isolée : voyez « Preuves » pour celles de cette partie.',
    aboutLuckCANNOT_TELL:
      '{rounds, plural, =0 {Aucune manche terminée n’est lisible} one {# seule manche est lisible} other {Seules # manches sont lisibles}}, et il en faut environ {needed}. Les autres parties privées ne sont pas lues. « Preuves » peut tout de même dire si les donnes de cette partie étaient honnêtes.',
    favoursFOUND: 'Ils se font des cadeaux',
    favoursNOT_FOUND: 'Vérifié : pas de cadeaux réguliers',
    favoursCANNOT_TELL: 'Impossible de conclure pour l’instant',
    aboutFavoursNOT_FOUND:
      'Sur {games, plural, one {# partie commune} other {# parties communes}}, chacun a souvent pu ménager l’autre et a joué comme contre tout le monde. Un cadeau isolé, ou des joueurs qui se disent leurs cartes, ne se verraient pas ici.',
    aboutFavoursCANNOT_TELL:
      'Sur {games, plural, one {# partie commune} other {# parties communes}}, leur jeu peut être honnête comme complice. D’autres parties permettraient de conclure, surtout à d’autres places. Les autres parties privées ne sont pas lues.',
    noSharedGame: 'Ils n’ont terminé ensemble aucune manche lisible. Revenez quand une manche aura été comptée.',
    favoursDone: 'Cadeaux faits, sur les occasions d’en faire',
    favour: 'Cadeau',
    toPartner: 'Entre eux',
    selfish: 'Un robot à leur place',
    toOthers: 'Aux autres',
    POINTS_SPARED: 'Épargner des points',
    TRICKS_TAKEN_OVER: 'Prendre un pli coûteux',
    KIND_ECARTS: 'Écarter des cartes sans danger',
    weightiest: 'Les coups qui pèsent le plus',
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
    aboutFavoursFOUND:
      'Sur {games, plural, one {# partie commune} other {# parties communes}}, ni leur intérêt ni leur façon de traiter les autres ne l’expliquent. En simulation, cela arrive à environ une paire honnête sur cent, surtout des débutants. Lisez les coups avant de décider.',
  },
});
