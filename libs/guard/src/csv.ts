import { stringify } from 'csv-stringify/sync';

/** Spreadsheets set to French split on semicolons, and read a decimal comma. */
export type CsvStyle = 'COMMA' | 'SEMICOLON';

/** A string is taken to be a user's text. `verbatim` is for our own ids and times, which programs read back. */
export type Cell = string | number | null | undefined | { readonly verbatim: string };

type Rows = readonly (readonly Cell[])[];

/** A spreadsheet runs a cell that starts with a sign, and makes a number or a date of one that starts with a digit. */
const COMPUTED = /^[\s'"=+\-@＝＋－＠\p{N}.,]/u;
/**
 * Quotes protect a cell only from the separator that the file was written for. Opened with the other one, the line is cut
 * inside the quotes, and what follows the cut starts a cell.
 */
const CUT_BEFORE_FORMULA = /[,;\t\r\n](?=[\s"]*[=+\-@＝＋－＠])/gu;

/** An apostrophe keeps what follows it text. */
const asText = (text: string): string => (COMPUTED.test(text) ? "'" : '') + text.replace(CUT_BEFORE_FORMULA, "$&'");

function written(cell: Cell, style: CsvStyle): string {
  if (typeof cell === 'string') return asText(cell);
  if (typeof cell === 'number') return String(Number(cell.toFixed(2))).replace('.', style === 'COMMA' ? '.' : ',');
  return cell?.verbatim ?? '';
}

/** Rows to add to a file that `csvFile` began. No text becomes a formula, whichever separator it is opened with. */
export const csvRows = (rows: Rows, style: CsvStyle, lineEnd = '\r\n'): string =>
  stringify(
    rows.map((row) => row.map((cell) => written(cell, style))),
    // Some readers split on several marks at once, and they do honour quotes.
    { delimiter: style === 'COMMA' ? ',' : ';', quoted_match: /[;\t\r\n]|,(?!\d+$)/, record_delimiter: lineEnd },
  );

/** The byte-order mark makes a spreadsheet read accents as UTF-8. */
export const csvFile = (rows: Rows, style: CsvStyle, lineEnd?: string): string =>
  `\uFEFF${csvRows(rows, style, lineEnd)}`;
