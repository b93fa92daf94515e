import { hash } from 'node:crypto';
import type { Role, Transaction } from '@papayoo/accounts';
import { checkPageSize, idFrom } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { type Page, pageOf, type Paging, parseCursor, type Period, storable } from '../page';

export type StaffAction =
  | 'LOOKED'
  | 'AUDITED'
  | 'CLAIMED'
  | 'RELEASED'
  | 'RULED'
  | 'UPHELD'
  | 'REVERSED'
  | 'WARNED'
  | 'SUSPENDED'
  | 'SUSPENSION_LIFTED'
  | 'ROLE_SET'
  | 'BECAME_ADMIN'
  | 'RENAMED'
  | 'TABLE_CANCELLED'
  | 'TAKEN_DOWN'
  | 'RESET_LINK_MADE'
  | 'INVITATION_MADE'
  | 'ADMIN_LINK_MADE';

/** A storage contract. Ids, numbers and codes only: the log can never be erased. */
interface Particulars {
  readonly role?: Role;
  readonly formerRole?: Role;
  readonly until?: number;
  /** The game's last seq at a look. */
  readonly step?: number;
  /** The seq, in the game's case, of the ruling concerned. */
  readonly ruling?: number;
  readonly measures?: string[];
  readonly reconsidered?: boolean;
  /** The SUSPENDED entries that this one ends. */
  readonly lifts?: string[];
}

export interface Deed extends Particulars {
  readonly action: StaffAction;
  /** Null for the command line. */
  readonly staffId: string | null;
  readonly playerId?: string | null;
  readonly gameId?: string | null;
}

export interface StaffEntry extends Deed {
  readonly id: string;
  readonly at: Date;
}

export interface StaffLogFilter extends Period {
  readonly actions?: readonly StaffAction[] | null;
  readonly staffId?: string | null;
  readonly playerId?: string | null;
  readonly gameId?: string | null;
}

/** Returns the entry's id, which starts with a count so that the entries of one millisecond keep their order. */
export async function record(tx: Transaction, at: number, deed: Deed): Promise<string> {
  const { action, staffId, playerId, gameId, ...data } = deed;
  const earlier = await tx.staffEntry.count({ where: { at: new Date(at) } });
  const id = String(earlier).padStart(10, '0') + idFrom(hash('sha256', JSON.stringify([at, deed]), 'buffer'));
  // Two servers that log the very same deed in one millisecond write one entry.
  await tx.staffEntry.createMany({
    data: [{ id, at: new Date(at), action, staffId, playerId, gameId, data }],
    skipDuplicates: true,
  });
  return id;
}

// The columns hold what `record` wrote from these same types.
export const entryFrom = ({ data, ...row }: Row.StaffEntry): StaffEntry => ({
  ...(data as Particulars),
  ...row,
  action: row.action as StaffAction,
});

/** Newest first. It leaves out the lines about the cases in `hidden`. */
export async function readStaffLog(
  db: Transaction,
  hidden: readonly string[],
  filter: StaffLogFilter,
  paging: Paging,
): Promise<Page<StaffEntry>> {
  const cursor = paging.after === null ? null : parseCursor(paging.after);
  const rows = await db.staffEntry.findMany({
    where: {
      action: filter.actions ? { in: [...new Set(filter.actions)] } : undefined,
      staffId: filter.staffId ?? undefined,
      playerId: filter.playerId ?? undefined,
      gameId: filter.gameId ?? undefined,
      at: {
        gte: filter.from ? storable(filter.from) : undefined,
        lt: filter.to ? storable(filter.to) : undefined,
        lte: cursor?.at,
      },
      AND: { OR: [{ gameId: null }, { gameId: { notIn: [...hidden] } }] },
      OR: cursor ? [{ at: { lt: cursor.at } }, { id: { lt: cursor.id } }] : undefined,
    },
    orderBy: [{ at: 'desc' }, { id: 'desc' }],
    take: checkPageSize(paging.first) + 1,
  });
  return pageOf(rows.map(entryFrom), paging.first, (entry) => entry);
}
