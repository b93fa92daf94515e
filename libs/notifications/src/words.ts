import type { KeptKind } from '@papayoo/table-life';

export type Language = 'EN' | 'FR';

/** All that a notification can say. No card and no score is among them. */
export interface Facts {
  /** The others at the table. */
  readonly names: readonly string[];
  readonly deadline: number | undefined;
  readonly tableNumber: number | undefined;
  /** The reader's own, or else the server's, which is then named. */
  readonly timeZone: string;
  readonly namesZone: boolean;
}

type Lines = readonly [title: string, ...sentences: string[]];
type Phrases = Readonly<Record<'who' | 'when' | 'table', string>>;

function inEnglish({ who, when, table }: Phrases): Record<KeptKind, Lines> {
  const [game, playBy] = [who && `Your game with ${who}.`, when && `Play by ${when}.`];
  return {
    YOUR_TURN: ['It is your turn', game, playBy],
    NUDGED: ['The others are waiting for you', game, playBy],
    TIME_RUNNING_OUT: ['Your time is running out', game, playBy],
    CLOCK_PLAYED: ['Your time ran out', game, 'The clock made one move for you. The seat is still yours.'],
    SLOW_GAME_FINISHED: ['The game is over', game, 'See who won.'],
    SEAT_HANDED_OVER: ['A bot is playing for you', game, 'You can take your seat back when you like.'],
    INVITED: ['You are invited to a table', who && `Play with ${who}.`, when && `Your seat is kept until ${when}.`],
    SEATED: [table ? `You are at table ${table}` : 'Your table is ready', 'Your tournament has seated you.'],
    CHALLENGE_ENDED: ['A challenge has ended', 'See how everyone did.'],
    RULED: ['There is a ruling on your case', 'Open it to read the decision.'],
    CASE_OPENED: ['A case is waiting', 'It needs a moderator’s decision.'],
  };
}

function inFrench({ who, when, table }: Phrases): Record<KeptKind, Lines> {
  const [game, playBy] = [who && `Votre partie avec ${who}.`, when && `Jouez avant ${when}.`];
  return {
    YOUR_TURN: ['À vous de jouer', game, playBy],
    NUDGED: ['Les autres vous attendent', game, playBy],
    TIME_RUNNING_OUT: ['Votre temps est bientôt écoulé', game, playBy],
    CLOCK_PLAYED: ['Votre temps est écoulé', game, 'Un coup a été joué pour vous. Vous gardez votre place.'],
    SLOW_GAME_FINISHED: ['La partie est terminée', game, 'Découvrez qui a gagné.'],
    SEAT_HANDED_OVER: ['Un robot joue à votre place', game, 'Reprenez votre place quand vous voulez.'],
    INVITED: [
      'On vous invite à une table',
      who && `Jouez avec ${who}.`,
      when && `Votre place est gardée jusqu’à ${when}.`,
    ],
    SEATED: [table ? `Vous êtes à la table ${table}` : 'Votre table est prête', 'Votre place au tournoi vous attend.'],
    CHALLENGE_ENDED: ['Un défi est terminé', 'Découvrez le classement.'],
    RULED: ['Une décision vous concerne', 'Ouvrez le dossier pour la lire.'],
    CASE_OPENED: ['Un dossier est en attente', 'Il attend une décision de la modération.'],
  };
}

const WORDINGS = { EN: { locale: 'en-GB', lines: inEnglish }, FR: { locale: 'fr', lines: inFrench } };

/** A notification may be read long after it came, so a deadline is a day and a time, and never "in two hours". */
export function wordsFor(kind: KeptKind, language: Language, facts: Facts) {
  const { locale, lines } = WORDINGS[language];
  const { names, deadline, tableNumber, timeZone, namesZone } = facts;
  const clock = new Intl.DateTimeFormat(locale, {
    ...{ timeZone, weekday: 'long', day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit' },
    ...(namesZone && { timeZoneName: 'short' }),
  });
  const [title, ...sentences] = lines({
    who: new Intl.ListFormat(locale).format(names),
    when: deadline === undefined ? '' : clock.format(deadline),
    table: String(tableNumber ?? ''),
  })[kind];
  return { title, body: sentences.filter(Boolean).join(' '), lang: locale };
}
