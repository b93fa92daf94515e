import { badInput, limitExceeded, LIMITS } from '@papayoo/guard';
import type { Caller } from './caller';
import { type AccountsBase, changePlayer } from './change';

export type Blocks = ReturnType<typeof createBlocks>;

/** Who wants nothing to do with whom. Only the one who blocks is ever shown the list. */
export function createBlocks({ database, hooks, now }: AccountsBase) {
  const { prisma } = database;
  hooks.erased.push((tx, id) => tx.block.deleteMany({ where: { OR: [{ blockerId: id }, { blockedId: id }] } }));

  /** Every block in which both players are among `ids`. */
  const among = (ids: readonly string[]) =>
    prisma.block.findMany({ where: { blockerId: { in: [...ids] }, blockedId: { in: [...ids] } }, omit: { at: true } });

  return {
    among,

    /** Whether either blocks the other. */
    between: async (one: string, other: string): Promise<boolean> => (await among([one, other])).length > 0,

    /** The ids of those whom this player blocks, latest first. */
    async madeBy(blockerId: string): Promise<string[]> {
      const rows = await prisma.block.findMany({ where: { blockerId }, orderBy: { at: 'desc' } });
      return rows.map(({ blockedId }) => blockedId);
    },

    add: ({ id: blockerId }: Caller, blockedId: string): Promise<void> =>
      changePlayer(database, blockerId, async (tx) => {
        const isAccount = await tx.player.count({ where: { id: blockedId, erasedAt: null, importedBy: null } });
        if (!isAccount || blockedId === blockerId) {
          const message = "Only another person's account can be blocked. Check the id.";
          throw badInput('playerId', message, { reason: 'NOT_A_TARGET' });
        }
        await tx.block.createMany({ data: [{ blockerId, blockedId, at: new Date(now()) }], skipDuplicates: true });
        if ((await tx.block.count({ where: { blockerId } })) > LIMITS.blocks) {
          throw limitExceeded('blocks', 'blocked players', 'Unblock someone first.');
        }
      }),

    async remove({ id: blockerId }: Caller, blockedId: string): Promise<void> {
      await changePlayer(database, blockerId, (tx) => tx.block.deleteMany({ where: { blockerId, blockedId } }));
    },
  };
}
