import { roundTotal, SEAT_COUNT } from '@papayoo/engine';
import { sum } from './points';
import {
  isOver,
  type RoundWritten,
  samePoints,
  type Sheet,
  type SheetEnd,
  type SheetEntry,
  type SheetSetup,
} from './sheet';

export const SHEET_LIMITS = { rounds: 99, endAtPoints: 10_000, entries: 500 } as const;

export type SheetReason =
  | 'BAD_SHEET_SETUP'
  | 'BAD_POINTS'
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

function checkPoints(setup: SheetSetup, points: readonly number[]): SheetRefusal | null {
  if (points.length !== setup.seatCount) {
    const message = `This sheet has ${setup.seatCount} seats, and ${points.length} numbers were sent.`;
    return { reason: 'WRONG_SEAT_COUNT', field: 'points', message };
  }
  const seat = points.findIndex((each) => !within(each, 0, Infinity)) + 1;
  if (seat > 0)
    return {
      reason: 'BAD_POINTS',
      field: 'points',
      message: `Seat ${seat}'s points must be a whole number, 0 or more.`,
    };
  const total = roundTotal(setup);
  const excess = sum(points) - total;
  if (excess === 0) return null;
  const gap = `${Math.abs(excess)} too ${excess > 0 ? 'many' : 'few'}`;
  const message = `A round makes ${total}. These points make ${sum(points)}, which is ${gap}.`;
  return { reason: 'WRONG_TOTAL', field: 'points', message, details: { total, excess } };
}

function checkRound(sheet: Sheet, round: number): SheetRefusal | null {
  const written = sheet.rounds.length;
  if (within(round, 1, written)) return null;
  if (round > written && (isOver(sheet) || written === SHEET_LIMITS.rounds)) {
    return { reason: 'SHEET_OVER', message: `The game ended with round ${written}, so it has no round ${round}.` };
  }
  if (round === written + 1) return null;
  return {
    reason: 'ROUND_SKIPPED',
    field: 'round',
    message: `The next round to write is ${written + 1}, not ${round}.`,
  };
}

const saysTheSame = (a: SheetEntry, b: SheetEntry): boolean =>
  a.type === 'RoundWritten'
    ? b.type === a.type && a.round === b.round && samePoints(a.points, b.points)
    : b.type === a.type && a.rounds === b.rounds && a.endAtPoints === b.endAtPoints;

/** What to append for an entry: nothing if the sheet has it already. */
export function decideSheet(sheet: Sheet, entry: SheetEntry): SheetEntry[] | SheetRefusal {
  const earlier = sheet.entries.find(({ id }) => id === entry.id);
  if (earlier) {
    if (saysTheSame(earlier, entry)) return [];
    return { reason: 'ENTRY_ID_REUSED', message: 'That id was used for a different entry. Send a new one.' };
  }
  if (sheet.entries.length >= SHEET_LIMITS.entries) {
    const max = SHEET_LIMITS.entries;
    return { reason: 'SHEET_FULL', message: `The limit is ${max} entries a sheet. Start another.`, details: { max } };
  }
  if (entry.type === 'EndChanged') return checkEnd(entry) ?? [entry];

  // Only an organiser corrects an organiser. Anyone else's entry then stands beside theirs, to be settled.
  const replaces = (sheet.rounds[entry.round - 1] ?? [])
    .filter(({ id, byOrganiser }) => entry.replaces.includes(id) && (entry.byOrganiser || !byOrganiser))
    .map(({ id }) => id);
  return checkRound(sheet, entry.round) ?? checkPoints(sheet.setup, entry.points) ?? [{ ...entry, replaces }];
}

/** A proposer adds rounds, but their corrections stand beside what is written until an organiser chooses. */
export type SheetRole = 'READER' | 'PROPOSER' | 'WRITER' | 'ORGANISER';

/** A round as someone in that role writes it. */
export const writtenAs = (role: SheetRole, entry: Omit<RoundWritten, 'byOrganiser'>): RoundWritten => ({
  ...entry,
  replaces: role === 'PROPOSER' ? [] : entry.replaces,
  byOrganiser: role === 'ORGANISER',
});
