import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { createQueues, LONGEST_RUN_MS } from './queue';

/** While others are playing, one caller's reads run for at most this part of the time... */
export const SHARE = 0.05;
/** ...once they have used up this much, which a page's worth of reads does not. */
export const BURST_MS = 1000;
/** People count as playing for this long after a command. */
const PLAYING_MS = 10_000;
/** A read lets the commands under way finish first, unless they take longer than this. */
const GIVE_WAY_MS = 20;

const pause = (ms: number): Promise<unknown> => sleep(ms, null, { ref: false });

export type FairShare = ReturnType<typeof createFairShare>;

/** Commands go first. Each caller's reads, imports and exports run one at a time, and are slowed when they crowd out play. */
export function createFairShare(now = () => performance.now(), wait = pause) {
  const enqueue = createQueues();
  /** When each caller will have paid for the time that they have had. */
  const paidUpAt = new LRUCache<string, number>({ max: 10_000 });
  let commands = 0;
  let latest = { caller: '', at: -Infinity };
  /** The latest command of any caller but `latest`'s. */
  let otherAt = -Infinity;

  const othersArePlaying = (caller: string) => now() - (latest.caller === caller ? otherAt : latest.at) < PLAYING_MS;

  async function ready(caller: string): Promise<void> {
    const early = (paidUpAt.get(caller) ?? -Infinity) - BURST_MS / SHARE - now();
    if (early >= 1 && othersArePlaying(caller)) await wait(early);
    for (let waited = 0; commands > 0 && waited < GIVE_WAY_MS; waited++) await wait(1);
  }

  return {
    /** Returns what to call when the command has ended. */
    beginCommand(caller: string): () => void {
      if (latest.caller !== caller) otherAt = latest.at;
      latest = { caller, at: now() };
      commands++;
      return () => {
        commands--;
      };
    },

    /** Resolves, once the read heads its caller's queue, with what to call when the read has ended. */
    async beginRead(caller: string): Promise<() => void> {
      const leave = await enqueue(caller, () => ready(caller));
      const start = now();
      return () => {
        const cost = Math.min(now() - start, LONGEST_RUN_MS) / SHARE;
        // Time taken while nobody else was playing harmed nobody, and is not held against the caller.
        if (othersArePlaying(caller)) paidUpAt.set(caller, Math.max(paidUpAt.get(caller) ?? start, start) + cost);
        leave();
      };
    },
  };
}
