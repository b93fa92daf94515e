import { badInput } from '@papayoo/guard';
import { CsvError, type Options, parse } from 'csv-parse/sync';

export const NAME_LIST_LIMITS = { characters: 50_000, rows: 1000 } as const;

export interface Row {
  /** Where it starts in the text, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export function tooLong(max: number, unit: string): Error {
  const message = `The list is too long. The limit is ${max} ${unit}. Copy only the names.`;
  return badInput('text', message, { limit: 'nameList', max });
}

/** A bullet, a box to tick, or a number with its mark. */
const LIST_MARK = /^(?:[-–—*•·▪◦☐☑✓✔✅]\s+|•|\d{1,3}\s*[.)°:–-]\s+|\d{1,3}[.)](?=\p{L}))/u;
const BRACKETED_ADDRESS = /<[^<>@\s]{1,64}@[^<>\s]{1,255}>/;

const tidy = (cell: string) =>
  cell
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\uFEFF]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(LIST_MARK, '');

/** Cells copied from a spreadsheet have tabs. Any other mark divides cells only if at least half of the lines have it. */
function delimiterOf(text: string): string {
  if (text.includes('\t')) return '\t';
  const lines = text
    .replace(/"[^"]*"/g, '"')
    .split('\n')
    .filter((line) => line.trim());
  const isCommon = (mark: string) => 2 * lines.filter((line) => line.includes(mark)).length >= lines.length;
  return [';', '|', ','].find(isCommon) ?? '\t';
}

/** Columns that were lined up with spaces, as in a PDF, get tabs between them. */
function withTabs(text: string): string {
  const lines = text.split('\n').map((line) => line.trim().replace(LIST_MARK, ''));
  const isLinedUp = !/[\t;,|]/.test(text) && lines.every((line) => line === '' || line.includes('  '));
  return isLinedUp ? lines.map((line) => line.replace(/ {2,}/g, '\t')).join('\n') : text;
}

/** In a typed list a quote may be part of a name, and one that is never closed must not swallow the lines after it. */
function parsed(text: string, quoting: Options = {}): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      ...quoting,
      delimiter: delimiterOf(text),
      record_delimiter: '\n',
      relax_column_count: true,
      skip_empty_lines: true,
      on_record(cells: string[], { lines }) {
        const line = lines - cells.join('').split('\n').length + 1;
        if (cells.some((cell) => cell.trim())) rows.push({ line, cells });
        if (rows.length > NAME_LIST_LIMITS.rows) throw tooLong(NAME_LIST_LIMITS.rows, 'rows');
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError) || quoting.quote === false) throw error;
    const isInsideCell = error.code === 'INVALID_OPENING_QUOTE' && !quoting.relax_quotes;
    return parsed(text, isInsideCell ? { relax_quotes: true } : { quote: false });
  }
}

/** A mail program quotes a name that it has written as "Family, Given". */
const unquoted = (name: string) => name.replace(/^"([^",]+), ([^",]+)"$/, '$2 $1').replace(/^(["'])(.*)\1$/, '$2');

/** The recipients of an e-mail, one to a row. What stands before each address is its name. */
const recipientsIn = (text: string): Row[] =>
  text.split('\n').flatMap((typed, index) =>
    typed
      .replace(/^\s*(to|cc|bcc|cci|à|a|pour)\s*:/i, '')
      .split(BRACKETED_ADDRESS)
      .flatMap((piece) => piece.split(/;|(?<=@\S{1,255}),/))
      .map((name) => ({ line: index + 1, cells: [unquoted(name.replace(/^[\s,]+/, '').trim())] })),
  );

/** The paste as a table, without its empty rows. */
export function tableOf(pasted: string): Row[] {
  if (pasted.length > NAME_LIST_LIMITS.characters) throw tooLong(NAME_LIST_LIMITS.characters, 'characters');
  const text = pasted
    .normalize('NFC')
    .replace(/\r\n?|\u2028/g, '\n')
    .replace(/^\uFEFF?(sep=.$)?/m, '');
  const rows = BRACKETED_ADDRESS.test(text) && !text.includes('\t') ? recipientsIn(text) : parsed(withTabs(text));
  return rows.map(({ line, cells }) => ({ line, cells: cells.map(tidy) })).filter(({ cells }) => cells.some(Boolean));
}
