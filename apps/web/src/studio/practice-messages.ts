import { defineMessages } from '../language';

export const practiceMessages = defineMessages({
  en: {
    about:
      'Play the rest of round {round} against bots, with the same cards. It is a practice game, and counts in no statistics.',
    newRoll: 'The die had not been rolled yet, so it is rolled again. The Papayoo may be another card.',
    rerolled: 'This time: {points}. The die was rolled again, so that cannot be compared with the real round.',
    notScored: 'This round has not been scored. Go to a step in one that has.',
    noCardsLeft: 'There is no card to play here. Go to a step within a round.',
    playAs: 'Play as',
    level: 'The other seats',
    EASY: 'Easy',
    NORMAL: 'Normal',
    EXPERT: 'Expert',
    start: 'Play from here',
    practice: 'Practice: bots play the other seats.',
    original: 'See the real game',
    fewer:
      'This time: {points}. In the real round: {real}. That is {gap, plural, one {# point} other {# points}} better.',
    more: 'This time: {points}. In the real round: {real}. That is {gap, plural, one {# point} other {# points}} worse.',
    same: 'This time: {points}, just as in the real round.',
    retry: 'Retry',
  },
  fr: {
    about:
      'Jouez la fin de la manche {round} contre des robots, avec les mêmes cartes. C’est un entraînement, qui ne compte dans aucune statistique.',
    newRoll: 'Le dé n’était pas encore lancé : il le sera de nouveau, et le Papayoo peut être une autre carte.',
    rerolled: 'Cette fois : {points}. Le dé a été relancé : ce score ne se compare pas à la vraie manche.',
    notScored: 'Les points de cette manche ne sont pas comptés. Allez à un coup d’une manche terminée.',
    noCardsLeft: 'Il n’y a pas de carte à jouer ici. Allez à un coup en cours de manche.',
    playAs: 'Jouer à la place de',
    level: 'Les autres places',
    EASY: 'Facile',
    NORMAL: 'Normal',
    EXPERT: 'Expert',
    start: 'Jouer à partir d’ici',
    practice: 'Entraînement : des robots jouent pour les autres.',
    original: 'Voir la vraie partie',
    fewer:
      'Cette fois : {points}. Dans la vraie manche : {real}. C’est {gap, plural, one {# point} other {# points}} de mieux.',
    more: 'Cette fois : {points}. Dans la vraie manche : {real}. C’est {gap, plural, one {# point} other {# points}} de plus.',
    same: 'Cette fois : {points}, comme dans la vraie manche.',
    retry: 'Recommencer',
  },
});
