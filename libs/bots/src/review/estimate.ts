import { meanOf, standardError } from '../interval';
import type { Choice, Trials } from '../trials';

/** What became of one choice over the imagined deals. */
export interface Estimate {
  readonly choice: Choice;
  /** Its mean points in each run. Deals within a run resemble each other, so only whole runs show the error. */
  readonly runs: number[];
}

/** A multiple of four, for the faces of the die. */
export const DEALS_PER_RUN = 24;

export const expectedOf = (estimate: Estimate): number => meanOf(estimate.runs);

/** How many more points one choice took than another, over the runs that both had, and the standard error of that. */
export function gapBetween(a: Estimate, b: Estimate): { gap: number; error: number } {
  const gaps = a.runs.slice(0, b.runs.length).map((points, run) => points - (b.runs[run] ?? 0));
  return { gap: meanOf(gaps), error: standardError(gaps) };
}

/** Adds one run to every estimate. */
export function addRun(trials: Trials, estimates: readonly Estimate[]): void {
  const sums = estimates.map((estimate) => ({ estimate, points: 0 }));
  trials.restart();
  for (let deal = 0; deal < DEALS_PER_RUN; deal++) {
    trials.nextDeal();
    for (const sum of sums) sum.points += trials.attempt(sum.estimate.choice);
  }
  for (const { estimate, points } of sums) estimate.runs.push(points / DEALS_PER_RUN);
}
