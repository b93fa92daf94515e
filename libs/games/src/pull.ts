/** How a source waits for news without missing any that came while it was busy. */
export interface Bell {
  /** Resolves at once if the bell has rung since the last wait. */
  wait(): Promise<void>;
  ring(): void;
  readonly closed: () => boolean;
}

export const DONE = Symbol('done');

interface Source<T> {
  /** The next value, waiting on the bell as needed. It must return DONE once the bell is closed. */
  next(): Promise<T | typeof DONE>;
  stop(): void;
}

/**
 * An async iterator that does work only when pulled, so a slow reader costs no memory. An async generator would not do:
 * it cannot be ended while it waits. Nothing starts until the first pull, so one that is never read leaks nothing.
 */
export function pulled<T>(start: (bell: Bell) => Source<T>): AsyncIterableIterator<T> {
  let source: Source<T> | undefined;
  let wake: (() => void) | undefined;
  let rung = false;
  let closed = false;

  const bell: Bell = {
    closed: () => closed,
    ring() {
      rung = !wake;
      wake?.();
      wake = undefined;
    },
    wait() {
      if (!rung && !closed) return new Promise((resolve) => (wake = resolve));
      rung = false;
      return Promise.resolve();
    },
  };

  function close(): IteratorReturnResult<undefined> {
    if (!closed) source?.stop();
    closed = true;
    bell.ring();
    return { done: true, value: undefined };
  }

  return {
    async next() {
      if (closed) return close();
      try {
        source ??= start(bell);
        const value = await source.next();
        return value === DONE ? close() : { done: false, value };
      } catch (error) {
        close();
        throw error;
      }
    },
    return: () => Promise.resolve(close()),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
