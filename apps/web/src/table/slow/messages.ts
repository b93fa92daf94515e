import { defineMessages } from '../../language';

export const messages = defineMessages({
  en: {
    ownPace: 'At your own pace',
    ownPaceLead:
      'You need not be here together. Each of you has {time} for a move, and the game waits on the home page in between.',
    since: 'Since your last move',
    sinceStart: 'So far',
    seen: 'Close',
    asAsked: 'as you asked',
    byClock: 'out of time',
    taken: '{name} took {points, plural, =0 {no points} one {# point} other {# points}}.',
    onTable: 'On the table now',
    willPlay:
      'The {card} will be played for you {when, select, soon {in a moment} today {at about {time}} other {on {day} at about {time}}}.',
    playNow: 'Play it now',
    forced: 'Play my card for me when I have no choice',
    forcedHelp:
      'It is played after a random wait, so that it does not look forced. If you must lead next, you are called.',
    forcedOffer: 'When you have no choice, shall your card be played for you?',
    yes: 'Yes',
    no: 'No',
    nudge: 'Nudge',
    nudged: 'Your nudge has been sent.',
    nextGame: '{count, plural, one {Another game waits} other {# other games wait}} for you.',
    leaving: 'On to your next game in {seconds}\u00a0s.',
    go: 'Go',
    stay: 'Stay',
  },
  fr: {
    ownPace: 'À votre rythme',
    ownPaceLead:
      'Inutile d’être là en même temps. Chacun a {time} pour jouer, et la partie vous attend sur la page d’accueil.',
    since: 'Depuis votre dernier coup',
    sinceStart: 'Jusqu’ici',
    seen: 'Fermer',
    asAsked: 'à votre demande',
    byClock: 'temps écoulé',
    taken: '{name} a pris {points, plural, =0 {0 point} one {# point} other {# points}}.',
    onTable: 'Pli en cours',
    willPlay:
      'Le {card} sera joué pour vous {when, select, soon {dans un instant} today {vers {time}} other {{day} vers {time}}}.',
    playNow: 'Le jouer',
    forced: 'Jouer ma carte pour moi quand je n’ai pas le choix',
    forcedHelp:
      'Elle part après un délai tiré au hasard, pour ne pas paraître forcée. Si vous devez entamer ensuite, on vous appelle.',
    forcedOffer: 'Quand vous n’avez pas le choix, faut-il jouer votre carte pour vous ?',
    yes: 'Oui',
    no: 'Non',
    nudge: 'Relancer',
    nudged: 'Votre relance est partie.',
    nextGame: '{count, plural, one {Une autre partie vous attend} other {# autres parties vous attendent}}.',
    leaving: 'Partie suivante dans {seconds}\u00a0s.',
    go: 'Y aller',
    stay: 'Rester',
  },
});
