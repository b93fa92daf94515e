import { nextPlayers, type Played, shownColumns, writtenRounds } from './rounds';
import type { Sheet } from './sheet';

/** The line of a round, by its present number. Past the last round it is a new line. */
export function lineOf(sheet: Sheet, round: number): number {
  const written = writtenRounds(sheet);
  return written[round - 1]?.line ?? (round < 1 ? round : sheet.lines.length + round - written.length);
}

/**
 * Whose points these are, when a writer sends only numbers. They are in the order of the sheet's names, either for those
 * who play that round, or for all the names, with 0 for anyone who does not.
 */
export function playedBySeat(sheet: Sheet, line: number, points: readonly number[]): Played {
  const before = sheet.lines[line - 1]?.[0]?.columns;
  const expected = before ? sheet.columns.filter((column) => before.includes(column)) : nextPlayers(sheet);
  const shown = shownColumns(sheet);
  if (points.length !== shown.length || points.length === expected.length) return { columns: expected, points };
  const plays = (index: number) => points[index] !== 0 || expected.includes(shown[index] ?? 0);
  return { columns: shown.filter((_, index) => plays(index)), points: points.filter((_, index) => plays(index)) };
}

/** The number of the round on a line, or the one that it would have if it were written. */
export const roundOn = ({ lines }: Sheet, line: number): number =>
  lines.slice(0, line - 1).filter(({ length }) => length > 0).length + 1;
