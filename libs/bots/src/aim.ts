import type { View } from '@papayoo/engine';

/** What a round that has been played out costs a seat, from the points that each seat took from the present move on. */
export interface Aim {
  (points: Int32Array): number;
  /** The seat whose points are all that it reads, if there is one. */
  readonly only?: number;
}

export const fewestPoints = (seat: number): Aim =>
  Object.assign((points: Int32Array) => points[seat] ?? 0, { only: seat });

/** Losing the game costs this many points. Points still count a little, for when the game is safe or lost. */
const DEFEAT = 150;
const OWN_POINTS = 0.25;
/** The lead, in points, that makes a seat about three times as likely to finish ahead of another. */
const MARGIN = { atTheEnd: 4, withRoundsLeft: 90 };

/** Close to e^x, by arithmetic alone, which gives the same bits on every machine. */
function odds(x: number): number {
  const grown = 1 + Math.abs(x) + (x * x) / 2;
  return x < 0 ? 1 / grown : grown;
}

/** To win the game, in a round that has standings and may be the last. Otherwise, to take few points. */
export function aimOf(view: View, seat: number): Aim {
  const limit = view.setup.endAtPoints ?? Infinity;
  const isLast = view.round === view.setup.rounds;
  const mayBeLast = isLast || view.seats.some(({ totalPoints }) => totalPoints + 250 >= limit);
  if (view.round === 1 || !mayBeLast) return fewestPoints(seat);
  const totals = view.seats.map(({ totalPoints, roundPoints }) => totalPoints + roundPoints);
  return (points) => {
    const own = (totals[seat] ?? 0) + (points[seat] ?? 0);
    const ends = isLast || totals.some((total, each) => total + (points[each] ?? 0) >= limit);
    const margin = ends ? MARGIN.atTheEnd : MARGIN.withRoundsLeft;
    const field = totals.reduce((sum, total, each) => sum + odds((own - total - (points[each] ?? 0)) / margin), 0);
    return DEFEAT * (1 - 1 / field) + OWN_POINTS * (points[seat] ?? 0);
  };
}
