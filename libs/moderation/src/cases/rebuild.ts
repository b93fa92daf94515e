import { announce, everSuspended, lockPlayers } from '@papayoo/accounts';
import { ruledGameIds, storeRuling } from '@papayoo/games';
import type { Database } from '@papayoo/store';
import { settleSuspension } from '../staff/suspension';
import { caseStream } from './stream';

/**
 * Remakes the queue, the results as ruled and the suspensions from their logs, and returns how many cases there are.
 * It reads the games' read models, so those come first. It is safe while servers are appending.
 */
export async function rebuild(database: Database): Promise<number> {
  const { prisma } = database;
  const cases = await caseStream.rebuild(database);
  await prisma.$executeRaw`DELETE FROM cases c WHERE NOT EXISTS (SELECT FROM case_events WHERE game_id = c.game_id)`;
  for (const gameId of await ruledGameIds(prisma)) {
    if ((await prisma.caseEvent.count({ where: { gameId } })) === 0) await storeRuling(prisma, gameId, null);
  }

  const logged = await prisma.staffEntry.findMany({ where: { action: 'SUSPENDED' }, select: { playerId: true } });
  for (const id of new Set([...(await everSuspended(prisma)), ...logged.flatMap(({ playerId }) => playerId ?? [])])) {
    await prisma.$transaction(async (tx) => {
      await lockPlayers(tx, [id]);
      await settleSuspension(tx, id);
    });
    announce(database, id);
  }
  return cases;
}
