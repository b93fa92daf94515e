import { foldName } from '@papayoo/accounts';
import { badInput, cleanLine, Refused } from '@papayoo/guard';
import { parse } from 'csv-parse/sync';

export const NAME_LIST_LENGTH = 50_000;

export type LineOutcome = 'NAME' | 'HEADING' | 'REPEATED' | 'TOO_LONG' | 'UNREADABLE';

/** What was made of one line, so that the organiser sees it before anyone is entered. */
export interface ListedName {
  readonly line: number;
  readonly text: string;
  readonly outcome: LineOutcome;
}

const plain = (text: string) =>
  foldName(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const GIVEN = /^(prenoms?|first ?names?|given names?|forenames?)$/;
const NAMED =
  /^(noms?( de famille| complet| du joueur|( et)? prenoms?)?|prenom( et)? nom|(last ?|sur|family |full |player )?names?|joueu(r|se)s?|players?|participante?s?|inscrite?s?|entrants?)$/;
const NICKNAME = /^(pseudos?|nicknames?)$/;
/** A bullet, or a number with its mark. */
const LIST_MARK = /^(?:[-–—*•·▪◦]\s+|•|\d{1,3}\s*[.)°:–-]\s+|\d{1,3}[.)](?=\p{L}))/u;
/** A spreadsheet's cell, which may hold line breaks. */
const QUOTED_CELL = /(?<=^|[\t;,])"(?:[^"]|""){0,500}"(?=$|[\t;,])/gm;
/** Numbers, dates, telephone numbers and e-mail addresses. */
const isDetail = (cell: string) => !/[\p{L}\p{So}]/u.test(cell) || /\S@\S+\.\S/.test(cell);

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

function rowsOf(text: string, delimiter: string): Row[] {
  const options = { delimiter, relax_quotes: true, skip_records_with_error: true };
  // Line by line, so that a stray quote spoils its own line and no other.
  return text
    .replace(/\r\n?|\u2028/g, '\n')
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '))
    .split('\n')
    .flatMap((typed, index) => {
      const [cells = typed.split(delimiter)] = typed.includes('"') ? parse(typed, options) : [];
      const tidy = cells.map((cell) =>
        cell
          .replace(/[\u200B\u200E\u200F\u202A-\u202E]/g, '')
          .replace(/\s+/g, ' ')
          .trim(),
      );
      return tidy.some(Boolean) && !/^sep=.$/.test(typed) ? [{ line: index + 1, cells: tidy }] : [];
    });
}

/** The columns that a heading row names, the given name first. None if it is no heading. */
function nameColumns({ cells }: Row): number[] {
  const columns = (...words: RegExp[]) =>
    words.map((word) => cells.findIndex((cell) => word.test(plain(cell)))).filter((at) => at >= 0);
  const named = columns(GIVEN, NAMED);
  return named.length > 0 ? named : columns(NICKNAME);
}

function namesIn(text: string): ListedName[] {
  const delimiter = ['\t', ';'].find((mark) => text.includes(mark)) ?? ',';
  const rows = rowsOf(text, delimiter);
  const listed = (line: number, cells: readonly string[], outcome: LineOutcome = 'NAME'): ListedName => ({
    line,
    text: cells.filter(Boolean).join(' '),
    outcome,
  });
  const words = ({ cells }: Row) => cells.map((cell) => cell.replace(LIST_MARK, '')).filter((cell) => !isDetail(cell));
  // A title may stand above the heading, and may itself be a word such as "Players".
  const width = ({ cells }: Row) => cells.filter(Boolean).length;
  const [heading] = rows
    .slice(0, 6)
    .filter((row) => nameColumns(row).length > 0)
    .sort((a, b) => width(b) - width(a));
  // A spreadsheet's rows are all as wide, and it puts no space after a comma.
  const typedAcross =
    rows.length === 1 || (delimiter !== '\t' && text.includes(`${delimiter} `) && new Set(rows.map(width)).size > 1);
  const columns = heading && nameColumns(heading);
  return rows.flatMap((row) => {
    const { line, cells } = row;
    const isHeading = heading && (line <= heading.line || cells.join() === heading.cells.join());
    if (isHeading || (width(row) === 1 && (cells[0]?.endsWith(':') || cells[0]?.startsWith('# '))))
      return listed(line, cells, 'HEADING');
    const name = words({
      line,
      cells: columns && heading.cells.length > 1 ? columns.map((at) => cells[at] ?? '') : cells,
    });
    if (name.length === 0) return listed(line, cells, 'UNREADABLE');
    return typedAcross && !(heading && width(heading) > 1)
      ? name.map((each) => listed(line, [each]))
      : listed(line, name);
  });
}

/**
 * Reads names typed one on each line or across one line, or cells copied from a spreadsheet. A heading picks the columns.
 * Without one, the cells of a row that hold words make one name.
 */
export function readNameList(text: string, entered: readonly string[] = []): ListedName[] {
  if (text.length > NAME_LIST_LENGTH) {
    const message = `The list is too long. The limit is ${NAME_LIST_LENGTH} characters. Copy only the columns of names.`;
    throw badInput('text', message, { limit: 'nameList', max: NAME_LIST_LENGTH });
  }
  const seen = new Set(entered.map(foldName));
  return namesIn(text.replace(/^\uFEFF/, '').normalize('NFC')).map((name) => {
    if (name.outcome !== 'NAME') return name;
    if (name.text.includes('\uFFFD')) return { ...name, outcome: 'UNREADABLE' };
    try {
      cleanLine('name', name.text);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { ...name, outcome: 'max' in error.details ? 'TOO_LONG' : 'UNREADABLE' };
    }
    const repeated = seen.has(foldName(name.text));
    seen.add(foldName(name.text));
    return repeated ? { ...name, outcome: 'REPEATED' } : name;
  });
}
