import { isDiskFull, type Job, NoRoomForBackup, type Prisma, withLease } from '@papayoo/store';
import { HOUR_MS, SITE_CHANGED, type SiteBase } from './base';

export type TaskFailure = 'NO_ROOM' | 'OTHER';

export interface TaskState {
  /** An admin has asked for one, and it has not ended yet. */
  readonly asked: boolean;
  readonly doneAt: Date | null;
  readonly faults: number;
  /** Set while the last try is one that failed. */
  readonly failure: TaskFailure | null;
}

export interface TaskDefinition {
  readonly name: string;
  /** Whether it should run without being asked. */
  isDue(doneAt: Date | null): boolean;
  /** Calls `checkStopping` as it goes, which throws once the server is stopping. It sees that `done` is called. */
  work(asked: boolean, checkStopping: () => void): Promise<void>;
}

export type Task = ReturnType<typeof createTask>;

/** Long work that one server does for them all. After a failure it waits an hour, unless an admin asks. */
export function createTask(base: SiteBase, { name, isDue, work }: TaskDefinition) {
  const { database, logger, now } = base;
  const { prisma, wakeups } = database;
  const topic = `site-${name}`;
  const read = () => prisma.siteTask.findUnique({ where: { name } });

  async function note(data: Omit<Prisma.SiteTaskCreateInput, 'name'>): Promise<void> {
    await prisma.siteTask.upsert({ where: { name }, create: { name, ...data }, update: data });
    wakeups.send(SITE_CHANGED, '');
  }

  async function owed(): Promise<{ asked: boolean } | null> {
    const { asked = false, doneAt = null, failedAt = null } = (await read()) ?? {};
    const rested = failedAt === null || now() - failedAt.getTime() >= HOUR_MS;
    return asked || (rested && isDue(doneAt)) ? { asked } : null;
  }

  async function runIfOwed(stopping: AbortSignal): Promise<void> {
    // Asked again, since another server may have done it just before this one got the lease.
    const turn = await owed();
    if (!turn) return;
    try {
      await work(turn.asked, () => stopping.throwIfAborted());
    } catch (err) {
      if (stopping.aborted) return;
      logger.error({ err }, `The ${name} failed`);
      const failure = err instanceof NoRoomForBackup || isDiskFull(err) ? 'NO_ROOM' : 'OTHER';
      await note({ asked: false, failedAt: new Date(now()), failure });
    }
  }

  const job: Job = {
    name,
    everyMs: 60_000,
    wakeOn: [topic],
    run: async (stopping) => (await owed()) && withLease(base, topic, () => runIfOwed(stopping)),
  };

  return {
    job,
    done: (faults = 0) => note({ asked: false, doneAt: new Date(now()), faults, failedAt: null, failure: null }),

    /** Asking while it runs asks for nothing more. */
    async ask(): Promise<void> {
      await note({ asked: true });
      wakeups.send(topic, '');
    },

    async state(): Promise<TaskState> {
      const { asked = false, doneAt = null, faults = 0, failure = null } = (await read()) ?? {};
      return { asked, doneAt, faults, failure: failure as TaskFailure | null };
    },
  };
}
