import pLimit, { type LimitFunction } from 'p-limit';

/** A lock for each key, within this process. A key that nobody holds or waits for takes no memory. */
export function createLocks() {
  const locks = new Map<string, { readonly limit: LimitFunction; users: number }>();

  /** Runs `work` once all that was given earlier under this key has ended, well or badly. */
  async function run<T>(key: string, work: () => T | Promise<T>): Promise<T> {
    const lock = locks.get(key) ?? { limit: pLimit(1), users: 0 };
    locks.set(key, lock);
    lock.users++;
    try {
      return await lock.limit(work);
    } finally {
      if (--lock.users === 0) locks.delete(key);
    }
  }

  return {
    run,
    /** Resolves once all that has been given so far has ended. */
    idle: () => Promise.all([...locks.keys()].map((key) => run(key, () => undefined))),
  };
}
