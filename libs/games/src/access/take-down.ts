import { emptyPlayers, type Transaction } from '@papayoo/accounts';
import type { Database } from '@papayoo/store';

/** An imported game's names are free text, so it can be taken down. Its log stays, and nobody is shown it. */
export const createTakeDowns = ({ prisma }: Database, now: () => number) => ({
  isHidden: async (gameId: string): Promise<boolean> => (await prisma.hiddenGame.count({ where: { gameId } })) > 0,

  /** The caller has checked that it is an import. Returns the ids of the names erased, to announce after the commit. */
  async takeDown(tx: Transaction, gameId: string): Promise<string[]> {
    await tx.hiddenGame.createMany({ data: [{ gameId }], skipDuplicates: true });
    const seats = await tx.gameSeat.findMany({ where: { gameId } });
    return emptyPlayers(tx, { id: { in: seats.map(({ playerId }) => playerId) }, importedBy: { not: null } }, now());
  },
});
