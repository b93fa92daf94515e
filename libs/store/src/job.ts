import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '@papayoo/guard';
import type { Wakeups } from './database';
import { isUnavailable } from './failure';

/**
 * Background work. Every server runs every job, so what is owed must follow from stored state, and the job must take it
 * with a row lock, a lease or a seq. The embedded database has one connection: inside a transaction, use only that
 * transaction, and wait for nothing else.
 */
export interface Job {
  readonly name: string;
  /** The longest wait between two runs. */
  readonly everyMs: number;
  /** The longest wait after a run that returned null, which says that nothing is owed. It only makes up for a lost wake-up. */
  readonly idleMs?: number;
  /** Topics of the wake-ups that start a run at once. */
  readonly wakeOn?: readonly string[];
  /** The least wait between two runs, for wake-ups that come all the time. */
  readonly restMs?: number;
  /** Does one bounded piece of work. It runs again at once if it returns true. `stopping` aborts at shutdown. */
  run(stopping: AbortSignal): Promise<unknown>;
}

/** How long a job may wait after a run that returned `outcome`. */
export const waitAfter = ({ everyMs, idleMs = everyMs }: Job, outcome: unknown): number =>
  outcome === null ? idleMs : everyMs;

export interface RunningJob {
  /** Resolves once the run under way has ended. */
  stop(): Promise<void>;
}

/** Runs a job now, and then whenever it is due, one run at a time. A run that fails is tried again at the next. */
export function startJob(job: Job, wakeups: Wakeups, logger: Logger): RunningJob {
  const stopping = new AbortController();
  const { signal } = stopping;
  let woken = new AbortController();
  const stopListening = (job.wakeOn ?? []).map((topic) => wakeups.listen(topic, () => woken.abort()));
  const wait = (ms: number, until: AbortSignal) => sleep(ms, null, { signal: until, ref: false }).catch(() => null);

  async function work(): Promise<void> {
    while (!signal.aborted) {
      // Made before the run, so that a wake-up which comes during it starts another.
      woken = new AbortController();
      const outcome = await job.run(signal).catch((err: unknown) => {
        if (!isUnavailable(err)) logger.error({ err, job: job.name }, 'Background work failed');
      });
      const restsUntil = performance.now() + (job.restMs ?? 0);
      if (outcome !== true) await wait(waitAfter(job, outcome), woken.signal);
      // Always through a timer: the embedded database answers without one, and would keep requests waiting.
      if (outcome === true || woken.signal.aborted) await wait(Math.max(0, restsUntil - performance.now()), signal);
    }
  }

  const working = work();
  return {
    stop() {
      for (const stop of stopListening) stop();
      stopping.abort();
      woken.abort();
      return working;
    },
  };
}
