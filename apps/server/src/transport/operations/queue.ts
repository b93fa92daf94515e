import { setImmediate as nextPass } from 'node:timers/promises';
import { createLocks } from '@papayoo/guard';

/** An operation that is waiting on something else, such as the database, gives way after this long. */
export const LONGEST_RUN_MS = 1000;

export interface Queued {
  /** Awaited at the head of the queue. */
  readonly ready?: () => Promise<unknown>;
  /** How long ago it was last seen at work. It keeps its place for as long as it works. */
  readonly idleMs?: (() => number) | undefined;
}

/**
 * Lets the operations under one key run one after another, with a pass of the event loop between them.
 * Resolves with what to call when the operation has ended.
 */
export function createQueues(): (key: string, queued?: Queued) => Promise<() => void> {
  const locks = createLocks();
  return (key, { ready, idleMs = () => Infinity } = {}) =>
    new Promise((begin, fail) => {
      async function holdUntilEnded(): Promise<void> {
        await ready?.();
        let timer: NodeJS.Timeout | undefined;
        await new Promise<void>((end) => {
          timer = setInterval(() => {
            if (idleMs() >= LONGEST_RUN_MS / 2) end();
          }, LONGEST_RUN_MS).unref();
          begin(end);
        });
        clearInterval(timer);
        await nextPass();
      }
      locks.run(key, holdUntilEnded).catch(fail);
    });
}
