import { timingSafeEqual } from 'node:crypto';
import type { Row } from '@papayoo/store';
import type { Rights, SheetPlace } from './host';
import {
  contestedRounds,
  countedRounds,
  isOver,
  pointsOf,
  type Sheet,
  type SheetEntry,
  type SheetRole,
  shownColumns,
  totalOf,
  writtenRounds,
} from '@papayoo/sheets/rules';
import type { StoredEvent } from './stream';

export type StampedEntry = SheetEntry & { readonly at: number };

function holdsKey(row: Row.Sheet, offered: string | null): boolean {
  const [key, given] = [Buffer.from(row.key ?? ''), Buffer.from(offered ?? '')];
  return key.length > 0 && key.length === given.length && timingSafeEqual(key, given);
}

/** With no host there are no `rights`, and whoever has the link writes. */
export function roleOf(row: Row.Sheet, rights: Rights | null, key: string | null): SheetRole {
  if (!rights) return 'WRITER';
  if (rights.organises && rights.closed !== 'SITTING_CANCELLED') return 'ORGANISER';
  if (rights.closed || (!rights.seated && !holdsKey(row, key))) return 'READER';
  return rights.settled ? 'PROPOSER' : 'WRITER';
}

export type SheetView = ReturnType<typeof viewOf>;

/** `names` are by column. */
export function viewOf(
  row: Row.Sheet,
  sheet: Sheet,
  events: readonly StoredEvent[],
  { names, place, role }: { names: readonly string[]; place: SheetPlace | null; role: SheetRole },
) {
  const shown = shownColumns(sheet);
  const counted = countedRounds(sheet);
  const nameOf = (column: number) => names[column - 1] ?? '';
  return {
    ...sheet.setup,
    id: row.id,
    seq: events.length,
    names: shown.map(nameOf),
    columns: sheet.columns.map((number) => ({ number, name: nameOf(number), seated: sheet.seated.includes(number) })),
    place,
    role,
    key: role === 'READER' ? null : row.key,
    entries: events.filter((event): event is StoredEvent & SheetEntry => 'id' in event),
    scores: counted.map((round) => shown.map((column) => pointsOf(round, column) ?? 0)),
    totals: shown.map((column) => totalOf(counted, column)),
    missedRounds: shown.map((column) =>
      counted.flatMap(({ round, columns }) => (columns.includes(column) ? [] : round)),
    ),
    uncountedRounds: writtenRounds(sheet)
      .slice(counted.length)
      .map(({ round }) => round),
    contestedRounds: contestedRounds(sheet).map(({ round }) => round),
    over: isOver(sheet),
  };
}
