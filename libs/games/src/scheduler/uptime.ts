import { setTimeout as sleep } from 'node:timers/promises';
import type { World } from '@papayoo/guard';
import { type Database, isUnavailable } from '@papayoo/store';

/** Its keys are "ASKING id", "UP id since" and "TROUBLE id", with the id of the server that speaks. */
const UPTIME = 'uptime';
/** How long a starting server waits to hear of one that is running. Hearing nothing only gives players more time. */
const ANSWER_MS = 3000;
/** Long enough, once the database answers, for another server to store a move that it held or to tell of its trouble. */
const CATCH_UP_MS = 400;

export type Uptime = ReturnType<typeof createUptime>;

/**
 * Since when the service has been answering, so that no player is charged for the time that it was not. `stallMs` is how
 * long a statement may take before it counts as the service's fault.
 */
export function createUptime({ wakeups }: Database, { now, random }: World, stallMs: number) {
  const serverId = random.id();
  let since = now();
  let stalledAt = -Infinity;
  let hadOutage = false;
  let isAlone = false;
  let settled = Promise.resolve();
  let settle: () => void = () => undefined;
  let stopListening: (() => void) | undefined;

  function hear(key: string | null): void {
    const [word, from, time] = key?.split(' ') ?? [];
    if (from === serverId) return;
    if (word === 'ASKING') wakeups.send(UPTIME, `UP ${serverId} ${since}`);
    if (word === 'TROUBLE') stalledAt = now();
    if (word === 'UP') {
      if (!hadOutage) since = Math.min(since, Number(time));
      settle();
    }
  }

  /** A player on this server may have been held up, while another server keeps their clock. */
  const tellOthers = () => wakeups.send(UPTIME, `TROUBLE ${serverId}`);

  function noteOutage(): void {
    since = now();
    hadOutage = true;
    tellOthers();
  }

  function noteDelay(ms: number): void {
    if (ms < stallMs) return;
    stalledAt = now();
    tellOthers();
  }

  return {
    noteOutage,
    since: () => since,
    /** Resolves once a server that has just started knows whether another was running. */
    settled: () => settled,
    othersCaughtUp: () => (isAlone ? Promise.resolve() : sleep(CATCH_UP_MS)),
    stalledAfter: (time: number) => stalledAt > time,

    /** Runs a statement that players may be waiting for, and notes if it failed or was slow. */
    async watch<T>(statement: PromiseLike<T>): Promise<T> {
      const start = performance.now();
      try {
        return await statement;
      } catch (error) {
        if (isUnavailable(error)) noteOutage();
        throw error;
      } finally {
        noteDelay(performance.now() - start);
      }
    },

    start(alone: boolean): void {
      since = now();
      isAlone = alone;
      if (alone) return;
      settled = new Promise((resolve) => (settle = resolve));
      setTimeout(settle, ANSWER_MS).unref();
      stopListening = wakeups.listen(UPTIME, hear);
      wakeups.send(UPTIME, `ASKING ${serverId}`);
    },

    close(): void {
      stopListening?.();
      settle();
    },
  };
}
