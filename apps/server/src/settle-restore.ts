import { Refused } from '@papayoo/guard';
import type { Core } from './capability';

/**
 * Ends what a restored backup left under way. Play may have gone on after it was taken, and a deal never changes, so people
 * may know the cards to come. It runs before a server takes requests, and starts again if it was cut short. Returns how many
 * games it abandoned, or null if no restore was waiting.
 */
export async function settleRestore(
  { database: { prisma }, accounts, games }: Core,
  settleCapabilities: (restoredAt: number) => Promise<void>,
): Promise<number | null> {
  const restore = await prisma.unsettledRestore.findFirst({ orderBy: { at: 'desc' } });
  if (!restore) return null;
  // Another server may have settled it meanwhile, and have new games.
  const where = { endedAt: null, createdAt: { lte: restore.at } };
  let abandoned = 0;
  for (const { id, seats } of await prisma.game.findMany({ where, include: { seats: true }, orderBy: { id: 'asc' } })) {
    const players = await Promise.all(seats.map(async ({ playerId }) => accounts.player(playerId)));
    // Bots remember nothing, so a game of theirs alone, such as a set's par, goes on.
    if (players.every(({ isBot }) => isBot)) continue;
    abandoned++;
    await games.abandon(id, 'RESTORED').catch((error: unknown) => {
      if (!(error instanceof Refused) || error.code === 'UNAVAILABLE') throw error;
    });
  }
  await settleCapabilities(restore.at.getTime());
  await prisma.unsettledRestore.deleteMany({ where: { at: { lte: restore.at } } });
  return abandoned;
}
