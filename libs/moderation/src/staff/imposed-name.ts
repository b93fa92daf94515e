import { readFile, setName, type Transaction } from '@papayoo/accounts';
import { DAY_MS } from '../base';
import { type Deed, entryFrom, record, type StaffEntry } from './staff-log';

export const NAME_LOCK_DAYS = 30;

/** It reads the same in English and French, and namesakes are numbered. */
const NEUTRAL_NAME = 'Incognito';

type Order = Omit<Deed, 'action'> & { readonly playerId: string };

const lockAfter = ({ playerId, staffId }: Omit<Deed, 'action'>, at: number): Date | null =>
  playerId === staffId ? null : new Date(at + NAME_LOCK_DAYS * DAY_MS);

/** Gives a player a cleaned name, which they cannot change for a while. Lock the player first, here and below. */
export async function imposeName(tx: Transaction, at: number, order: Order, name: string): Promise<string> {
  await setName(tx, order.playerId, name, lockAfter(order, at));
  return record(tx, at, { ...order, action: 'RENAMED' });
}

/** A ruling's measure. The name that it takes away is kept, since the ruling may be reversed. */
export async function resetName(tx: Transaction, at: number, order: Order): Promise<void> {
  const { id: playerId, name, isErased } = await readFile(tx, order.playerId);
  const entryId = await imposeName(tx, at, order, NEUTRAL_NAME);
  if (!isErased) await tx.formerName.create({ data: { entryId, playerId, name } });
}

const sameRuling = (one: Omit<Deed, 'action'>, other: Omit<Deed, 'action'>): boolean =>
  one.ruling !== undefined && one.ruling === other.ruling && one.gameId === other.gameId;

/** Leaves the name and its lock as they would be without that ruling. Its reversal is already in the staff log. */
export async function undoReset(tx: Transaction, order: Order): Promise<void> {
  const { playerId } = order;
  const orderBy = [{ at: 'asc' as const }, { id: 'asc' as const }];
  const renames = (await tx.staffEntry.findMany({ where: { playerId, action: 'RENAMED' }, orderBy })).map(entryFrom);
  const gameId = { in: renames.flatMap((each) => each.gameId ?? []) };
  const reversals = (await tx.staffEntry.findMany({ where: { gameId, action: 'REVERSED' } })).map(entryFrom);
  const stands = (rename: StaffEntry) => !reversals.some((each) => sameRuling(each, rename));

  const undone = renames.find((each) => sameRuling(each, order));
  if (!undone) return;
  const former = await tx.formerName.findUnique({ where: { entryId: undone.id } });
  await tx.formerName.deleteMany({ where: { entryId: undone.id } });

  const later = renames.slice(renames.indexOf(undone)).find(stands);
  if (later) {
    // The later name holds. Should it be reversed in turn, it gives back what this reset took.
    const where = { entryId: later.id, name: NEUTRAL_NAME };
    if (former) await tx.formerName.updateMany({ where, data: { name: former.name } });
    return;
  }
  const { name } = await readFile(tx, playerId);
  const earlier = renames.findLast(stands);
  const lockedUntil = earlier ? lockAfter(earlier, earlier.at.getTime()) : null;
  // A name that the player has chosen since the lock ran out is theirs to keep.
  await setName(tx, playerId, name === NEUTRAL_NAME ? (former?.name ?? name) : name, lockedUntil);
}
