import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../../../services';

/** Resolves once the server has acted on all that has happened at a slow table, and played the cards that are due. */
export async function settleTable({ services }: { readonly services: Services }, gameId: string): Promise<void> {
  const { prisma, wakeups } = services.database;
  for (;;) {
    await sleep(3);
    for (const topic of services.tableLife.slow.turns.job.wakeOn) wakeups.send(topic, '');
    const [row] = await prisma.$queryRaw<{ settled: boolean | null }[]>`
      SELECT CASE WHEN status <> 'RUNNING' THEN game_id IS NULL
        ELSE seq = (SELECT max(seq) FROM game_events WHERE game_id = g.id)
          AND coalesce(due_at > to_timestamp(${services.now() / 1000}::float8), true) END AS settled
      FROM games g LEFT JOIN slow_tables ON game_id = id WHERE id = ${gameId}`;
    if (row?.settled) return;
  }
}
