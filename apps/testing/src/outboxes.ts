import { setTimeout as sleep } from 'node:timers/promises';
import type { Server } from '@papayoo/server';

/**
 * Runs these jobs until the outbox has nothing that could be sent at the server's time. It also waits for what the
 * server's own run of them has under way.
 */
export async function emptyOutbox(
  { services }: Pick<Server, 'services'>,
  jobNames: readonly string[],
  { table, receiver }: { table: string; receiver: string },
): Promise<void> {
  const jobs = jobNames.flatMap((name) => services.capabilities.jobs.filter((job) => job.name === name));
  const unsettled = `WITH clock AS (SELECT $1::text::timestamptz AS at)
    SELECT 1 AS one FROM news, clock WHERE stage = 'NEW' OR (stage = 'WAITING' AND due_at <= at) UNION ALL
    SELECT 1 FROM ${table} due, clock WHERE due_at <= at AND NOT EXISTS (
      SELECT FROM ${table} paused WHERE paused.${receiver} = due.${receiver} AND paused.held_until > at AND paused.due_at > at)`;
  for (;;) {
    for (const job of jobs) while ((await job.run(new AbortController().signal)) === true);
    const at = new Date(services.now()).toISOString();
    if ((await services.database.prisma.$queryRawUnsafe<unknown[]>(unsettled, at)).length === 0) return;
    await sleep(5);
  }
}
