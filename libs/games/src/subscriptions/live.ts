import { setImmediate as nextPass, setTimeout as sleep } from 'node:timers/promises';
import { createLocks } from '@papayoo/guard';
import type { Wakeups } from '@papayoo/store';
import { DONE, NOTHING, streamOf, type Taken } from './reader';
import { startPoll } from './poll';

export interface Subject<T> {
  readonly topic: string;
  readonly key: string | readonly string[];
  /** What to send now. It may refuse, which ends the subscription with that error. */
  readonly read: () => Promise<readonly T[]>;
  /** The slow poll behind the wake-ups. */
  readonly pollMs?: number;
  /** The least time between two reads, for a subject that changes all the time. */
  readonly restMs?: number;
}

export type Live = ReturnType<typeof createLive>;

/** Subscriptions to whatever is not a game's log: a wake-up says "read again", and each subscriber does. */
export function createLive(wakeups: Wakeups) {
  const topics = new Map<string, Map<string, Set<() => void>>>();
  /** The subscribers to one thing read it in turn, so that a crowd of them takes one connection, and moves pass between. */
  const turns = createLocks();

  function listen(topic: string, key: string, ring: () => void): () => void {
    const keys = topics.get(topic) ?? new Map<string, Set<() => void>>();
    if (!topics.has(topic)) {
      topics.set(topic, keys);
      wakeups.listen(topic, (changed) => {
        const sets = changed === null ? [...keys.values()] : [keys.get(changed) ?? []];
        for (const set of sets) for (const each of set) each();
      });
    }
    const listeners = keys.get(key) ?? new Set();
    keys.set(key, listeners.add(ring));
    return () => {
      if (listeners.delete(ring) && listeners.size === 0) keys.delete(key);
    };
  }

  /** Sends all that each read returns. A database outage pauses it. */
  function stream<T>({ topic, key, read, pollMs = 10_000, restMs = 0 }: Subject<T>): AsyncIterableIterator<T> {
    return streamOf<T>((ring) => {
      let ready: T[] = [];
      let restUntil = 0;
      let stopped = false;
      const poll = startPoll(pollMs, ring);
      const stops = [key].flat().map((each) => listen(topic, each, poll.soon));

      function next(): Taken<T> {
        const value = ready.shift();
        return value === undefined ? NOTHING : value;
      }

      async function readAgain(): Promise<Taken<T>> {
        if (restUntil > performance.now()) await sleep(restUntil - performance.now(), null, { ref: false });
        await turns.run(`${topic} ${String(key)}`, async () => {
          if (stopped) return;
          restUntil = performance.now() + restMs;
          await poll.run(async () => (ready = [...(await read())]));
          await nextPass();
        });
        return stopped ? DONE : next();
      }

      return {
        take: () => (ready.length === 0 && poll.isDue() ? readAgain() : next()),
        stop() {
          stopped = true;
          poll.stop();
          for (const stop of stops) stop();
        },
      };
    });
  }

  return {
    stream,

    /** Sends a value at once, and again whenever it reads differently. */
    changes<T>(subject: Omit<Subject<T>, 'read'> & { readonly read: () => Promise<T> }): AsyncIterableIterator<T> {
      let sent: string | undefined;
      return stream({
        ...subject,
        async read() {
          const value = await subject.read();
          const text = JSON.stringify(value);
          if (text === sent) return [];
          sent = text;
          return [value];
        },
      });
    },
  };
}
