import { Refused } from '@papayoo/guard';
import { defineStream, type StreamStamp } from '@papayoo/store';
import {
  evolveSheet,
  firstSeats,
  newSheet,
  type RoundWritten,
  type Sheet,
  type SheetEvent,
  type SheetRefusal,
  upgradeRound,
} from '@papayoo/sheets/rules';

/** The topic of the wake-up that a sheet has changed. Its key is the id. */
export const SHEET_GREW = 'sheet';

export type StoredEvent = SheetEvent & StreamStamp;

export const sheetStream = defineStream<Sheet | null, StoredEvent>({
  table: 'sheet_events',
  idColumn: 'sheet_id',
  topic: SHEET_GREW,
  initial: null,
  evolve: foldEvent,
  versions: { SheetOpened: 1, RoundWritten: 2, RoundCancelled: 1, EndChanged: 1, SeatsChanged: 2, NamesChanged: 1 },
  // In version 1 seats changed only on a blank sheet, so its columns could be numbered afresh.
  upgrade: (type, _version, data) =>
    type === 'RoundWritten'
      ? upgradeRound(data as RoundWritten)
      : firstSeats((data as { seatCount: number }).seatCount),
});

export function foldEvent(sheet: Sheet | null, event: SheetEvent): Sheet | null {
  return event.type === 'SheetOpened' ? newSheet(event.setup) : sheet && evolveSheet(sheet, event);
}

export function existing<T>(value: T | null): T {
  if (value === null) throw new Refused('NOT_FOUND', 'There is no such score sheet.');
  return value;
}

const CODES = {
  NO_SUCH_ROUND: 'NOT_FOUND',
  ORGANISER_DECIDES: 'FORBIDDEN',
  SHEET_OVER: 'WRONG_PHASE',
  SHEET_FULL: 'LIMIT_EXCEEDED',
  ENTRY_ID_REUSED: 'COMMAND_ID_REUSED',
} as const;

export function refusedFor({ reason, message, field, details }: SheetRefusal): Refused {
  const codes: Partial<Record<string, Refused['code']>> = CODES;
  return new Refused(codes[reason] ?? 'BAD_USER_INPUT', message, { reason, field: field ?? null, ...details });
}
