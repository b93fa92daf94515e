import { setTimeout as sleep } from 'node:timers/promises';
import type { World } from '@papayoo/guard';
import { type Database, isUnavailable } from '@papayoo/store';

/**
 * Its keys are "ASKING id", "UP id since ids", "TROUBLE id" and "LEAVING id", with the id of the server that speaks.
 * `ids` are the other servers that it knows of.
 */
const UPTIME = 'uptime';
/** How long a starting server waits to hear of one that is running. Hearing nothing only gives players more time. */
const ANSWER_MS = 3000;
/** Long enough, once the database answers, for another server to store a move that it held or to tell of its trouble. */
const CATCH_UP_MS = 400;
/** How long the players of a server that has fallen silent are waited for. By then a balancer has moved them. */
const MISSED_FOR_MS = 10_000;

/** Keeps a note short, however many servers have died unmissed. */
const MOST_NAMED = 50;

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
  let isClosed = false;
  let settled = Promise.resolve();
  let settle: () => void = () => undefined;
  let stopListening: (() => void) | undefined;
  /** The other servers: when each was last heard, and since when it has been missed. */
  const others = new Map<string, { readonly heardAt: number; missedSince?: number }>();
  const ask = () => wakeups.send(UPTIME, `ASKING ${serverId}`);

  let introducedUntil = -Infinity;

  /** One that has just begun to listen cannot hear a server that is already silent, so the others name it. */
  function introduce(): void {
    introducedUntil = performance.now() + ANSWER_MS;
    ask();
  }

  function learnOf(ids: readonly string[]): void {
    if (performance.now() > introducedUntil) return;
    for (const id of ids) if (id !== serverId && !others.has(id)) others.set(id, { heardAt: -Infinity });
  }

  function hear(key: string | null): void {
    if (key === null) {
      introduce();
      return;
    }
    const [word, from = '', time, ...known] = key.split(' ');
    if (from === serverId) return;
    if (word === 'LEAVING') others.delete(from);
    else others.set(from, { heardAt: performance.now() });
    if (word === 'ASKING')
      wakeups.send(UPTIME, ['UP', serverId, since, ...[...others.keys()].slice(-MOST_NAMED)].join(' '));
    if (word === 'TROUBLE') stalledAt = now();
    if (word === 'UP') {
      if (!hadOutage) since = Math.min(since, Number(time));
      learnOf(known);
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

  /**
   * A server that is frozen, cut off or busy starting holds its players' moves, and cannot say so until too late. So
   * before a clock takes a turn, every other server must answer. One that does not counts as a stall.
   */
  async function othersCaughtUp(): Promise<void> {
    if (isAlone) return;
    const askedAt = performance.now();
    const silent = () => [...others].filter(([, { heardAt }]) => heardAt < askedAt);
    ask();
    do await sleep(CATCH_UP_MS);
    while (silent().length > 0 && performance.now() - askedAt < stallMs && !isClosed);
    for (const [id, other] of silent()) {
      if (now() - (other.missedSince ??= now()) < MISSED_FOR_MS) stalledAt = now();
      else others.delete(id);
    }
  }

  return {
    noteOutage,
    since: () => since,
    /** Resolves once a server that has just started knows whether another was running. */
    settled: () => settled,
    othersCaughtUp,
    hasOthers: () => others.size > 0,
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
      introduce();
    },

    close(): void {
      isClosed = true;
      if (stopListening) wakeups.send(UPTIME, `LEAVING ${serverId}`);
      stopListening?.();
      settle();
    },
  };
}
