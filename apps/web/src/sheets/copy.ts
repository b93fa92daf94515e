import {
  decideSheet,
  evolveSheet,
  newSheet,
  type Seats,
  type Sheet,
  type SheetEntry,
  type SheetRole,
  type SheetSetup,
  upgradeRound,
} from '@papayoo/sheets/rules';
import type { SharedSheetFragment } from '../generated/graphql';

/** This device's copy of a sheet. It is stored, so later releases must still read it. */
export interface SheetCopy {
  readonly id: string;
  readonly setup: SheetSetup;
  /** By column. */
  readonly names: readonly string[];
  /** As the server has them. Without it, everyone sits where they began. */
  readonly seats?: Seats;
  readonly sharing: 'PRIVATE' | 'WANTED' | 'SHARED';
  readonly role: SheetRole;
  readonly key: string | null;
  readonly place: SharedSheetFragment['place'];
  readonly seq: number;
  /** As the server has them, in its order. */
  readonly confirmed: readonly SheetEntry[];
  /** Written here. On a private sheet they stay here. */
  readonly unsent: readonly SheetEntry[];
  /** What the server would not take. It is shown until its writer has dealt with it. */
  readonly refused: readonly { readonly entry: SheetEntry; readonly reason: string }[];
  readonly startedAt: number;
}

export interface SheetProps {
  readonly copy: SheetCopy;
  readonly sheet: Sheet;
  /** By column. */
  readonly names: readonly string[];
}

const upgradedEntry = (entry: SheetEntry): SheetEntry => (entry.type === 'RoundWritten' ? upgradeRound(entry) : entry);

/** For a copy that an earlier release may have stored. */
export const upgraded = (copy: SheetCopy): SheetCopy => ({
  ...copy,
  confirmed: copy.confirmed.map(upgradedEntry),
  unsent: copy.unsent.map(upgradedEntry),
  refused: copy.refused.map(({ entry, reason }) => ({ entry: upgradedEntry(entry), reason })),
});

export const sheetPath = (id: string, key: string | null = null): string =>
  `/sheets/${id}/${key === null ? '' : `?key=${key}`}`;

export const newCopy = (id: string, setup: SheetSetup, names: readonly string[]): SheetCopy => ({
  ...{ id, setup, names, sharing: 'PRIVATE', role: 'WRITER', key: null, place: null, seq: 0 },
  ...{ confirmed: [], unsent: [], refused: [], startedAt: Date.now() },
});

export const hasUnsent = ({ sharing, unsent }: SheetCopy): boolean =>
  sharing === 'WANTED' || (sharing === 'SHARED' && unsent.length > 0);

/** The sheet as it will be once the server has everything. */
export function sheetOf({ setup, seats, confirmed, unsent }: SheetCopy): Sheet {
  return unsent.reduce(
    (sheet, entry) => {
      const decided = decideSheet(sheet, entry);
      return Array.isArray(decided) ? decided.reduce(evolveSheet, sheet) : sheet;
    },
    confirmed.reduce(evolveSheet, { ...newSheet(setup), ...seats }),
  );
}

function entryFrom({
  id,
  line,
  points,
  rounds,
  endAtPoints,
  ...rest
}: SharedSheetFragment['entries'][number]): SheetEntry {
  if (line === null) return { type: 'EndChanged', id, rounds, endAtPoints };
  const entry = {
    id,
    line,
    round: rest.round ?? line,
    replaces: rest.replaces ?? [],
    byOrganiser: rest.byOrganiser === true,
  };
  if (points === null) return { type: 'RoundCancelled', ...entry };
  return { type: 'RoundWritten', ...entry, points, columns: rest.columns ?? [], seated: rest.seated ?? [] };
}

const lacking = (entries: readonly SheetEntry[], others: readonly SheetEntry[]) =>
  entries.filter(({ id }) => !others.some((other) => other.id === id));

/** Takes in what the server says. Answers come by socket and by HTTP, in any order. */
export function merged(held: SheetCopy | undefined, shared: SharedSheetFragment): SheetCopy {
  const { id, seq, columns, role, key, place, rounds, endAtPoints, passing, eightSeatDeck, firstDealer } = shared;
  const names = columns.toSorted((a, b) => a.number - b.number).map(({ name }) => name);
  const seats = {
    columns: columns.map(({ number }) => number),
    seated: columns.flatMap(({ number, seated }) => (seated ? number : [])),
  };
  const setup = { seatCount: names.length, rounds, endAtPoints, passing, eightSeatDeck, firstDealer };
  const copy = held ?? newCopy(id, setup, names);
  const confirmed = shared.entries.map(entryFrom);
  if (seq < copy.seq && lacking(confirmed, copy.confirmed).length === 0) return copy;
  // A server restored from a backup may lack what it once confirmed.
  const unsent = lacking([...copy.confirmed, ...copy.unsent], confirmed);
  return { ...copy, setup, names, seats, role, key: key ?? copy.key, place, seq, sharing: 'SHARED', confirmed, unsent };
}
