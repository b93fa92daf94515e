import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseRecord } from './read';
import { SAMPLE } from './testing/sample';
import { makeRecord } from './write';

function rewritten(input) {
  const reading = parseRecord(input);
  return reading.ok ? makeRecord(reading.events, reading.names) : reading.fault.message;
}

const cards = (write) => SAMPLE.replace(/\b([SHDCP])(\d+)\b/g, (_, suit, rank) => write(suit, rank));
const symbols = (signs, after = '') =>
  cards((suit, rank) => (suit === 'P' ? `P${rank}` : rank + signs['SHDC'.indexOf(suit)] + after));
const separated = (by) => SAMPLE.replace(/(?<=[SHDCP]\d+) (?=[SHDCP]\d)/g, by);
const keywords = (change) => SAMPLE.replace(/^(Seat \d|(?!Seat).*)/gm, change);
const numbered = (write, count = 0) => SAMPLE.replaceAll('Trick', () => write(++count));
const replaced = (words) => SAMPLE.replace(new RegExp(Object.keys(words).join('|'), 'g'), (word) => words[word]);
const FRENCH = replaced({
  Seat: 'Joueur',
  'Passing: left': 'Passe : gauche',
  Rounds: 'Manches',
  Round: 'Manche',
  Dealer: 'Donneur',
  Hand: 'Main',
  Pass: 'Écart',
  'Die: C': 'Dé : trèfle',
  Trick: 'Pli',
});
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each(['1 18 13 16 20 14', '1, 18, 13, 16, 20, 14', '1/18/13/16/20/14', '1. 1 18 13 16 20 14'])(
  'a trick of Payoos is read from the bare numbers %s',
  (bare) => {
    expect(SAMPLE).toContain('Trick: P1 P18 P13 P16 P20 P14');
    expect(rewritten(SAMPLE.replace('Trick: P1 P18 P13 P16 P20 P14', bare))).toBe(rewritten(SAMPLE));
  },
);

test.each(['12', '40 0 210', '25/12/2026'])('the line %s is not taken for Payoos', (line) => {
  expect(parseRecord(`${SAMPLE}\n${line}`).fault.code).toBe('UNKNOWN_LINE');
});

describe('the same game is read from a record with', () => {
  test.each(
    Object.entries({
      'nothing changed': SAMPLE,
      'lower case': keywords((text) => text.toLowerCase()),
      'upper case': keywords((text) => text.toUpperCase()),
      'ranks first': cards((suit, rank) => rank + suit),
      'symbols first': cards((suit, rank) => '♠♥♦♣P'['SHDCP'.indexOf(suit)] + rank),
      'emoji suits': symbols('♠❤♦♣', '\uFE0F'),
      'hollow suits': symbols('♤♡♢♧'),
      'full-width cards and colons': cards((suit, rank) =>
        (suit + rank).replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
      ).replaceAll(':', '：'),
      commas: separated(', '),
      semicolons: separated(' ;'),
      tabs: separated('\t'),
      'no-break spaces': SAMPLE.replaceAll(' ', '\u00A0').replaceAll(':', '\u202F:'),
      'invisible signs': separated('\u200B \u200E').replace(/^/gm, '\u200E'),
      'full stops': SAMPLE.replace(/^(Trick|Dealer|Die|Passing|Rounds).*/gm, '$&.'),
      'no spaces around colons': SAMPLE.replaceAll(': ', ':').replace(/(Hand|Round) /g, '$1'),
      'numbered tricks': numbered((count) => `Trick ${count}`),
      'French numbering': numbered((count) => `Pli n°${count} `),
      'indentation and blank lines': SAMPLE.replaceAll('\n', ' \t\n\n \t'),
      comments: SAMPLE.replaceAll('\n', ' # Trick: S1\n#\n'),
      'a title': `Tuesday: the final\nRound 3\nMain event\n=====\n${SAMPLE}`,
      'options above the seats': `Passing: left\n${SAMPLE.replace('Passing: left\n', '')}`,
      'no options': SAMPLE.replace('Passing: left\nRounds: 1\n', ''),
      'passes and hands in another order': SAMPLE.replace(/(Hand 1.*\n)([^]*?)(Pass 1.*\n)([^]*?)(?=Die)/, '$2$1$4$3'),
      'a colon after Round': SAMPLE.replace('Round 1', 'Round 1:'),
      CRLF: SAMPLE.replaceAll('\n', '\r\n'),
      'CR alone, and no last line break': SAMPLE.trim().replaceAll('\n', '\r'),
      'straight quotes': SAMPLE.replace('Jean Luc', '"Jean Luc" # late'),
      'curly quotes': SAMPLE.replace('Jean Luc', '“Jean Luc”').replace('Lynx', '"Lynx”').replace('Hibou', '« Hibou »'),
      'French keywords': FRENCH,
      'French with no accents': FRENCH.replaceAll('Écart', 'ecart').replace('Dé : trèfle', 'de: TREFLE'),
      'decomposed accents': FRENCH.normalize('NFD'),
      '"Passe" for an écart': FRENCH.replaceAll('Écart', 'Passe'),
      'a byte-order mark': `\uFEFF${SAMPLE}`,
      'UTF-8 bytes and a mark': Buffer.from(`\uFEFF${FRENCH}`),
      'UTF-16': utf16(`\uFEFF${FRENCH}`),
      'UTF-16, big-endian': utf16(`\uFEFF${FRENCH}`).swap16(),
    }),
  )('%s', (_, input) => {
    expect(rewritten(input)).toBe(SAMPLE);
  });
});

test.each([
  ['Die: s', 'S'],
  ['Die: Spades', 'S'],
  ['Die: pique', 'S'],
  ['Dé : cœur', 'H'],
  ['De: COEURS', 'H'],
  ['Dé : ♥️', 'H'],
  ['Dé : carreau', 'D'],
  ['Dé : diamonds', 'D'],
  ['Dé : D', 'D'],
  ['Die: c', 'C'],
  ['Dé : ♣', 'C'],
])('"%s" rolls %s', (line, letter) => {
  expect(rewritten(SAMPLE.replace('Die: C', line))).toContain(`\nDie: ${letter}\n`);
});

test.each([
  ['No#1', 'No#1'],
  ['"No #1"', 'No #1'],
  ['"#1" # the best', '#1'],
  ['Jo "Ace" Li', 'Jo "Ace" Li'],
  ['"\\"Ace\\" Li"', '"Ace" Li'],
  ['"Jo  Li"', 'Jo  Li'],
  ['a: b \\ c', 'a: b \\ c'],
  ['O’Neil', 'O’Neil'],
  ['لاعب 山田 👩‍👩‍👧', 'لاعب 山田 👩‍👩‍👧'],
])('the name written %s is %s, and is written so again', (written, name) => {
  const text = SAMPLE.replace('Zoé', written);
  expect(parseRecord(text).names[0]).toBe(name);
  expect(rewritten(text)).toBe(text.replace(' # the best', ''));
});

test('the example in the manual is read', () => {
  const [, example] = /```text\r?\n([^`]*)/.exec(
    readFileSync(new URL('../../../docs/records.md', import.meta.url), 'utf8'),
  );
  expect(parseRecord(example)).toMatchObject({ names: { 2: 'No #3' }, state: { trick: { length: 3 } } });
});
