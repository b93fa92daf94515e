import { sum } from './points';
import type { RoundCancelled, RoundWritten, Sheet } from './sheet';

/** Who played a round, and what each of them took. */
export type Played = Pick<RoundWritten, 'columns' | 'points'>;

/** Null for someone who did not play that round. */
export const pointsOf = ({ columns, points }: Played, column: number): number | null =>
  points[columns.indexOf(column)] ?? null;

export const totalOf = (rounds: readonly Played[], column: number): number =>
  sum(rounds.map((round) => pointsOf(round, column) ?? 0));

export const missedBy = (rounds: readonly Played[], column: number): number =>
  rounds.filter(({ columns }) => !columns.includes(column)).length;

export const samePoints = (a: Played, b: Played): boolean =>
  a.columns.length === b.columns.length && a.columns.every((column) => pointsOf(a, column) === pointsOf(b, column));

/** The rounds that are not cancelled, each as it stands, numbered from 1 with no gap. */
export const writtenRounds = ({ lines }: Sheet): RoundWritten[] =>
  lines.flatMap((versions) => versions.slice(0, 1)).map((entry, index) => ({ ...entry, round: index + 1 }));

/** The round with which the game ended, or null while it goes on. */
function lastRoundOf(sheet: Sheet): number | null {
  const { rounds, endAtPoints } = sheet.setup;
  const totals = new Map<number, number>();
  for (const { round, columns, points } of writtenRounds(sheet)) {
    columns.forEach((column, index) => totals.set(column, (totals.get(column) ?? 0) + (points[index] ?? 0)));
    if (round === rounds || Math.max(...totals.values()) >= (endAtPoints ?? Infinity)) return round;
  }
  return null;
}

export const isOver = (sheet: Sheet): boolean => lastRoundOf(sheet) !== null;

/** A correction can end a game earlier. The rounds after that stay written, and do not count. */
export const countedRounds = (sheet: Sheet): RoundWritten[] =>
  writtenRounds(sheet).slice(0, lastRoundOf(sheet) ?? Infinity);

/** All that was ever entered on a line, oldest first. */
export const entriesOn = ({ entries }: Sheet, line: number): (RoundWritten | RoundCancelled)[] =>
  entries.filter((entry) => entry.type !== 'EndChanged').filter((entry) => entry.line === line);

/** The different ways in which a line stands written. More than one is a disagreement, for the table to settle. */
export const versionsOf = ({ lines }: Sheet, line: number): RoundWritten[] =>
  (lines[line - 1] ?? []).filter((entry, index, all) => all.findIndex((other) => samePoints(other, entry)) === index);

/** Those whom a round names though they had no seat when it arrived, as when its phone was offline during a swap. */
export const unseatedIn = ({ columns, seated }: RoundWritten): number[] =>
  columns.filter((column) => !seated.includes(column));

/** The rounds that somebody must look at: written in two ways, or for someone who had no seat. */
export const contestedRounds = (sheet: Sheet): RoundWritten[] =>
  countedRounds(sheet).filter((round) => versionsOf(sheet, round.line).length > 1 || unseatedIn(round).length > 0);

/** Those who have a seat, and those who have left points behind them. */
export function shownColumns(sheet: Sheet): number[] {
  const named = new Set([...sheet.seated, ...writtenRounds(sheet).flatMap(({ columns }) => columns)]);
  return sheet.columns.filter((column) => named.has(column));
}

/** Who is expected in the next round: those with a seat, but for anyone who played and then sat the last one out. */
export function nextPlayers(sheet: Sheet): number[] {
  const rounds = countedRounds(sheet);
  const last = rounds.at(-1);
  const hasLeft = (column: number) =>
    last?.seated.includes(column) && !last.columns.includes(column) && missedBy(rounds, column) < rounds.length;
  return sheet.seated.filter((column) => !hasLeft(column));
}

export interface Placing {
  readonly column: number;
  readonly total: number;
  readonly missed: number;
  readonly rank: number;
}

/** Best first. A missed round takes no points, so whoever missed more rounds comes after whoever missed fewer. */
export function placingsOn(sheet: Sheet): Placing[] {
  const rounds = countedRounds(sheet);
  const lines = shownColumns(sheet).map((column) => ({
    column,
    total: totalOf(rounds, column),
    missed: missedBy(rounds, column),
  }));
  const compare = (a: (typeof lines)[number], b: typeof a) => a.missed - b.missed || a.total - b.total;
  return lines
    .map((line) => ({ ...line, rank: 1 + lines.filter((other) => compare(other, line) < 0).length }))
    .sort(compare);
}

/** The columns that lead, or that have won once the game is over. */
export const winnersOn = (sheet: Sheet): number[] =>
  placingsOn(sheet).flatMap(({ column, rank }) => (rank === 1 ? column : []));

/** The column that deals the next round among `players`. The deal moves left, past anyone who is not playing. */
export function dealerOf(sheet: Sheet, players: readonly number[]): number | undefined {
  const { columns } = sheet;
  let from = sheet.setup.firstDealer - 1;
  let dealer: number | undefined;
  for (const playing of [...countedRounds(sheet).map((round) => round.columns), players]) {
    dealer = [...columns.slice(from), ...columns].find((column) => playing.includes(column));
    from = columns.indexOf(dealer ?? 0) + 1;
  }
  return dealer;
}
