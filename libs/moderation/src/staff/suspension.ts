import { correctSuspension, suspendUntil, type Transaction } from '@papayoo/accounts';
import { badInput } from '@papayoo/guard';
import { entryFrom, record, type StaffEntry } from './staff-log';

/** Ten years. */
export const MAX_SUSPENSION_HOURS = 87_600;

export interface Suspension extends StaffEntry {
  readonly until: number;
}

export function checkHours(hours: number): number {
  if (hours >= 1 && hours <= MAX_SUSPENSION_HOURS) return hours;
  throw badInput('hours', `hours must be from 1 to ${MAX_SUSPENSION_HOURS}, not ${hours}.`);
}

/** Every suspension that nobody has lifted or reversed, served or not, oldest first. */
export async function suspensionsOf(db: Transaction, playerId: string): Promise<Suspension[]> {
  const where = { playerId, action: { in: ['SUSPENDED', 'SUSPENSION_LIFTED'] } };
  const entries = (await db.staffEntry.findMany({ where, orderBy: [{ at: 'asc' }, { id: 'asc' }] })).map(entryFrom);
  const lifted = new Set(entries.flatMap((entry) => entry.lifts ?? []));
  return entries.filter((entry): entry is Suspension => entry.until !== undefined && !lifted.has(entry.id));
}

/** Suspensions run side by side, so that ending one leaves exactly what the others say. Lock the player first. */
export async function settleSuspension(tx: Transaction, playerId: string): Promise<void> {
  const ends = (await suspensionsOf(tx, playerId)).map(({ until }) => until);
  await correctSuspension(tx, playerId, ends.length > 0 ? new Date(Math.max(...ends)) : null);
}

interface Order {
  readonly staffId: string;
  readonly playerId: string;
  readonly gameId?: string;
  readonly ruling?: number;
}

/** Returns the id of its entry in the staff log. */
export async function suspend(tx: Transaction, at: number, order: Order, until: number): Promise<string> {
  await suspendUntil(tx, order.playerId, new Date(until), at);
  return record(tx, at, { ...order, action: 'SUSPENDED', until });
}

export async function lift(tx: Transaction, at: number, order: Order, ended: readonly Suspension[]): Promise<void> {
  if (ended.length === 0) return;
  await record(tx, at, { ...order, action: 'SUSPENSION_LIFTED', lifts: ended.map(({ id }) => id) });
  await settleSuspension(tx, order.playerId);
}
