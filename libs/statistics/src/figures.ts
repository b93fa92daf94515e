import type { GameResult, SeatResult } from '@papayoo/games';

const NAMES = ['games', 'wins', 'rounds', 'points', 'parParts', 'tricks', 'payoos', 'papayoos', 'cleanRounds'] as const;

/** Whole numbers all, so that taking a game off leaves exactly what was there before it. */
export type Figures = Readonly<Record<(typeof NAMES)[number], number>>;

/** `parParts` is an even share of each round's points, in these parts of a point. Every size of table divides it. */
export const PARTS_IN_POINT = 840;

const figuresBy = (value: (name: keyof Figures) => number) =>
  Object.fromEntries(NAMES.map((name) => [name, value(name)])) as Figures;

export const NO_FIGURES = figuresBy(() => 0);

export const addFigures = (a: Figures, b: Figures, sign: 1 | -1 = 1): Figures =>
  figuresBy((name) => a[name] + sign * b[name]);

export const OPPONENTS = ['PEOPLE', 'PEOPLE_AND_BOTS', 'EXPERT_BOTS', 'NORMAL_BOTS', 'EASY_BOTS'] as const;
export type Opponents = (typeof OPPONENTS)[number];

/** A game counts for whoever made at least half of their seat's moves, wherever they were when it ended. */
export function headingOf({ seats }: GameResult, own: SeatResult): Opponents | 'LEFT' {
  const lead = own.moves
    .slice(own.firstRound - 1)
    .reduce((sum, { PLAYER, CLOCK, STAND_IN }) => sum + PLAYER - CLOCK - STAND_IN, 0);
  if (lead < 0) return 'LEFT';
  const bots = seats.filter((seat) => seat !== own).map(({ bot }) => bot);
  if (bots.includes(null)) return bots.every((bot) => bot === null) ? 'PEOPLE' : 'PEOPLE_AND_BOTS';
  if (bots.includes('EASY')) return 'EASY_BOTS';
  return bots.includes('NORMAL') ? 'NORMAL_BOTS' : 'EXPERT_BOTS';
}

/** A latecomer shares the seat's win, and none of what the bot took before they came. */
export function figuresOf({ setup }: GameResult, { won, points, adjustment, firstRound, tally }: SeatResult): Figures {
  const own = points.slice(firstRound - 1);
  return {
    games: 1,
    wins: Number(won),
    rounds: own.length,
    points: own.reduce((sum, each) => sum + each, adjustment),
    parParts: (own.length * 250 * PARTS_IN_POINT) / setup.seatCount,
    ...tally,
  };
}
