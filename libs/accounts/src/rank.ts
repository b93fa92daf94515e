import { Refused } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { type Caller, isSuspended, SETTINGS_ADMIN_ID } from './caller';
import type { Transaction } from './change';

export type Rank = 'MODERATOR' | 'ADMIN';
type Holder = Pick<Row.Player, 'role' | 'suspendedUntil'>;

export const holds = (player: Holder | null | undefined, rank: Rank, at: number): boolean =>
  !!player && !isSuspended(player, at) && (player.role === 'ADMIN' || player.role === rank);

export const rankOf = (player: Holder | null | undefined, at: number): Rank | null =>
  (['ADMIN', 'MODERATOR'] as const).find((rank) => holds(player, rank, at)) ?? null;

export function roleNeeded(rank: Rank): Refused {
  const who = rank === 'ADMIN' ? 'an admin' : 'a moderator or an admin';
  return new Refused('FORBIDDEN', `Only ${who} may do that.`, { reason: 'ROLE_NEEDED', role: rank });
}

export function checkRank(player: Holder | null | undefined, rank: Rank, at: number): void {
  if (!holds(player, rank, at)) throw roleNeeded(rank);
}

/** A socket remembers its caller for a while, so a role is read afresh before it is relied on. A token may lack it. */
export const readRank = (db: Transaction, { id, scopes }: Caller): Promise<Holder | null> =>
  scopes.includes('MODERATE')
    ? db.player.findUnique({ where: { id }, select: { role: true, suspendedUntil: true } })
    : Promise.resolve(null);

/** The people who hold a rank now. The settings' admin and programs are scripts, and do not count. */
export async function staffHolding(db: Transaction, rank: Rank, at: number): Promise<string[]> {
  const where = { role: { in: ['MODERATOR', 'ADMIN'] }, id: { not: SETTINGS_ADMIN_ID }, ownerId: null };
  const staff = await db.player.findMany({ where, select: { id: true, role: true, suspendedUntil: true } });
  return staff.filter((each) => holds(each, rank, at)).map(({ id }) => id);
}

/** Comes before a demotion, a suspension or an erasure. The lock makes two admins who leave at once take turns. */
export async function checkNotLastAdmin(tx: Transaction, id: string, at: number): Promise<void> {
  if ((await tx.player.count({ where: { id, role: 'ADMIN', ownerId: null } })) === 0) return;
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('admins'), 0)`;
  if ((await staffHolding(tx, 'ADMIN', at)).some((other) => other !== id)) return;
  throw new Refused('FORBIDDEN', 'That would leave this server with no admin. Make someone else admin first.', {
    reason: 'LAST_ADMIN',
  });
}
