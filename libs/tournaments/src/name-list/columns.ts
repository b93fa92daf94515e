import type { Row } from './table';
import { type Heading, headingOf, isDetail, isFullName } from './words';

/** How the names are taken from a table. Columns are counted from 0 here. */
export interface Reading {
  /** Their cells make one name, in this order. */
  readonly columns: readonly number[];
  /** Each cell is a person instead. */
  readonly across: boolean;
}

/** A title may stand above the heading. */
const TITLE_ROWS = 10;

export const widthOf = ({ cells }: Row): number => cells.filter(Boolean).length;
const isWord = (cell: string) => !isDetail(cell);

/** The widest of the first rows that names a column of names. A word that comes again below it is a value, such as a role. */
export function headingRowOf(rows: readonly Row[]): Row | undefined {
  const namesColumn = (row: Row) =>
    row.cells.some(
      (cell, at) =>
        ![null, 'OTHER'].includes(headingOf(cell)) &&
        rows.every(
          (other) => other.cells[at] !== cell || widthOf(other) === 1 || other.cells.join() === row.cells.join(),
        ),
    );
  return rows
    .slice(0, TITLE_ROWS)
    .filter(namesColumn)
    .sort((a, b) => widthOf(b) - widthOf(a))[0];
}

/** The columns that hold words, and not only numbers, dates or addresses. */
const wordColumnsOf = (rows: readonly Row[]): number[] =>
  [...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (isWord(cell) ? at : []))))].sort(
    (a, b) => a - b,
  );

const holdsFullNames = (rows: readonly Row[], at: number): boolean =>
  2 * rows.filter(({ cells }) => cells[at]?.includes(' ')).length > rows.length;

function byHeading(heading: Row, body: readonly Row[]) {
  const kinds = heading.cells.map((cell, at) => (body.some(({ cells }) => cells[at]) ? headingOf(cell) : null));
  const headed = (kind: Heading) => kinds.flatMap((each, at) => (each === kind ? at : []));
  const named = [headed('GIVEN'), headed('NAME')].filter(({ length }) => length > 0);
  const choices = named.length > 0 ? named : [headed('NICKNAME')];
  const columns = choices.flatMap((each) => each.slice(0, 1));
  const [first, second] = columns;
  if (first === undefined) return { ...byCells(body, false), sure: false };
  // One column may be only half of the name, and of two, one may hold the other already.
  const isWhole =
    second === undefined
      ? holdsFullNames(body, first) || wordColumnsOf(body).length <= 1
      : !body.some(
          ({ cells }) => cells[second]?.split(' ').includes(cells[first] ?? '') && cells[second] !== cells[first],
        );
  const isOnlyChoice = choices.every(({ length }) => length === 1) && headed('OTHER').length === 0;
  return { columns, across: false, sure: isWhole && isOnlyChoice };
}

/** Nothing but its heading tells a family name from a town, so two columns of words are never joined without asking. */
function byCells(rows: readonly Row[], mayBeAcross: boolean) {
  const columns = wordColumnsOf(rows);
  if (columns.length <= 1) return { columns, across: false, sure: true };
  const words = rows.map(({ cells }) => cells.filter(isWord));
  const [first = []] = words;
  const isOnlyWords = rows.every((row, at) => widthOf(row) === words[at]?.length);
  const isTypedAcross =
    mayBeAcross &&
    isOnlyWords &&
    (rows.length === 1 ? first.length > 2 : new Set(words.map(({ length }) => length)).size > 1);
  // A table's rows are all as wide, and it has more than one.
  if (isTypedAcross) return { columns, across: true, sure: words.flat().every(isFullName) };
  const filled = columns.filter((at) => 2 * rows.filter(({ cells }) => isWord(cells[at] ?? '')).length > rows.length);
  const likely = filled.length > 0 ? filled : columns;
  return { columns: likely.slice(0, holdsFullNames(rows, likely[0] ?? 0) ? 1 : 2), across: false, sure: false };
}

/** The likeliest reading, and whether it is safe to take without asking. */
export const proposalFor = (
  heading: Row | undefined,
  body: readonly Row[],
  mayBeAcross: boolean,
): Reading & { sure: boolean } =>
  heading && widthOf(heading) > 1 ? byHeading(heading, body) : byCells(body, mayBeAcross);
