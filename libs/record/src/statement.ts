import { excerpt, misread } from './fault';
import { withoutComment } from './name';
import { lexicon, plain } from './words';

const EXAMPLES = {
  Seat: 'Seat 1: Renard',
  Passing: 'Passing: left',
  Rounds: 'Rounds: 4',
  Removed: 'Removed: ones',
  Round: 'Round 1',
  Dealer: 'Dealer: 3',
  Hand: 'Hand 1: S3 S4 H5',
  Pass: 'Pass 1: H5 H6 C5',
  Die: 'Die: spades',
  Trick: 'Trick: D9 D4 D5',
} as const;
export type Keyword = keyof typeof EXAMPLES;

const keywordNamed = lexicon<Keyword>({
  Seat: 'seat|player|joueur|joueuse|siege',
  Passing: 'passing|passe',
  Rounds: 'rounds|manches',
  Removed: 'removed|retire|retires|retirees',
  Round: 'round|manche',
  Dealer: 'dealer|donneur|donneuse',
  Hand: 'hand|main',
  Pass: 'pass|ecart',
  Die: 'die|dice|de',
  Trick: 'trick|pli',
});

/** One line of a record: `KEYWORD [NUMBER]: VALUE`. */
export interface Statement {
  readonly line: number;
  readonly keyword: Keyword;
  /** The keyword as it was spelled, in plain form. */
  readonly word: string;
  /** 0 where there is none. */
  readonly number: number;
  /** Without its comment, except for a seat, whose name may hold a #. */
  readonly value: string;
  readonly text: string;
}

/** Far above any real line. Normalising a long run of accents takes quadratic time, so nothing longer is looked at. */
const LONGEST_LINE = 1000;
/** Any long text would pass for a title, and reading all of one would hold a server up. */
const LONGEST_TITLE = 200;

export const badForm = ({ line, keyword, text }: Pick<Statement, 'line' | 'keyword' | 'text'>) =>
  misread(line, 'BAD_FORM', { text: excerpt(text), example: EXAMPLES[keyword] });

function statementOf(text: string, line: number): Statement | null {
  const code = withoutComment(text);
  const colon = code.search(/[:：]/);
  const head = /^([a-z]+) ?(?:n[°o]\.? ?)?(\d{1,6})?\.?$/.exec(plain(colon < 0 ? code : code.slice(0, colon)));
  const [, word = '', digits] = head ?? [];
  const named = keywordNamed(word);
  if (!named) return null;
  // In French "Passe" names the table's option, and with a seat's number it can only be that seat's écart.
  const keyword = word === 'passe' && digits ? 'Pass' : named;
  const value = colon < 0 ? '' : (keyword === 'Seat' ? text : code).slice(colon + 1);
  const numbered = ['Seat', 'Round', 'Hand', 'Pass'].includes(keyword);
  const numberFits = digits === undefined ? !numbered : Number(digits) > 0 && (numbered || keyword === 'Trick');
  const valueFits = keyword === 'Round' ? plain(value) === '' : colon >= 0;
  return numberFits && valueFits ? { line, keyword, word, number: Number(digits ?? 0), value, text: code } : null;
}

function unreadable(code: string, line: number) {
  if (/[\0\uFFFD]/.test(code)) return misread(line, 'NOT_TEXT', {});
  const keyword = keywordNamed(/^[a-z]+/.exec(plain(code))?.[0] ?? '');
  return keyword ? badForm({ line, keyword, text: code }) : misread(line, 'UNKNOWN_LINE', { text: excerpt(code) });
}

/** Above the seats, "Round 3" is a title, as of a tournament's third game, and "Seat 1 Renard" is a mistake. */
const isTitle = (code: string, statement: Statement | null) =>
  statement ? statement.keyword === 'Round' : keywordNamed(/^([a-z]+) ?\d/.exec(plain(code))?.[1] ?? '') !== 'Seat';

/** Every line but the blank ones, the comments and the title above the first seat. */
export function* statementsOf(text: string): Generator<Statement> {
  let seated = false;
  let titleLines = 0;
  // Old editors end a file with Ctrl-Z.
  const lines = (text.endsWith('\u001A') ? text.slice(0, -1) : text).split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  for (const [index, whole] of lines.entries()) {
    const line = index + 1;
    const trimmed = whole.replace(/^[\s\p{Cf}]+/u, '').trimEnd();
    const code = withoutComment(trimmed);
    if (code === '') continue;
    if (code.includes('\0')) throw misread(line, 'NOT_TEXT', {});
    const statement = statementOf(trimmed.slice(0, LONGEST_LINE), line);
    if (!seated && isTitle(code.slice(0, LONGEST_LINE), statement) && titleLines++ < LONGEST_TITLE) continue;
    if (code.length > LONGEST_LINE) throw misread(line, 'LINE_TOO_LONG', {});
    if (!statement) throw unreadable(code, line);
    seated ||= statement.keyword === 'Seat';
    yield statement;
  }
}
