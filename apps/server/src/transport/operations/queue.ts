import { setImmediate as nextPass } from 'node:timers/promises';
import { createLocks } from '@papayoo/guard';

/** An operation that is waiting on something else, such as the database, gives way after this long. */
export const LONGEST_RUN_MS = 1000;

/**
 * Lets the operations under one key run one after another, with a pass of the event loop between them. `ready` is awaited
 * at the head of the queue. Resolves with what to call when the operation has ended.
 */
export function createQueues(): (key: string, ready?: () => Promise<unknown>) => Promise<() => void> {
  const locks = createLocks();
  return (key, ready) =>
    new Promise((begin, fail) => {
      async function holdUntilEnded(): Promise<void> {
        await ready?.();
        let timer: NodeJS.Timeout | undefined;
        await new Promise<void>((end) => {
          timer = setTimeout(end, LONGEST_RUN_MS).unref();
          begin(end);
        });
        clearTimeout(timer);
        await nextPass();
      }
      locks.run(key, holdUntilEnded).catch(fail);
    });
}
