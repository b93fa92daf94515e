import { DAY_MS, type ModerationBase } from '../base';
import { gameOfCase } from '../cases/involvement';
import { DISPUTE_DAYS } from '../cases/party';

export const KEPT_DAYS = 30;

/** Deletes old activity and chat, but for games that have an open case or can still be disputed. Returns the count. */
export async function prune({ database, games, tableLife, now }: ModerationBase): Promise<number> {
  const daysAgo = (days: number) => new Date(now() - days * DAY_MS);
  const open = await database.prisma.case.findMany({ where: { pending: true }, select: { gameId: true } });
  const expiry = {
    writtenBefore: daysAgo(KEPT_DAYS),
    endedBefore: daysAgo(DISPUTE_DAYS),
    keptGameIds: open.flatMap(({ gameId }) => gameOfCase(gameId) ?? []),
  };
  return (await games.inquiry.pruneActivity(expiry)) + (await tableLife.chat.prune(expiry));
}
