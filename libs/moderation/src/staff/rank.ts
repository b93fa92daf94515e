import { type Caller, isSuspended, SETTINGS_ADMIN_ID, type Transaction } from '@papayoo/accounts';
import { Refused } from '@papayoo/guard';
import type { Row } from '@papayoo/store';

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

/**
 * Holds these players' rows until the transaction ends, so that no role, suspension or erasure changes under it.
 * Call it first and once: rows locked in one order cannot deadlock.
 */
export async function lockPlayers(tx: Transaction, ids: readonly string[]): Promise<Map<string, Row.Player>> {
  await tx.$executeRaw`SELECT FROM players WHERE id = ANY(${[...ids]}::text[]) ORDER BY id FOR NO KEY UPDATE`;
  return new Map((await tx.player.findMany({ where: { id: { in: [...ids] } } })).map((row) => [row.id, row]));
}

export const sitsInGame = (deed: string): Refused =>
  new Refused('FORBIDDEN', `You sit in this game, so you cannot ${deed}. Leave it to someone else.`, {
    reason: 'SITS_IN_GAME',
  });

/** Whether a moderator or an admin outside `excluded` could hear a case. The settings' admin is a script, not someone. */
export async function hasAnotherJudge(db: Transaction, excluded: readonly string[], at: number): Promise<boolean> {
  const where = { role: { in: ['MODERATOR', 'ADMIN'] }, id: { notIn: [...excluded, SETTINGS_ADMIN_ID] } };
  const staff = await db.player.findMany({ where, select: { role: true, suspendedUntil: true } });
  return staff.some((each) => holds(each, 'MODERATOR', at));
}
