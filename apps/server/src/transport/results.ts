import type { ExecutionResult } from 'graphql';
import type { Line } from './line';

const DONE = { done: true, value: undefined } as const;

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
        // On a closing socket, nothing more is sent: neither an event, nor a `complete` that would pass for the game's end.
        if (line.ending) return await line.closed.then(end);
        if (step.done === true || ended) return end();
        return { done: false, value: await run(step.value) };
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
