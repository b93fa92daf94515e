import type { Database } from '@papayoo/store';
import { RESULT_CHANGED } from '../log/result-changed';
import { noteResultChange } from './changes';

/**
 * Ends a game whose log is damaged, and so can take no last event. Only its read model says so, which a rebuild leaves as
 * it is. That frees its players, and tells whatever waits for its result that there will be none.
 */
export async function giveUp({ prisma, wakeups }: Database, id: string, at: number): Promise<void> {
  await prisma.$transaction(async (tx) => {
    const data = { status: 'ABANDONED', endedAt: new Date(at) };
    await tx.gameAlarm.deleteMany({ where: { gameId: id } });
    if ((await tx.game.updateMany({ where: { id, endedAt: null }, data })).count > 0) await noteResultChange(tx, id);
  });
  wakeups.send(RESULT_CHANGED, id);
}
