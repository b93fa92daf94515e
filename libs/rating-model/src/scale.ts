import type { BotLevel } from '@papayoo/engine';

// Stored ratings follow from these figures. A change to one needs a migration that has them worked out again.

/** The built-in bots never move, so that a rating means the same on every server. These are for four seats. */
export const ANCHORS: Readonly<Record<BotLevel, number>> = { EASY: 1100, NORMAL: 1500, EXPERT: 1800 };
/** A search gains less with fewer cards in hand. With one figure, large tables of EXPERT would be easy points. */
export const EXPERT_BY_SEATS: Readonly<Record<number, number>> = { 3: 1960, 5: 1650, 6: 1650, 7: 1630, 8: 1590 };

export const FIRST_VALUE = 1300;
export const FIRST_DEVIATION = 350;
/** A rating is provisional while its deviation is above this. */
export const SETTLED_DEVIATION = 110;

/** How far skill is taken to wander, as the variance added by each round played and each day gone by. */
export const VARIANCE_A_ROUND = 25;
export const VARIANCE_A_DAY = 50;

/** No game lifts a rating further than this above the mean of the opponents in it. */
export const MOST_LEAD = 400;

/** Every round with help costs something, so without a floor someone who often leaves would sink for ever. */
export const LEAST_AFTER_HELP = 400;

/** The leaderboard is for those who played in the last `days`, and with `others` people in `games` of their last `outOf`. */
export const RANKING = { days: 30, others: 2, games: 5, outOf: 10 } as const;

/** The gap in rating at which a player takes e times the points of another. */
export const GAP = 400;
/** A round's share of the points has the variance `NOISE * p * (1 - p)`, where p is the share expected. */
export const NOISE = 0.29;
