import type { EightSeatDeck, Passing } from '@papayoo/engine';

/** At least one of the two is set, and the first to be reached ends the game. */
export interface SheetEnd {
  readonly rounds: number | null;
  readonly endAtPoints: number | null;
}

export interface SheetSetup extends SheetEnd {
  readonly seatCount: number;
  readonly passing: Passing;
  readonly eightSeatDeck: EightSeatDeck;
  readonly firstDealer: number;
}

/** A column is one person's for good, and its number never changes. So points stay with their person whoever moves. */
export interface Seats {
  /** Everyone who has had a seat, clockwise. */
  readonly columns: readonly number[];
  /** Those who have one now, in the same order. */
  readonly seated: readonly number[];
}

interface LineEntry {
  /** Drawn by the writer, so that an entry made offline is known again however often it is sent. */
  readonly id: string;
  /** A line keeps its number when an earlier round is cancelled, where the rounds move up. */
  readonly line: number;
  /** What the writer called it. */
  readonly round: number;
  /** The entries on this line that the writer had seen and meant to correct. */
  readonly replaces: readonly string[];
  readonly byOrganiser: boolean;
}

export interface RoundWritten extends LineEntry {
  readonly type: 'RoundWritten';
  /** Who played it. */
  readonly columns: readonly number[];
  /** One number for each of `columns`. */
  readonly points: readonly number[];
  /** Who had a seat when it arrived, with anyone whom a correction has vouched for. */
  readonly seated: readonly number[];
}

export interface RoundCancelled extends LineEntry {
  readonly type: 'RoundCancelled';
}

export interface EndChanged extends SheetEnd {
  readonly type: 'EndChanged';
  readonly id: string;
}

/** What a writer adds to a sheet. */
export type SheetEntry = RoundWritten | RoundCancelled | EndChanged;

export type SheetEvent =
  | SheetEntry
  | { readonly type: 'SheetOpened'; readonly setup: SheetSetup }
  | ({ readonly type: 'SeatsChanged' } & Seats)
  | { readonly type: 'NamesChanged' };

export interface Sheet extends Seats {
  readonly setup: SheetSetup;
  readonly entries: readonly SheetEntry[];
  /** For each line, the versions that nobody has replaced. The first counts, and a cancelled line has none. */
  readonly lines: readonly (readonly RoundWritten[])[];
}

export function firstSeats(count: number): Seats {
  const columns = Array.from({ length: count }, (_, index) => index + 1);
  return { columns, seated: columns };
}

/** Someone who has left keeps their place among the columns. */
export function seatsAfter({ columns: before }: Seats, seated: readonly number[]): Seats {
  const columns = [...seated];
  for (const [index, column] of before.entries()) if (!seated.includes(column)) columns.splice(index, 0, column);
  return { columns, seated };
}

/** A round of release 0.2.0, on a server or in a browser, gave its points by seat. */
export function upgradeRound<Old extends Pick<RoundWritten, 'round' | 'points'>>(old: Old) {
  return { ...firstSeats(old.points.length), line: old.round, ...old };
}

export const newSheet = (setup: SheetSetup): Sheet => ({
  setup,
  ...firstSeats(setup.seatCount),
  entries: [],
  lines: [],
});

export function evolveSheet(sheet: Sheet, event: SheetEvent): Sheet {
  switch (event.type) {
    case 'SheetOpened':
      return newSheet(event.setup);
    case 'NamesChanged':
      return sheet;
    case 'SeatsChanged':
      return { ...sheet, columns: event.columns, seated: event.seated };
    case 'EndChanged': {
      const setup = { ...sheet.setup, rounds: event.rounds, endAtPoints: event.endAtPoints };
      return { ...sheet, setup, entries: [...sheet.entries, event] };
    }
    case 'RoundWritten':
    case 'RoundCancelled': {
      const versions = (sheet.lines[event.line - 1] ?? []).filter(({ id }) => !event.replaces.includes(id));
      if (event.type === 'RoundWritten') versions.push(event);
      versions.sort((a, b) => Number(b.byOrganiser) - Number(a.byOrganiser));
      const lines = sheet.lines.toSpliced(event.line - 1, 1, versions);
      return { ...sheet, lines, entries: [...sheet.entries, event] };
    }
  }
}
