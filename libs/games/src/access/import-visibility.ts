import type { Visibility } from '@papayoo/engine';
import type { Database } from '@papayoo/store';
import type { GameLog } from '../log/game-log';

/** Null for a game that is as visible as its log says, as all but some imports are. */
export async function chosenVisibility({ prisma }: Database, gameId: string): Promise<Visibility | null> {
  const row = await prisma.importVisibility.findUnique({ where: { gameId } });
  // The column holds what `chooseVisibility` wrote from this same type.
  return (row?.visibility ?? null) as Visibility | null;
}

/** An import's log is sealed as it is stored, so a later choice is kept beside it, and in the read model that lists it. */
export async function chooseVisibility(database: Database, { id: gameId, state }: GameLog, visibility: Visibility) {
  const logged = state.setup.visibility;
  if (((await chosenVisibility(database, gameId)) ?? logged) === visibility) return;
  await database.prisma.$transaction(async (tx) => {
    // First, so that its lock puts two choices in one order.
    await tx.game.updateMany({ where: { id: gameId }, data: { visibility } });
    await tx.importVisibility.deleteMany({ where: { gameId } });
    if (visibility !== logged) await tx.importVisibility.create({ data: { gameId, visibility } });
    // The feed has passed its events by now, and must come back to them.
    if (visibility === 'PUBLIC') {
      await tx.$executeRaw`INSERT INTO feed_signals VALUES (${gameId}, 'LISTED', (txid_current() % 2147483647)::int)`;
    }
  });
}
