import { simulate } from '@papayoo/engine/testing';
import { expect, test } from 'vitest';
import { parseRecord } from './read';
import { MAX_RECORD_BYTES } from './record';
import { SAMPLE } from './testing/sample';
import { makeRecord } from './write';

const swap = (from, to, text = SAMPLE) => text.replace(from, to);
const recordOf = (setup) => makeRecord(simulate({ seed: 1, setup }).events, Array(setup.seatCount).fill('A'));
const SEVENS = recordOf({ seatCount: 8, eightSeatDeck: 'WITHOUT_SEVENS', passing: 'NONE' });
const TRICKS_ALONE = recordOf({ seatCount: 6, passing: 'NONE' }).replace(/Hand.*\n/g, '');
const TWO_ROUNDS = swap('Rounds: 1', 'Rounds: 2');

test.each([
  ['NO_SEATS', 1, ''],
  ['NO_SEATS', 1, '{ "format": "papayoo-evidence" }'],
  ['NOT_TEXT', 1, Buffer.from([0x50, 0x4b, 3, 4, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8])],
  ['BAD_ENCODING', 7, Buffer.concat([Buffer.from(SAMPLE.slice(0, SAMPLE.indexOf('Passing'))), Buffer.from([0xe9])])],
  ['LINE_TOO_LONG', 25, swap('Trick:', `Trick:${' S1'.repeat(400)}`)],
  ['UNKNOWN_LINE', 25, swap('Trick:', 'Tirck:')],
  ['UNKNOWN_LINE', 36, `${SAMPLE}Sent from my phone`],
  ['BAD_FORM', 12, swap('Hand 1:', 'Hand:')],
  ['UNKNOWN_PLAYER', 11, swap('Dealer: 1', 'Dealer: Zed')],
  ['BAD_FORM', 34, swap('Trick: P6', 'Trick #10: P6')],
  ['REPEATED_LINE', 2, swap('Seat 2', 'Seat 1')],
  ['REPEATED_LINE', 25, swap('Die: C', 'Die: C\nDie: S')],
  ['HEADER_IN_ROUND', 36, SAMPLE + SAMPLE],
  ['OUTSIDE_ROUND', 1, `Trick: S1\n${SAMPLE}`],
  ['AFTER_TRICK', 36, `${TWO_ROUNDS}Dealer: 2`],
  ['BAD_NAME', 1, swap('Zoé', '# nobody')],
  ['BAD_NAME', 1, swap('Zoé', 'Zo\u001B[2J')],
  ['UNCLOSED_QUOTE', 1, swap('Zoé', '"Zoé')],
  ['MISSING_SEAT', 6, swap('Seat 6', 'Seat 7')],
  ['SEAT_COUNT', 2, 'Seat 1: A\nSeat 2: B'],
  ['NO_SUCH_SEAT', 17, swap('Hand 6', 'Hand 7')],
  ['BAD_PASSING', 7, swap('left', 'right')],
  ['BAD_ROUNDS', 8, swap('Rounds: 1', 'Rounds: 33')],
  ['BAD_REMOVED', 11, swap('sevens', 'twos', SEVENS)],
  ['REMOVED_NEEDS_EIGHT', 8, swap('Rounds: 1', 'Removed: sevens')],
  ['ROUND_NUMBER', 10, swap('Round 1', 'Round 2')],
  ['TOO_MANY_ROUNDS', 36, `${SAMPLE}Round 2`],
  ['ROUND_INCOMPLETE', 35, `${swap(/Trick: P6.*\n/, '', TWO_ROUNDS)}Round 2`],
  ['MISSING_DEALER', 10, swap('Dealer: 1\n', '')],
  ['WRONG_DEALER', 37, `${TWO_ROUNDS}Round 2\nDealer: 3`],
  ['BAD_CARD', 12, swap('S4', 'S11')],
  ['AMBIGUOUS_CARD', 12, swap('S4', '4T')],
  ['REMOVED_CARD', 15, swap(/Hand 1: \w+/, 'Hand 1: S7', SEVENS)],
  ['REPEATED_CARD', 13, swap('H5', 'S4')],
  ['REPEATED_CARD', 18, swap('S4 S8 H3', 'S4 S8 S8')],
  ['REPEATED_CARD', 26, swap('Trick: S9', 'Trick: P20')],
  ['HAND_SIZE', 12, swap('S4 ', '')],
  ['MISSING_HAND', 17, swap(/Hand 3.*\n/, '')],
  ['MISSING_HAND', 12, swap(/Hand.*\n/g, '')],
  ['HANDS_NEEDED', 21, swap(/Trick.*\n#/, '#', TRICKS_ALONE)],
  ['NO_PASSING', 18, swap('left', 'none')],
  ['PASS_SIZE', 18, swap('S4 S8 H3', 'S4 S8')],
  ['PASS_NOT_HELD', 18, swap('S4 S8 H3', 'S4 S8 P20')],
  ['MISSING_PASS', 23, swap(/Pass 3.*\n/, '')],
  ['BAD_DIE', 24, swap('Die: C', 'Die: P')],
  ['AMBIGUOUS_DIE', 24, swap('Die: C', 'Dé : C')],
  ['AMBIGUOUS_DIE', 24, swap('Die: C', 'de: p')],
  ['MISSING_DIE', 24, swap('Die: C\n', '')],
  ['NO_DIE', 23, swap('Trick', 'Die: S\nTrick', SEVENS)],
  ['TRICK_NUMBER', 25, swap('Trick:', 'Trick 2:')],
  ['TRICK_SIZE', 25, swap(' P20 P14\n', ' P20\n')],
  ['TRICK_SIZE', 25, swap(' P20 P14\n', ' P20 P14 S9\n')],
  ['TRICK_SIZE', 34, swap('Trick: P6', 'Trick: # P6')],
  ['TOO_MANY_TRICKS', 36, `${SAMPLE}Trick: S1`],
  ['TOO_MANY_TRICKS', 36, SAMPLE + 'Trick: S1\n'.repeat(9000)],
  [
    'TOO_MANY_ROUNDS',
    36,
    `Seat 1: A\nSeat 2: B\nSeat 3: C\n${Array.from({ length: 99 }, (_, at) => `Round ${at + 1}\n`).join('')}`,
  ],
  ['UNKNOWN_LINE', 201, 'Once upon a time\n'.repeat(9000) + SAMPLE],
  ['NOT_HELD', 25, swap('P1 P18 P13', 'P18 P1 P13')],
  ['MUST_FOLLOW', 25, swap('P1 P18 P13', 'P1 H9 P13')],
])('%s is reported at line %i, with a cause and a remedy', (code, line, input) => {
  const message = expect.stringMatching(`^line ${line}: .+\\. [A-Z].+\\.$`);
  expect(parseRecord(input).fault).toMatchObject({ code, line, message });
});

test('a revoke names the seat, the card, the suit held and what could have been played', () => {
  expect(parseRecord(swap('Trick: S9 S1 P7 S4', 'Trick: S9 S1 P7 H9')).fault).toEqual({
    code: 'MUST_FOLLOW',
    line: 26,
    facts: { seat: 2, card: 'H9', suit: 'SPADES', playable: ['S4', 'S8'] },
    message: 'line 26: seat 2 plays H9 but holds spades and must follow. It could play S4 S8.',
  });
});

test('a quoted piece of the record is short and holds nothing that a terminal obeys', () => {
  expect(parseRecord(`${SAMPLE}\u001B[2J${'x'.repeat(500)}`).fault.facts).toEqual({ text: `?[2J${'x'.repeat(36)}…` });
});

test('the size limit counts bytes, and lets the last one in', () => {
  const padded = (extra) => `${SAMPLE}#${'x'.repeat(MAX_RECORD_BYTES - Buffer.byteLength(SAMPLE) - 1 + extra)}`;
  expect(parseRecord(padded(0)).ok).toBe(true);
  expect(parseRecord(padded(1)).fault).toMatchObject({ code: 'TOO_LARGE', line: null });
  expect(parseRecord(Buffer.from(padded(1))).fault.code).toBe('TOO_LARGE');
});

test.each([' ', '"', '" ', '\u0301\u0316', '\n', ':', 'Trick: S1\n', '9', '\\'])(
  'a megabyte of %j is read to a verdict, wherever it stands',
  (piece) => {
    const filler = piece.repeat(990_000 / Buffer.byteLength(piece));
    for (const text of [filler + SAMPLE, swap('Zoé', `"a${filler}b`), swap('P1 P18', `P1${filler}P18`)]) {
      const reading = parseRecord(text);
      expect(reading.ok || reading.fault.line > 0).toBe(true);
    }
  },
);
