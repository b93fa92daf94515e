import type { Sim } from '../../../simulation';

/** One round's 250 points, shared out at random. */
export function pointsFor({ draw }: Sim, seatCount: number): number[] {
  const cuts = Array.from({ length: seatCount - 1 }, () => draw.between(0, 250)).sort((a, b) => a - b);
  return [...cuts, 250].map((cut, index) => cut - (cuts[index - 1] ?? 0));
}
