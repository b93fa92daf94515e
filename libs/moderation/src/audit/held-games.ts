import type { ModerationBase } from '../base';
import { gameOfCase } from '../cases/involvement';
import { DISPUTE_DAYS } from '../cases/party';

/** A game's chat and activity are kept while it has an open case, or can still be disputed. */
export async function heldGames({ database }: ModerationBase) {
  const open = await database.prisma.case.findMany({ where: { pending: true }, select: { gameId: true } });
  return { gameIds: open.flatMap(({ gameId }) => gameOfCase(gameId) ?? []), daysAfterEnd: DISPUTE_DAYS };
}
