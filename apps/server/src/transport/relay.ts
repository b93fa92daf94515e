import { setTimeout as sleep } from 'node:timers/promises';
import type { ExecutionResult } from 'graphql';
import { isOutage } from './errors';
import type { Line } from './line';

const DONE = { done: true, value: undefined } as const;
const RETRY_MS = 1000;

export interface ResultsOptions {
  readonly events: AsyncIterator<unknown>;
  readonly run: (event: unknown) => ExecutionResult | Promise<ExecutionResult>;
  readonly line: Line;
  /** Called once, however it ends. */
  readonly onEnd: () => void;
}

/**
 * A subscription's results, one for each event pulled. It is no generator, whose `return` would wait for the next event
 * and so keep a quiet game's feed open after its subscriber had gone.
 */
export function resultsOf({ events, run, line, onEnd }: ResultsOptions): AsyncIterableIterator<ExecutionResult> {
  let ended = false;

  function end() {
    if (!ended) {
      ended = true;
      onEnd();
      events.return?.().catch(() => undefined);
    }
    return DONE;
  }

  return {
    async next() {
      try {
        const step = ended ? DONE : await events.next();
        for (;;) {
          // On a closing socket, nothing more is sent: neither an event, nor a `complete` that would pass for the game's end.
          if (line.ending) return await line.closed.then(end);
          if (step.done === true || ended) return end();
          const result = await run(step.value);
          // An outage pauses a feed. To send the error and go on would leave a gap.
          if (!result.errors?.some(isOutage)) return { done: false, value: result };
          await sleep(RETRY_MS, null, { ref: false });
        }
      } catch (error) {
        if (line.ending) await line.closed;
        if (ended) return DONE;
        end();
        throw error;
      }
    },
    return: () => Promise.resolve(end()),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
