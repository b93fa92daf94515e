import { roundTotal, SEAT_COUNT } from '@papayoo/engine';
import { sum } from './points';
import { entriesOn, isOver, writtenRounds } from './rounds';
import type { RoundCancelled, RoundWritten, Sheet, SheetEnd, SheetEntry, SheetSetup } from './sheet';

export const SHEET_LIMITS = { rounds: 99, endAtPoints: 10_000, entries: 500 } as const;

export type SheetReason =
  | 'BAD_SHEET_SETUP'
  | 'BAD_POINTS'
  | 'BAD_COLUMNS'
  | 'NO_SUCH_ROUND'
  | 'ORGANISER_DECIDES'
  | 'TABLE_SIZE'
  | 'WRONG_SEAT_COUNT'
  | 'WRONG_TOTAL'
  | 'ROUND_SKIPPED'
  | 'SHEET_OVER'
  | 'SHEET_FULL'
  | 'ENTRY_ID_REUSED';

export interface SheetRefusal {
  readonly reason: SheetReason;
  readonly message: string;
  /** The input at fault. */
  readonly field?: string;
  readonly details?: Readonly<Record<string, number>>;
}

const within = (value: number, min: number, max: number) => Number.isInteger(value) && value >= min && value <= max;

function checkRange(field: string, value: number | null, min: number, max: number): SheetRefusal | null {
  if (value === null || within(value, min, max)) return null;
  return { reason: 'BAD_SHEET_SETUP', field, message: `${field} must be from ${min} to ${max}, not ${value}.` };
}

function checkEnd({ rounds, endAtPoints }: SheetEnd): SheetRefusal | null {
  if (rounds === null && endAtPoints === null) {
    return {
      reason: 'BAD_SHEET_SETUP',
      field: 'rounds',
      message: 'Say when the game ends, with rounds or endAtPoints.',
    };
  }
  return (
    checkRange('rounds', rounds, 1, SHEET_LIMITS.rounds) ??
    checkRange('endAtPoints', endAtPoints, 1, SHEET_LIMITS.endAtPoints)
  );
}

export const checkSetup = (setup: SheetSetup): SheetRefusal | null =>
  checkRange('names', setup.seatCount, SEAT_COUNT.min, SEAT_COUNT.max) ??
  checkRange('firstDealer', setup.firstDealer, 1, setup.seatCount) ??
  checkEnd(setup);

function checkPlayers(sheet: Sheet, { columns, points }: RoundWritten): SheetRefusal | null {
  if (columns.some((column, index) => !sheet.columns.includes(column) || columns.indexOf(column) < index)) {
    const message = `This sheet's columns are 1 to ${sheet.columns.length}. Name each player's once.`;
    return { reason: 'BAD_COLUMNS', field: 'columns', message };
  }
  if (!within(columns.length, SEAT_COUNT.min, SEAT_COUNT.max)) {
    const message = `A round is played by 3 to 8 people, not ${columns.length}.`;
    return { reason: 'TABLE_SIZE', field: 'columns', message };
  }
  if (points.length === columns.length) return null;
  const message = `This round has ${columns.length} seats, and ${points.length} numbers were sent.`;
  return { reason: 'WRONG_SEAT_COUNT', field: 'points', message };
}

function checkPoints({ setup }: Sheet, { points }: RoundWritten): SheetRefusal | null {
  const seat = points.findIndex((each) => !within(each, 0, Infinity)) + 1;
  if (seat > 0) {
    const message = `Seat ${seat}'s points must be a whole number, 0 or more.`;
    return { reason: 'BAD_POINTS', field: 'points', message };
  }
  const total = roundTotal({ ...setup, seatCount: points.length });
  const excess = sum(points) - total;
  if (excess === 0) return null;
  const gap = `${Math.abs(excess)} too ${excess > 0 ? 'many' : 'few'}`;
  const message = `A round makes ${total}. These points make ${sum(points)}, which is ${gap}.`;
  return { reason: 'WRONG_TOTAL', field: 'points', message, details: { total, excess } };
}

