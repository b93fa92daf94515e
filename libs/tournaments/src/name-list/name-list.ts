import { foldName } from '@papayoo/accounts';
import { badInput, cleanLine, Refused } from '@papayoo/guard';
import { headingRowOf, proposalFor, type Reading, widthOf } from './columns';
import { NAME_LIST_LIMITS, type Row, tableOf, tooLong } from './table';
import { isDetail, isDoubtful, saysAbsent } from './words';

export type LineOutcome = 'NAME' | 'HEADING' | 'REPEATED' | 'TOO_LONG' | 'UNREADABLE' | 'DOUBTFUL' | 'CHOOSE_COLUMNS';

/** What was made of one row, so that the organiser sees it before anyone is entered. */
export interface ListedName {
  readonly line: number;
  readonly text: string;
  readonly outcome: LineOutcome;
  readonly cells: readonly string[];
  /** The cells that made the text, counted from 1. */
  readonly columns: readonly number[];
  readonly across: boolean;
}

/** What the organiser has said of the list, if anything. Columns are counted from 1. */
export interface Choice {
  readonly columns?: readonly number[] | null | undefined;
  readonly across?: boolean | null | undefined;
}

const MOST_COLUMNS = 250;

function chosen({ columns, across }: Choice, width: number): Reading | null {
  if (!columns) return across ? { columns: Array.from({ length: width }, (_, at) => at), across } : null;
  if (
    columns.length === 0 ||
    columns.some((column, at) => column < 1 || column > width || columns.indexOf(column) < at)
  ) {
    throw badInput('columns', `This list has columns 1 to ${width}. Name at least one, and each only once.`);
  }
  return { columns: columns.map((column) => column - 1), across: across ?? false };
}

function faultIn(name: string): LineOutcome | null {
  if (name.includes('\uFFFD') || /[ÃÂ][\u0080-\u00BF]/.test(name) || isDetail(name)) return 'UNREADABLE';
  try {
    cleanLine('name', name);
    return null;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return 'max' in error.details ? 'TOO_LONG' : 'UNREADABLE';
  }
}

/** A first row with a word where every other row has a number or an address is a heading that we could not read. */
function isOddFirst(row: Row, [first, ...others]: readonly Row[]): boolean {
  const isOdd = (cell: string, at: number) =>
    !isDetail(cell) && others.every(({ cells }) => cells[at] && isDetail(cells[at]));
  return row === first && others.length > 0 && row.cells.some(isOdd);
}

/** Reads a paste as a table, and takes a name from each row. Where it is unsure of the columns or of a row, it says so. */
export function readNameList(text: string, entered: readonly string[] = [], choice: Choice = {}): ListedName[] {
  const rows = tableOf(text);
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  if (width > MOST_COLUMNS) throw tooLong(MOST_COLUMNS, 'columns');
  const heading = headingRowOf(rows);
  const isTable = heading !== undefined && widthOf(heading) > 1;
  const isHeading = (row: Row) =>
    row.cells.join() === heading?.cells.join() ||
    (isTable && row.line < heading.line) ||
    (widthOf(row) === 1 && /:$|^# /.test(row.cells.join('')));
  const body = rows.filter((row) => !isHeading(row));
  const choiceMade = chosen(choice, width);
  const { columns, across, sure } = choiceMade
    ? { ...choiceMade, sure: true }
    : proposalFor(heading, body, choice.across !== false);
  if ((across ? body.flatMap(({ cells }) => cells.filter(Boolean)) : body).length > NAME_LIST_LIMITS.rows) {
    throw tooLong(NAME_LIST_LIMITS.rows, 'names');
  }

  const isRowInDoubt = (row: Row) =>
    row.line < (heading?.line ?? 0) ||
    (!heading && isOddFirst(row, body)) ||
    (!across && columns.some((at) => isDetail(row.cells[at] ?? ''))) ||
    row.cells.some((cell, at) => saysAbsent(cell, heading?.cells[at]));

  const seen = new Set(entered.map(foldName));
  function outcomeOf(row: Row, name: string): LineOutcome {
    if (!sure) return 'CHOOSE_COLUMNS';
    const fault = faultIn(name);
    if (fault) return fault;
    if (isDoubtful(name) || isRowInDoubt(row)) return 'DOUBTFUL';
    if (seen.has(foldName(name))) return 'REPEATED';
    seen.add(foldName(name));
    return 'NAME';
  }

  return rows.flatMap((row) => {
    const cellsAt = (some: readonly number[]) => some.flatMap((at) => row.cells[at] || []).join(' ');
    const listed = (name: string, outcome: LineOutcome, from: readonly number[]): ListedName => ({
      line: row.line,
      text: name || row.cells.filter(Boolean).join(' '),
      outcome,
      cells: across && outcome !== 'HEADING' ? [name] : row.cells,
      columns: from.map((at) => at + 1),
      across,
    });
    if (isHeading(row)) return listed('', 'HEADING', columns);
    const names = across ? columns.filter((at) => row.cells[at]).map((at) => [at]) : [columns];
    return names.map((from) => listed(cellsAt(from), outcomeOf(row, cellsAt(from)), from));
  });
}
