import { isUnavailable } from '@papayoo/store';

const MAX_BATCH = 500;

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Runs a batch, and gathers whatever arrives meanwhile into the next: alone a caller waits for nobody, and under load
 * many share one round trip and one commit. `run` returns how to find each item's result. `spacingMs` is the least time
 * from the start of one batch to the start of the next, unless the next is full.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<(item: Item) => Result>,
  spacingMs: () => number = () => 0,
) {
  const queue: Waiting<Item, Result>[] = [];
  let draining = false;
  let startedAt = -Infinity;

  async function settle(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const resultOf = await run(batch.map(({ item }) => item));
      for (const { item, resolve } of batch) resolve(resultOf(item));
    } catch (error) {
      if (isUnavailable(error)) {
        // Those queued behind would only wait out the same outage.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      } else if (batch.length === 1) {
        batch[0]?.reject(error);
      } else {
        for (const waiting of batch) await settle([waiting]);
      }
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      const early = startedAt + spacingMs() - performance.now();
      if (early >= 1 && queue.length < MAX_BATCH) await new Promise((resolve) => setTimeout(resolve, early));
      startedAt = performance.now();
      if (queue.length > 0) await settle(queue.splice(0, MAX_BATCH));
    }
    draining = false;
  }

  return (item: Item): Promise<Result> =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (draining) return;
      draining = true;
      setImmediate(() => void drain());
    });
}
