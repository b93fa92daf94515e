import { defineMessages } from '../language';

export const lessonMessages = defineMessages({
  en: {
    where: 'Round {round}, trick {trick}',
    papayooOut: 'Papayoo {card}: still out',
    papayooGone: 'Papayoo {card}: played',
    lacks: 'No {suits}',
    stillOut: 'Cards that the others still hold',
    hand: 'The hand of {name}',
    question:
      '{kind, select, ecart {{name} passed {played} from this hand. Choose a better écart below.} other {{name} played {played} here. Find a better card.}}',
    ecarts: 'Écarts to choose from',
    count: 'Question {number} of {count}',
    right: 'Yes, {card} is the best {kind, select, ecart {écart found} other {card}}.',
    nearlyBest: 'Yes, {card} is about as good as the best, {best}.',
    same: 'That is the {kind, select, ecart {écart that was passed} other {card that was played}}. Try another.',
    wrong: 'No, {card} costs about {points} points more than the best. Try another.',
    unsure: '{card} may do, but another looks better. Try again.',
    answer: 'The best {kind, select, ecart {écart found} other {card}} was {best}.',
    giveUp: 'Show the answer',
    next: 'Next question',
    done: 'Done',
    playOn: 'Play on against bots',
    imagined:
      'One imagined deal, not what happened. It fits what {name} knew, and shows how {card} typically turns out.',
    takes: '{name} takes {points, plural, =0 {no points} one {# point} other {# points}}.',
    soFar: '{name} has taken {points, plural, one {# point} other {# points}} in this line so far.',
    ending:
      'In this line {name} takes {points, plural, one {# point} other {# points}} from here on. In the real game, it was {real}.',
    previousTrick: 'Back',
    nextTrick: 'Next trick',
  },
  fr: {
    where: 'Manche {round}, pli {trick}',
    papayooOut: 'Papayoo {card} : pas encore tombé',
    papayooGone: 'Papayoo {card} : déjà joué',
    lacks: 'Sans {suits}',
    stillOut: 'Cartes encore chez les autres',
    hand: 'La main de {name}',
    question:
      '{kind, select, ecart {Avec cette main, {name} a passé {played}. Choisissez un meilleur écart ci-dessous.} other {Ici, {name} a joué {played}. Trouvez mieux.}}',
    ecarts: 'Écarts au choix',
    count: 'Question {number} sur {count}',
    right: 'Oui, {card} est {kind, select, ecart {le meilleur écart trouvé} other {la meilleure carte}}.',
    nearlyBest: 'Oui, {card} vaut à peu près le meilleur choix, {best}.',
    same: 'C’est {kind, select, ecart {l’écart qui a été passé} other {la carte qui a été jouée}}. Essayez autre chose.',
    wrong: 'Non, {card} coûte environ {points} points de plus que le meilleur choix. Essayez encore.',
    unsure: '{card} convient peut-être, mais un autre choix semble meilleur. Essayez encore.',
    answer: '{kind, select, ecart {Le meilleur écart trouvé} other {La meilleure carte}} était {best}.',
    giveUp: 'Voir la réponse',
    next: 'Question suivante',
    done: 'Terminé',
    playOn: 'Jouer la suite contre des robots',
    imagined:
      'Une donne imaginée, et non la vraie. Elle respecte ce que {name} savait, et montre une suite typique après {card}.',
    takes: '{name} ramasse {points, plural, =0 {un pli sans points} one {# point} other {# points}}.',
    soFar: 'Dans cette suite, {name} en est à {points, plural, one {# point} other {# points}}.',
    ending:
      'Dans cette suite, {name} prend {points, plural, one {# point} other {# points}} à partir d’ici, contre {real} dans la vraie partie.',
    previousTrick: 'Retour',
    nextTrick: 'Pli suivant',
  },
});
