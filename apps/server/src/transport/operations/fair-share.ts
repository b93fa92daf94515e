import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { createQueues, LONGEST_RUN_MS } from './queue';

/** While others are playing, one caller's reads run for at most this part of the time... */
export const SHARE = 0.05;
/** ...once they have used up this much, which a page's worth of reads does not. */
export const BURST_MS = 1000;
/** People count as playing for this long after a command. */
const PLAYING_MS = 10_000;
/** The moves under way finish first, unless they take longer than this: before a read, and before any other step. */
const WAIT_FOR_MOVES_MS = { read: 20, step: 5 };

const pause = (ms: number): Promise<unknown> => sleep(ms, null, { ref: false });

export type FairShare = ReturnType<typeof createFairShare>;

/**
 * Moves go first. Each caller's other commands run one at a time. So do their reads, imports and exports, which are also
 * slowed when they crowd out play.
 */
export function createFairShare(now = () => performance.now(), wait = pause) {
  const enqueue = createQueues();
  /** When each caller will have paid for the time that they have had. */
  const paidUpAt = new LRUCache<string, number>({ max: 10_000 });
  let moves = 0;
  let latest = { caller: '', at: -Infinity };
  /** The latest command of any caller but `latest`'s. */
  let otherAt = -Infinity;

  const othersArePlaying = (caller: string) => now() - (latest.caller === caller ? otherAt : latest.at) < PLAYING_MS;

  function notePlaying(caller: string): void {
    if (latest.caller !== caller) otherAt = latest.at;
    latest = { caller, at: now() };
  }

  async function waitForMoves(mostMs = WAIT_FOR_MOVES_MS.step): Promise<void> {
    for (const end = now() + mostMs; moves > 0 && now() < end;) await wait(1);
  }

  async function ready(caller: string): Promise<void> {
    const early = (paidUpAt.get(caller) ?? -Infinity) - BURST_MS / SHARE - now();
    if (early >= 1 && othersArePlaying(caller)) await wait(early);
    await waitForMoves(WAIT_FOR_MOVES_MS.read);
  }

  return {
    waitForMoves: () => waitForMoves(),

    /** Returns what to call when the move has ended. */
    beginMove(caller: string): () => void {
      notePlaying(caller);
      moves++;
      return () => {
        moves--;
      };
    },

    /** Resolves, once the caller's earlier commands have ended, with what to call when this one has. */
    beginCommand(caller: string): Promise<() => void> {
      notePlaying(caller);
      return enqueue(`commands of ${caller}`, { ready: waitForMoves });
    },

    /** Resolves, once the read heads its caller's queue, with what to call when the read has ended. */
    async beginRead(caller: string, idleMs?: () => number): Promise<() => void> {
      const leave = await enqueue(caller, { ready: () => ready(caller), idleMs });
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
