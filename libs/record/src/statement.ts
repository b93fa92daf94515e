import { topRank } from '@papayoo/engine';
import { cardWords } from './cards';
import { undecorated } from './decoration';
import { excerpt, misread } from './fault';
import { basicKeyword, EXAMPLES, type Head, keywordNamed, parseHead } from './keyword';
import { withoutComment } from './name';
import { passingNamed, plain, plainValue } from './words';

/** One line of a record: `KEYWORD [NUMBER]: VALUE`. */
export interface Statement extends Head {
  readonly line: number;
  /** Without its comment, except for a seat, whose name may hold a #. */
  readonly value: string;
  readonly text: string;
}

export const badForm = ({ line, keyword, text }: Pick<Statement, 'line' | 'keyword' | 'text'>) =>
  misread(line, 'BAD_FORM', { text: excerpt(text), example: EXAMPLES[keyword] });

/** What a head means with this value after it, or null if the two do not go together. */
function settled(head: Head | null, value: string): Head | null {
  if (!head) return null;
  const { keyword, word, number, owner } = head;
  // "Passe" and "Écart" name the table's option, and with a seat they can only be that seat's écart.
  if (word === 'passe' && number) return { ...head, keyword: 'Pass' };
  if (keyword === 'Pass' && !number && !owner && passingNamed(plainValue(value)))
    return { ...head, keyword: 'Passing' };
  if (word === 'donne' && number && plain(value) === '') return { ...head, keyword: 'Round' };
  if (keyword === 'Round' && plain(value) !== '') return null;
  const numbered = ['Seat', 'Round', 'Hand', 'Pass'].includes(keyword);
  return keyword === 'Trick' || keyword === 'Scores' || numbered === Boolean(number || owner) ? head : null;
}

function withColon(text: string, line: number): Statement | null {
  const code = withoutComment(text);
  const colon = code.search(/[:：]/);
  const value = colon < 0 ? '' : code.slice(colon + 1);
  const head = settled(parseHead(plain(colon < 0 ? code : code.slice(0, colon))), value);
  // "Trick #10: …" would otherwise lose its cards to the comment.
  if (!head || (colon < 0 && head.keyword !== 'Round')) return null;
  return { ...head, line, value: head.keyword === 'Seat' ? text.slice(colon + 1) : value, text: code };
}

/** A line in the basic form, with a basic keyword and nothing around it. */
export function basicStatement(text: string, line: number): Statement | null {
  const word = /^([a-z]+) ?(?:n[°o]\.? ?)?\d*\.? ?(?::|$)/.exec(plain(withoutComment(text)))?.[1] ?? '';
  const statement = basicKeyword(word) ? withColon(text, line) : null;
  return statement?.keyword === 'Passing' && basicKeyword(word) === 'Pass' ? null : statement;
}

/** Whole sentences, and the line that each stands for. */
const SENTENCES: readonly (readonly [RegExp, string])[] = [
  [/^(?:sans |pas d['’]|aucun )[eé]\p{M}?carts?\.?$|^no pass(?:ing)?\.?$/iu, 'Passing: none'],
  [/^(\d+) (?:manches?|rounds?)\.?$/i, 'Rounds: $1'],
  [/^(?:partie )?en (\d+) (?:points|pts)\.?$|^(?:game |play )?to (\d+) points\.?$/i, 'End: $1$2'],
  [/^([^:]+) (?:donne|distribue|deals)\.?$/i, 'Dealer: $1'],
  [/^(?:manche|round)\s*:\s*(\d+)\.?$/i, 'Round $1'],
];

/** The colon is left out, or is a dash or an equals sign. The longest head that reads is the one meant. */
function withoutColon(code: string, line: number): Statement | null {
  const gaps = [...code.slice(0, 60).matchAll(/\s*[=–—]\s*|\s+-\s+|\s+/g)].slice(0, 4);
  const readings = gaps.flatMap(({ index, 0: gap }) => {
    const statement = withColon(`${code.slice(0, index)}:${code.slice(index + gap.length)}`, line);
    const unsure = gap.trim() === '' && (statement?.owner !== undefined || statement?.keyword === 'Players');
    return statement && !unsure ? [{ ...statement, text: code }] : [];
  });
  return readings.at(-1) ?? null;
}

const LIST_NUMBER = /^(\d{1,2})\s*(?:[.):/]|-\s)\s*/;

/** Payoos need no suit, but a line of numbers is taken for them only if it can be nothing else. */
function arePayoos(text: string): boolean {
  const { words, unread } = cardWords(text);
  return (
    unread === null && words.length > 1 && words.every(({ sign, rank }) => sign === '' && rank <= topRank('PAYOO'))
  );
}

/** Cards with no keyword are a trick, and a list's number is the trick's. */
function bareTrick(code: string, line: number): Statement | null {
  const [prefix = '', digits = ''] = LIST_NUMBER.exec(code) ?? [];
  const mark = prefix.slice(digits.length).trim();
  // In `5/4/12/9`, the 5 is a card like the others.
  const isListed = !(mark !== '' && code.slice(prefix.length, -1).includes(mark) && arePayoos(code));
  const [number, value] = isListed ? [Number(digits), code.slice(prefix.length)] : [0, code];
  const isTrick = cardWords(value).words.some(({ sign }) => sign !== '') || arePayoos(value);
  return isTrick ? { keyword: 'Trick', word: '', number, line, value, text: code } : null;
}

/** A line in any form that has one meaning. */
export function anyStatement(written: string, line: number): Statement | null {
  const text = undecorated(written);
  const code = withoutComment(text).trim();
  const sentence = SENTENCES.find(([pattern]) => pattern.test(code));
  return (
    basicStatement(written, line) ??
    withColon(text, line) ??
    withColon(text.replace(LIST_NUMBER, ''), line) ??
    (sentence ? withColon(code.replace(...sentence), line) : null) ??
    (/[:：]/.test(code) ? null : withoutColon(code, line)) ??
    bareTrick(code, line) ??
    // A chat's sender, with no time.
    withColon(text.replace(/^[^:]{1,40}:\s*/, ''), line)
  );
}

export function unreadable(code: string, line: number) {
  if (/[\0\uFFFD]/.test(code)) return misread(line, 'NOT_TEXT', {});
  const keyword = keywordNamed(/^[a-z]+/.exec(plain(undecorated(code)))?.[0] ?? '');
  return keyword ? badForm({ line, keyword, text: code }) : misread(line, 'UNKNOWN_LINE', { text: excerpt(code) });
}

export const listedName = (text: string): string => undecorated(text).replace(LIST_NUMBER, '');
