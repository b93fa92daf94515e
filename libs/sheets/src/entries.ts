import { Refused } from '@papayoo/guard';
import {
  decideSheet,
  entriesOn,
  lineOf,
  ORGANISER_DECIDES,
  playedBySeat,
  type Sheet,
  type SheetEntry,
  type SheetRole,
  writtenAs,
} from '@papayoo/sheets/rules';
import type { Rights } from './host';
import { refusedFor } from './stream';

export interface LineRequest {
  readonly id: string;
  readonly round: number;
  /** Null for the line that this round is on now. */
  readonly line: number | null;
  /** Null replaces whatever stands written. */
  readonly replaces: readonly string[] | null;
}

export interface RoundRequest extends LineRequest {
  readonly points: readonly number[];
  /** Null goes by the order of the sheet's names. */
  readonly columns: readonly number[] | null;
}

export const forbidden = (message: string): Refused => new Refused('FORBIDDEN', message, { reason: 'NOT_AT_TABLE' });

const CLOSURES = {
  STANDINGS_FINAL: 'The standings are final. Only the organiser can still write on this sheet.',
  SITTING_CANCELLED: 'This sitting was cancelled, so its sheets take no more.',
};

export function checkWriter(role: SheetRole, rights: Rights | null): void {
  if (role !== 'READER') return;
  if (rights?.closed) throw new Refused('FORBIDDEN', CLOSURES[rights.closed], { reason: rights.closed });
  throw forbidden("Only this table's players and the organiser write on its sheet.");
}

export function accepted(sheet: Sheet, entry: SheetEntry): SheetEntry[] {
  const decided = decideSheet(sheet, entry);
  if (!Array.isArray(decided)) throw refusedFor(decided);
  return decided;
}

function placed(sheet: Sheet, { id, round, ...request }: LineRequest) {
  const line = request.line ?? lineOf(sheet, round);
  const standing = sheet.lines[line - 1] ?? [];
  const seen = standing.length > 0 ? standing : entriesOn(sheet, line).slice(-1);
  return { id, round, line, replaces: request.replaces ?? seen.map((entry) => entry.id) };
}

export function roundOf(sheet: Sheet, role: SheetRole, request: RoundRequest): SheetEntry {
  const { columns, points } = request;
  const place = placed(sheet, request);
  return writtenAs(role, { ...place, ...(columns ? { columns, points } : playedBySeat(sheet, place.line, points)) });
}

export function cancellationOf(sheet: Sheet, role: SheetRole, request: LineRequest): SheetEntry {
  if (role === 'PROPOSER' && !sheet.entries.some(({ id }) => id === request.id)) throw refusedFor(ORGANISER_DECIDES);
  return { type: 'RoundCancelled', ...placed(sheet, request), byOrganiser: role === 'ORGANISER' };
}
