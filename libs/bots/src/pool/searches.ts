import { createFairQueue } from './fair-queue';
import type { Threads } from './threads';

export interface Search<Answer> {
  readonly answer: Promise<Answer>;
  /** More people now wait for it. */
  readonly join: (people: readonly string[]) => void;
  /** If it has not begun, it never will, and `answer` never settles. */
  readonly drop: () => void;
}

const CLOSED = 'The thinker has been closed';

/** Searches wait here and not in the pool, so that their order and their effort are settled as late as can be. */
export function createSearches(threadCount: number, start: () => Threads) {
  const queue = createFairQueue<() => Promise<void>>();
  const onClose = new Set<() => void>();
  let threads: Threads | undefined;
  let busy = 0;
  let closed = false;

  function dispatch(): void {
    while (busy < threadCount) {
      const turn = queue.take();
      if (!turn) return;
      const began = performance.now();
      busy++;
      void turn.task().finally(() => {
        busy--;
        turn.charge(Math.max(1, performance.now() - began));
        dispatch();
      });
    }
  }

  function add<Answer>(people: readonly string[], work: (pool: Threads) => Promise<Answer>, isUrgent = false) {
    let task = () => Promise.resolve();
    let cancel = () => {};
    const drop = () => {
      queue.remove(task);
      onClose.delete(cancel);
    };
    const answer = new Promise<Answer>((resolve, reject) => {
      if (closed) throw new Error(CLOSED);
      cancel = () => {
        drop();
        reject(new Error(CLOSED));
      };
      task = () =>
        work((threads ??= start()))
          .then(resolve, reject)
          .finally(drop);
      onClose.add(cancel);
      queue.add(task, people, isUrgent);
      dispatch();
    });
    return { answer, drop, join: (more) => queue.join(task, more) } satisfies Search<Answer>;
  }

  return {
    add,
    busy: () => busy,
    isClosed: () => closed,

    async close(): Promise<void> {
      closed = true;
      for (const cancel of onClose) cancel();
      await threads?.close();
    },
  };
}
