export const DONE = Symbol('done');
/** There is nothing to take until the reader rings. */
export const NOTHING = Symbol('nothing');

export type Taken<T> = T | typeof NOTHING | typeof DONE;

/**
 * A subscriber's place in what it follows. It does work only when something is taken, so a slow subscriber costs no
 * memory. One that waits holds no promise either: ten thousand of those, made anew at each move, would all live long
 * enough to burden the heap.
 */
export interface Reader<T> {
  /** Not to be called again while its promise is pending. */
  take(): Taken<T> | Promise<Taken<T>>;
  stop(): void;
}

/** `ring` says that there may be more to take. It may be called at any time, also during `take`. */
type Open<T> = (ring: () => void) => Reader<T>;

const OPEN = Symbol('open');

/**
 * A stream as the async iterator that GraphQL asks for. An async generator would not do: it cannot be ended while it
 * waits. Nothing starts until the first read, so one that is never read leaks nothing.
 */
export function streamOf<T>(open: Open<T>): AsyncIterableIterator<T> {
  let reader: Reader<T> | undefined;
  let wake: (() => void) | undefined;
  let closed = false;

  function close(): IteratorReturnResult<undefined> {
    if (!closed) reader?.stop();
    closed = true;
    wake?.();
    return { done: true, value: undefined };
  }

  const stream: AsyncIterableIterator<T> & { [OPEN]: Open<T> } = {
    [OPEN]: open,
    async next() {
      try {
        while (!closed) {
          const rung = new Promise<void>((resolve) => (wake = resolve));
          const value = await (reader ??= open(() => wake?.())).take();
          if (value === DONE) break;
          if (value !== NOTHING) return { done: false, value };
          await rung;
        }
        return close();
      } catch (error) {
        close();
        throw error;
      }
    },
    return: () => Promise.resolve(close()),
    [Symbol.asyncIterator]: () => stream,
  };
  return stream;
}

/** Reads any async iterable as a reader, and one made by `streamOf` without its promises. */
export function readerOn(
  stream: AsyncIterable<unknown> & { [OPEN]?: Open<unknown> },
  ring: () => void,
): Reader<unknown> {
  const open = stream[OPEN];
  if (open) return open(ring);
  const iterator = stream[Symbol.asyncIterator]();
  return {
    take: () => iterator.next().then((step) => (step.done === true ? DONE : step.value)),
    stop: () => void iterator.return?.().catch(() => undefined),
  };
}