function checkLine(sheet: Sheet, { line, round }: RoundWritten): SheetRefusal | null {
  if (within(line, 1, sheet.lines.length)) return null;
  const written = writtenRounds(sheet).length;
  if (line > sheet.lines.length && (isOver(sheet) || written >= SHEET_LIMITS.rounds)) {
    return { reason: 'SHEET_OVER', message: `The game has ended, so it has no round ${round}.` };
  }
  if (line === sheet.lines.length + 1) return null;
  const message = `The next round to write is ${written + 1}, not ${round}.`;
  return { reason: 'ROUND_SKIPPED', field: 'round', message };
}

/** Only an organiser corrects an organiser. Anyone else's entry then stands beside theirs, to be settled. */
const replacedBy = (sheet: Sheet, entry: RoundWritten | RoundCancelled): string[] =>
  entriesOn(sheet, entry.line)
    .filter(({ id }) => entry.replaces.includes(id))
    .filter(({ type, byOrganiser }) => entry.byOrganiser || !byOrganiser || type === 'RoundCancelled')
    .map(({ id }) => id);

function writeRound(sheet: Sheet, entry: RoundWritten): SheetEntry[] | SheetRefusal {
  const replaces = replacedBy(sheet, entry);
  const corrected = replaces.length > 0 && (sheet.lines[entry.line - 1]?.[0]?.seated ?? []);
  const seated = corrected ? [...new Set([...corrected, ...entry.columns])] : sheet.seated;
  const refusal = checkLine(sheet, entry) ?? checkPlayers(sheet, entry) ?? checkPoints(sheet, entry);
  return refusal ?? [{ ...entry, replaces, seated }];
}

export const ORGANISER_DECIDES: SheetRefusal = {
  reason: 'ORGANISER_DECIDES',
  message: 'Only the organiser can cancel this round.',
};

function cancelRound(sheet: Sheet, entry: RoundCancelled): SheetEntry[] | SheetRefusal {
  const versions = sheet.lines[entry.line - 1];
  if (!versions) return { reason: 'NO_SUCH_ROUND', field: 'round', message: `Round ${entry.round} is not written.` };
  if (!entry.byOrganiser && versions.some(({ byOrganiser }) => byOrganiser)) return ORGANISER_DECIDES;
  return [{ ...entry, replaces: replacedBy(sheet, entry) }];
}

/** What the writer sent. The line and the columns may have been worked out for them, and differently at a retry. */
function wordsOf(entry: SheetEntry): string {
  if (entry.type === 'EndChanged') return [entry.type, entry.rounds, entry.endAtPoints].join();
  return [entry.type, entry.round, entry.type === 'RoundWritten' && entry.points].join();
}

/** What to append for an entry: nothing if the sheet has it already. */
export function decideSheet(sheet: Sheet, entry: SheetEntry): SheetEntry[] | SheetRefusal {
  const earlier = sheet.entries.find(({ id }) => id === entry.id);
  if (earlier) {
    if (wordsOf(earlier) === wordsOf(entry)) return [];
    return { reason: 'ENTRY_ID_REUSED', message: 'That id was used for a different entry. Send a new one.' };
  }
  if (sheet.entries.length >= SHEET_LIMITS.entries) {
    const max = SHEET_LIMITS.entries;
    return { reason: 'SHEET_FULL', message: `The limit is ${max} entries a sheet. Start another.`, details: { max } };
  }
  if (entry.type === 'EndChanged') return checkEnd(entry) ?? [entry];
  return entry.type === 'RoundWritten' ? writeRound(sheet, entry) : cancelRound(sheet, entry);
}

/** A proposer adds rounds, but their corrections stand beside what is written until an organiser chooses. */
export type SheetRole = 'READER' | 'PROPOSER' | 'WRITER' | 'ORGANISER';

/** A round as someone in that role writes it. `decideSheet` fills in who had a seat. */
export const writtenAs = (
  role: SheetRole,
  entry: Omit<RoundWritten, 'type' | 'byOrganiser' | 'seated'>,
): RoundWritten => ({
  ...entry,
  type: 'RoundWritten',
  seated: entry.columns,
  replaces: role === 'PROPOSER' ? [] : entry.replaces,
  byOrganiser: role === 'ORGANISER',
});
