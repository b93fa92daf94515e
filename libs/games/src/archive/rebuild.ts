import { type Database, noteDamage, noteSound, StreamDamaged } from '@papayoo/store';
import type { AlarmOf } from '../log/alarms';
import type { EventTable } from '../log/event-table';
import { logFrom } from '../log/game-log';
import { summaryOfLog, summaryRow } from '../log/summary';

export interface Rebuilt {
  readonly games: number;
  /** Games whose log is damaged. Their read models are left as they were. */
  readonly corrupt: readonly string[];
}

/** Remakes the games' read models from the log, one game at a time. It is safe while servers are appending. */
export async function rebuild(
  database: Database,
  table: EventTable,
  alarmOf: AlarmOf,
  onProgress?: (games: number) => void,
) {
  const { prisma } = database;

  async function rebuildGame(id: string): Promise<void> {
    const log = await logFrom(id, await table.readTail({ gameId: id, after: 0 }));
    if (!log) return;
    const row = JSON.stringify(summaryRow(summaryOfLog(log)));
    const alarm = alarmOf(log.state);
    const [, , , , newer] = await prisma.$transaction([
      prisma.game.deleteMany({ where: { id } }),
      prisma.$executeRaw`SELECT write_summary(${row}::jsonb)`,
      prisma.gameAlarm.deleteMany({ where: { gameId: id } }),
      prisma.gameAlarm.createMany({
        data: alarm === null ? [] : [{ gameId: id, at: new Date(alarm) }],
        skipDuplicates: true,
      }),
      prisma.gameEvent.count({ where: { gameId: id, seq: { gt: log.state.seq } } }),
    ]);
    await noteSound(prisma, 'game', id);
    // An append that committed meanwhile may have written a newer summary, which this one has just replaced.
    if (newer > 0) await rebuildGame(id);
  }

  let games = 0;
  const corrupt: string[] = [];
  for await (const id of table.allGameIds()) {
    await rebuildGame(id).catch(async (error: unknown) => {
      if (!(error instanceof StreamDamaged)) throw error;
      await noteDamage(prisma, error.damage);
      corrupt.push(id);
    });
    games++;
    onProgress?.(games);
  }
  await prisma.$executeRaw`DELETE FROM games WHERE NOT EXISTS (SELECT FROM game_events WHERE game_id = games.id)`;
  return { games, corrupt } satisfies Rebuilt;
}
