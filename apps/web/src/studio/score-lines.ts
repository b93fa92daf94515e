import type { GameState } from '@papayoo/engine';
import type { ReplayedGame } from './outline';

/** Each seat's total with the points of the round in play. */
export const runningTotals = ({ seats, scores, round }: GameState): number[] =>
  seats.map((seat) => seat.totalPoints + (scores.length < round ? seat.roundPoints : 0));

/** For each seat, the steps at which its running total rose, and to what. */
export function scoreLines({ events, frames }: Pick<ReplayedGame, 'events' | 'frames'>): [number, number][][] {
  const lines = (frames.at(-1)?.seats ?? []).map((): [number, number][] => []);
  for (const event of events) {
    if (event?.type !== 'TrickWon' || event.points === 0) continue;
    const line = lines[event.seat - 1];
    line?.push([event.seq, (line.at(-1)?.[1] ?? 0) + event.points]);
  }
  return lines;
}

/** A round distance between two to five gridlines. */
export function gridStep(highest: number): number {
  return [25, 50, 100, 250, 500, 1000].find((step) => highest / step <= 5) ?? 2000;
}
