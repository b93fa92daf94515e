import type { Row } from '@papayoo/store';
import { SETTINGS_ADMIN_ID } from './caller';
import type { Transaction } from './change';
import { matchingPlayers, nameForms } from './name';
import { type Player, playerFrom, type Role } from './player';
import { checkNotLastAdmin } from './rank';

/** An account as the staff may know it. */
export interface PlayerFile extends Player {
  readonly createdAt: Date;
  readonly suspendedUntil: Date | null;
}

export interface PlayerFilter {
  readonly search?: string | null;
  readonly roles?: readonly Role[] | null;
  readonly suspended?: boolean | null;
}

const fileFrom = (row: Row.Player): PlayerFile => ({
  ...playerFrom(row),
  createdAt: row.createdAt,
  suspendedUntil: row.suspendedUntil,
});

/** Not a bot, an erased account, an imported name or the settings' admin. */
export const isAccount = ({ id, isBot, isErased, isImported }: Player): boolean =>
  !isBot && !isErased && !isImported && id !== SETTINGS_ADMIN_ID;

export const readFile = async (db: Transaction, id: string): Promise<PlayerFile> =>
  fileFrom(await db.player.findUniqueOrThrow({ where: { id } }));

/** Newest first, from after `before`. */
export async function findFiles(
  db: Transaction,
  filter: PlayerFilter,
  { take, before }: { take: number; before: { at: Date; id: string } | null },
  now: number,
): Promise<PlayerFile[]> {
  const at = new Date(now);
  const rows = await db.player.findMany({
    where: {
      erasedAt: null,
      importedBy: null,
      id: { not: SETTINGS_ADMIN_ID },
      role: filter.roles ? { in: [...new Set(filter.roles)] } : undefined,
      suspendedUntil: filter.suspended === true ? { gt: at } : undefined,
      AND: [
        filter.search?.trim() ? matchingPlayers(filter.search) : {},
        filter.suspended === false ? { OR: [{ suspendedUntil: null }, { suspendedUntil: { lte: at } }] } : {},
        before ? { OR: [{ createdAt: { lt: before.at } }, { createdAt: before.at, id: { lt: before.id } }] } : {},
      ],
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take,
  });
  return rows.map(fileFrom);
}

/** Those whose account names the end of a suspension, served or not. */
export const everSuspended = async (db: Transaction): Promise<string[]> =>
  (await db.player.findMany({ where: { suspendedUntil: { not: null } }, select: { id: true } })).map(({ id }) => id);

/**
 * Holds these players' rows until the transaction ends, so that no role, suspension or erasure changes under it.
 * Call it first and once, before the changes below: rows locked in one order cannot deadlock.
 */
export async function lockPlayers(tx: Transaction, ids: readonly string[]): Promise<Map<string, PlayerFile>> {
  await tx.$executeRaw`SELECT FROM players WHERE id = ANY(${[...ids]}::text[]) ORDER BY id FOR NO KEY UPDATE`;
  const rows = await tx.player.findMany({ where: { id: { in: [...ids] } } });
  return new Map(rows.map((row) => [row.id, fileFrom(row)]));
}

export async function setRole(tx: Transaction, id: string, role: Role, at: number): Promise<void> {
  if (role !== 'ADMIN') await checkNotLastAdmin(tx, id, at);
  await tx.player.update({ where: { id }, data: { role } });
}

/** For a new suspension. It only ever lengthens the one in force. */
export async function suspendUntil(tx: Transaction, id: string, until: Date, at: number): Promise<void> {
  await checkNotLastAdmin(tx, id, at);
  const where = { id, OR: [{ suspendedUntil: null }, { suspendedUntil: { lt: until } }] };
  await tx.player.updateMany({ where, data: { suspendedUntil: until } });
}

/** Sets the end to what the suspensions already imposed come to, after one is lifted or in a rebuild. */
export async function correctSuspension(tx: Transaction, id: string, until: Date | null): Promise<void> {
  await tx.player.updateMany({ where: { id }, data: { suspendedUntil: until } });
}

/** The name has been cleaned. Its owner cannot change it before `lockedUntil`. */
export async function setName(tx: Transaction, id: string, name: string, lockedUntil: Date | null): Promise<void> {
  const data = { name, ...nameForms(name), nameLockedUntil: lockedUntil };
  await tx.player.updateMany({ where: { id, erasedAt: null }, data });
}
