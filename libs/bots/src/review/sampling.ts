import { type Estimate, expectedOf, gapBetween } from './estimate';
import { CLEAR_ERRORS, FAULTS } from './grade';

const RUNS = { withoutChoice: 3, first: 5, most: 64 };

/** A few runs can agree by chance and understate the error, so an early stop asks for more errors. */
export const caution = (runs: number): number => 1 + 4 / runs;

/** Whether more runs could still turn a fault into none, or the reverse. */
function isInDoubt(played: Estimate, best: Estimate, rivals: readonly Estimate[]): boolean {
  const care = caution(played.runs.length);
  const { gap, error } = gapBetween(played, best);
  if (gap >= FAULTS.INACCURACY) return gap <= CLEAR_ERRORS * care * error;
  return rivals.some((rival) => {
    const against = gapBetween(played, rival);
    return against.gap + care * against.error >= FAULTS.INACCURACY;
  });
}

/**
 * Adds runs until the verdict on `played` is plain, and gives the best choice. A choice that has clearly lost gets no
 * more runs, so those of a doubtful move go to the two or three that matter. `played` and the best have every run.
 */
export function sample<E extends Estimate>(all: readonly E[], played: E, addRun: (to: readonly E[]) => void): E {
  let rivals = all.filter((each) => each !== played);
  const first = rivals.length === 0 ? RUNS.withoutChoice : RUNS.first;
  for (let runs = 1; ; runs++) {
    addRun([played, ...rivals]);
    if (runs < first) continue;
    const best = rivals.reduce((least, each) => (expectedOf(each) < expectedOf(least) ? each : least), played);
    rivals = rivals.filter((rival) => {
      const { gap, error } = gapBetween(rival, best);
      return gap <= 1.5 * caution(runs) * error;
    });
    if (runs === RUNS.most || !isInDoubt(played, best, rivals)) return best;
  }
}
