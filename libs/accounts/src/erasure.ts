import type { Prisma } from '@papayoo/store';
import { type Caller, isSuspended } from './caller';
import { type AccountsBase, announce, lockPlayer, type Transaction } from './change';
import { handleForms } from './name';
import { ERASED_NAME } from './player';
import { checkNotLastAdmin } from './rank';

const BLANK = {
  name: ERASED_NAME,
  nameKey: '',
  nameLook: null,
  nameSearch: null,
  nameGrams: [],
  nameLockedUntil: null,
  handle: null,
  handleKey: null,
  ...handleForms(null),
  passwordHash: null,
  commandKey: '',
  role: 'PLAYER',
};

/** Empties players' rows, and returns their ids, to be announced after the commit. Their games still verify. */
export async function emptyPlayers(tx: Transaction, where: Prisma.PlayerWhereInput, at: number): Promise<string[]> {
  await tx.player.updateMany({ where: { ...where, erasedAt: null }, data: { erasedAt: new Date(at) } });
  return (await tx.player.updateManyAndReturn({ where, data: BLANK, select: { id: true } })).map(({ id }) => id);
}

export type Standing = 'ACTIVE' | 'SUSPENDED' | 'ERASED';

/**
 * A request that was let in just before an erasure or a suspension may write just after it. So the row is marked first
 * and `enforce` is called second, and a request writes first and calls `enforce` second. Whichever commits last, one of
 * the two calls sees both the mark and the write.
 */
export function createErasure({ database, hooks, now }: AccountsBase) {
  const { prisma } = database;

  async function empty(id: string): Promise<void> {
    const emptied = await prisma.$transaction(async (tx) => {
      await lockPlayer(tx, id);
      await checkNotLastAdmin(tx, id, now());
      await tx.token.deleteMany({ where: { playerId: id } });
      for (const hook of hooks.erased) await hook(tx, id);
      return emptyPlayers(tx, { OR: [{ id }, { importedBy: id }] }, now());
    });
    for (const each of emptied) announce(database, each);
  }

  /** Takes away whatever this player may no longer have. It does nothing to an active one, and is safe to repeat. */
  async function enforce(id: string): Promise<Standing> {
    const row = await prisma.player.findUnique({ where: { id }, select: { erasedAt: true, suspendedUntil: true } });
    if (!row || (row.erasedAt === null && !isSuspended(row, now()))) return 'ACTIVE';
    if (row.erasedAt !== null) {
      await empty(id);
      // Nobody else could renew their tokens, or answer for them.
      for (const program of await prisma.player.findMany({ where: { ownerId: id, erasedAt: null } }))
        await erase(program);
    }
    for (const hook of hooks.erasedOrSuspended) await hook(id);
    return row.erasedAt === null ? 'SUSPENDED' : 'ERASED';
  }

  /** Empties the account, its programs and the names that it imported. */
  async function erase({ id }: Pick<Caller, 'id'>): Promise<void> {
    await empty(id);
    await enforce(id);
  }

  return { enforce, erase };
}
