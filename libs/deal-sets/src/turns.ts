import type { Caller } from '@papayoo/accounts';
import { createLocks } from '@papayoo/guard';
import { giveWay } from '@papayoo/store';

export type InTurn = ReturnType<typeof createTurns>;

/**
 * One query can ask for a year of days, and GraphQL would read them all at once, with every move queued behind them in
 * the database. So each caller's days are read one at a time, and moves pass between two.
 */
export function createTurns() {
  const locks = createLocks();
  return <T>(caller: Caller | null, work: () => Promise<T>): Promise<T> =>
    locks.run(caller?.id ?? '', () => giveWay().then(work));
}
