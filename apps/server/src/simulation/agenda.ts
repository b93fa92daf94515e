import type { Logger } from '@papayoo/guard';
import { type Job, waitAfter, type Wakeups } from '@papayoo/store';
import { DAY_MS, HOUR_MS } from './durations';

/** The simulation's time, which only it moves. */
export interface Clock {
  at: number;
}

/** A logger that keeps what the server has logged as errors. */
export type KeptLog = Logger & { readonly errors: { message: string; cause: string }[] };

export function keptLog(): KeptLog {
  const errors: KeptLog['errors'] = [];
  return {
    errors,
    info: () => undefined,
    warn: () => undefined,
    error: (fields, message) => errors.push({ message, cause: String(Reflect.get(fields, 'err')) }),
  };
}

interface Alarm {
  at: number;
  readonly ring: () => Promise<void>;
}

/** Stands in for the server's timers. Alarms ring and jobs run one at a time, in an order that a seed repeats. */
export function createAgenda(jobs: readonly Job[], wakeups: Wakeups, clock: Clock, log: KeptLog) {
  const alarms = new Set<Alarm>();
  const woken = new Set(jobs);
  const lastRuns = new Map<Job, { at: number; waitMs: number }>();
  const listening = jobs.flatMap((job) =>
    (job.wakeOn ?? []).map((topic) => wakeups.listen(topic, () => woken.add(job))),
  );
  const nextAlarm = () => [...alarms].sort((a, b) => a.at - b.at)[0];

  async function run(job: Job): Promise<void> {
    woken.delete(job);
    const outcome = await job.run(new AbortController().signal).catch((err: unknown) => {
      log.error({ err }, `The job "${job.name}" failed`);
    });
    lastRuns.set(job, { at: clock.at, waitMs: waitAfter(job, outcome) });
    if (outcome === true) woken.add(job);
  }

  async function ring(alarm: Alarm): Promise<void> {
    const errors = log.errors.length;
    alarms.delete(alarm);
    await alarm.ring();
    // A step that fails is tried again each minute, which over idle days would be most of a run.
    const retry = log.errors.length > errors ? [...alarms].at(-1) : undefined;
    if (retry) retry.at += DAY_MS;
  }

  /** A job that no wake-up has woken runs if it has waited its own time, and `leastMs` too. */
  async function doWhatIsDue(leastMs: number): Promise<void> {
    function isDue(job: Job): boolean {
      const last = lastRuns.get(job);
      return woken.has(job) || !last || last.at + Math.max(last.waitMs, leastMs) <= clock.at;
    }
    for (;;) {
      const [alarm, job] = [nextAlarm(), jobs.find(isDue)];
      if (alarm && alarm.at <= clock.at) await ring(alarm);
      else if (job) await run(job);
      else return;
    }
  }

  return {
    setAlarm(ms: number, rung: Alarm['ring']): () => void {
      const alarm = { at: clock.at + ms, ring: rung };
      alarms.add(alarm);
      return () => alarms.delete(alarm);
    },

    /** The clock stops at each alarm on the way. There, jobs that only poll run once an hour at most. */
    async wait(ms: number): Promise<void> {
      const until = clock.at + ms;
      while (clock.at < until) {
        await doWhatIsDue(HOUR_MS);
        clock.at = Math.min(until, nextAlarm()?.at ?? until);
      }
      await doWhatIsDue(0);
    },

    /** Runs every job, due or not, until none has more to do. */
    async catchUp(): Promise<void> {
      for (const job of jobs) woken.add(job);
      await doWhatIsDue(0);
    },

    close(): void {
      for (const stop of listening) stop();
    },
  };
}
