import type { Expiry } from '@papayoo/games';
import type { Job } from '@papayoo/store';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const KEPT_DAYS = 30;

/** The games whose chat and activity someone still needs: these, and all that ended within so many days. */
export type HeldGames = () => Promise<{ readonly gameIds: readonly string[]; readonly daysAfterEnd: number }>;

/** Deletes what was said and noted around a game, once it is old and the game has ended. */
export function createPruning(deleters: readonly ((expiry: Expiry) => Promise<number>)[], now: () => number) {
  let held: HeldGames = () => Promise.resolve({ gameIds: [], daysAfterEnd: 0 });
  const daysAgo = (days: number) => new Date(now() - days * DAY_MS);

  async function run(): Promise<void> {
    const { gameIds, daysAfterEnd } = await held();
    const expiry = { writtenBefore: daysAgo(KEPT_DAYS), endedBefore: daysAgo(daysAfterEnd), keptGameIds: gameIds };
    for (const deleteExpired of deleters) await deleteExpired(expiry);
  }

  return {
    job: { name: 'pruning', everyMs: HOUR_MS, run } satisfies Job,
    setHeldGames: (answer: HeldGames) => void (held = answer),
  };
}
