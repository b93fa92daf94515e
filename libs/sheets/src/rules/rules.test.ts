import { describe, expect, it } from 'vitest';
import {
  checkSetup,
  contestedRounds as contested,
  countedRounds,
  dealerOf,
  decideSheet,
  evolveSheet,
  fillIn,
} from './index';
import { firstSeats, lineOf, nextPlayers, playedBySeat, seatsAfter, winnersOn } from './index';
import { isOver, newSheet, parsePoints, scoringCards, sum, totalOf, versionsOf } from './index';

const SETUP = {
  seatCount: 3,
  rounds: 2,
  endAtPoints: null,
  passing: 'LEFT',
  eightSeatDeck: 'WITHOUT_ONES',
  firstDealer: 3,
};
const entry = (id, round, points, more = {}) => ({
  type: 'RoundWritten',
  id,
  round,
  line: round,
  ...firstSeats(points.length),
  points,
  replaces: [],
  byOrganiser: false,
  ...more,
});
const cancel = (id, line, replaces, more = {}) => ({
  type: 'RoundCancelled',
  id,
  round: line,
  line,
  replaces,
  byOrganiser: false,
  ...more,
});
const totalsOf = (sheet) => sheet.columns.map((column) => totalOf(countedRounds(sheet), column));
const contestedRounds = (sheet) => contested(sheet).map(({ round }) => round);
const reseated = (sheet, seated) => evolveSheet(sheet, { type: 'SeatsChanged', ...seatsAfter(sheet, seated) });
const after = (sheet, ...entries) =>
  entries.reduce((each, next) => decideSheet(each, next).reduce(evolveSheet, each), sheet);
const given = (entries, setup = {}) => after(newSheet({ ...SETUP, ...setup }), ...entries);
const [A, B, C] = [
  [100, 100, 50],
  [90, 110, 50],
  [0, 0, 250],
];

describe('a score sheet', () => {
  it.each([
    [entry('x', 1, [100, 100, 43]), 'WRONG_TOTAL', /243, which is 7 too few/],
    [entry('x', 1, [100, 100, 62]), 'WRONG_TOTAL', /12 too many/],
    [entry('x', 1, [260, -10, 0]), 'BAD_POINTS', /Seat 2/],
    [entry('x', 1, [125, 125], { columns: [1, 2, 3] }), 'WRONG_SEAT_COUNT', /3 seats/],
    [entry('x', 1, [125, 125]), 'TABLE_SIZE', /not 2/],
    [entry('x', 1, A, { columns: [1, 2, 2] }), 'BAD_COLUMNS', /1 to 3/],
    [entry('x', 1, A, { columns: [1, 2, 4] }), 'BAD_COLUMNS', /1 to 3/],
    [cancel('x', 1, []), 'NO_SUCH_ROUND', /Round 1/],
    [entry('x', 2, A), 'ROUND_SKIPPED', /is 1, not 2/],
    [entry('x', 0, A), 'ROUND_SKIPPED', /is 1, not 0/],
  ])('refuses %j', (written, reason, message) => {
    expect(decideSheet(given([]), written)).toMatchObject({ reason, message: expect.stringMatching(message) });
  });

  it('wants 210 from eight players without the 7s', () => {
    const sheet = given([], { seatCount: 8, eightSeatDeck: 'WITHOUT_SEVENS' });
    expect(decideSheet(sheet, entry('x', 1, [250, 0, 0, 0, 0, 0, 0, 0])).details).toEqual({ total: 210, excess: 40 });
    expect([sum(scoringCards(true)), sum(scoringCards(false))]).toEqual([250, 210]);
  });

  it('keeps a corrected entry, and counts the correction', () => {
    const sheet = given([entry('a', 1, A), entry('b', 1, B, { replaces: ['a'] })]);
    expect([totalsOf(sheet), sheet.entries.length, contestedRounds(sheet)]).toEqual([B, 2, []]);
  });

  it('takes an entry once, however often it is sent', () => {
    const sheet = given([entry('a', 1, A), entry('b', 1, B, { replaces: ['a'] })]);
    expect(decideSheet(sheet, entry('a', 1, A))).toEqual([]);
    expect(decideSheet(sheet, entry('a', 1, C)).reason).toBe('ENTRY_ID_REUSED');
  });

  it('holds both versions of a round that two people wrote differently, until someone who saw both chooses', () => {
    const both = [entry('a', 1, A), entry('b', 1, B)];
    expect(versionsOf(given(both), 1).map(({ points }) => points)).toEqual([A, B]);
    expect(totalsOf(given(both))).toEqual(A);
    const settled = given([...both, entry('c', 1, B, { replaces: ['a', 'b'] })]);
    expect([totalsOf(settled), contestedRounds(settled)]).toEqual([B, []]);
    expect(contestedRounds(given([entry('a', 1, A), entry('b', 1, A)]))).toEqual([]);
  });

  it('lets only an organiser replace what an organiser wrote', () => {
    const sheet = given([
      entry('a', 1, A),
      entry('o', 1, B, { byOrganiser: true }),
      entry('c', 1, C, { replaces: ['a', 'o'] }),
    ]);
    expect([totalsOf(sheet), contestedRounds(sheet)]).toEqual([B, [1]]);
  });

  it('ends on rounds or on points, and can be played on', () => {
    const played = [entry('a', 1, A), entry('b', 2, C)];
    expect(decideSheet(given(played), entry('c', 3, A)).reason).toBe('SHEET_OVER');
    expect([300, 301].map((endAtPoints) => isOver(given(played, { rounds: null, endAtPoints })))).toEqual([
      true,
      false,
    ]);
    expect(isOver(given([...played, { type: 'EndChanged', id: 'e', rounds: 3, endAtPoints: null }]))).toBe(false);
  });

  it('stops counting at the round that a correction has made the last', () => {
    const sheet = given([entry('a', 1, A), entry('b', 2, B), entry('c', 1, C, { replaces: ['a'] })], {
      rounds: null,
      endAtPoints: 250,
    });
    expect([totalsOf(sheet), isOver(sheet), sheet.lines.length]).toEqual([C, true, 2]);
  });

  it('closes the gap of a cancelled round, takes a round that did not know of it, and can put it back', () => {
    const sheet = given([entry('a', 1, A), entry('b', 2, A), entry('c', 3, B), cancel('x', 2, ['b'])], { rounds: 9 });
    expect(countedRounds(sheet)).toMatchObject([
      { round: 1, points: A },
      { round: 2, points: B },
    ]);
    expect([1, 2, 3].map((round) => lineOf(sheet, round))).toEqual([1, 3, 4]);
    const later = after(sheet, entry('d', 4, C), entry('e', 2, A, { replaces: ['x'] }));
    expect(countedRounds(later).map(({ points }) => points)).toEqual([A, A, B, C]);
  });

  it("cancels neither a version that its writer had not seen, nor an organiser's", () => {
    expect(totalsOf(given([entry('a', 1, A), entry('b', 1, B), cancel('x', 1, ['a'])]))).toEqual(B);
    expect(decideSheet(given([entry('a', 1, A, { byOrganiser: true })]), cancel('x', 1, ['a'])).reason).toBe(
      'ORGANISER_DECIDES',
    );
  });

  it('goes on without someone who leaves, who cannot win by it', () => {
    const sheet = given([entry('a', 1, [100, 0, 100, 50]), entry('b', 2, A, { columns: [1, 3, 4] })], {
      seatCount: 4,
      rounds: 3,
    });
    expect([totalsOf(sheet), winnersOn(sheet), nextPlayers(sheet)]).toEqual([[200, 0, 200, 100], [4], [1, 3, 4]]);
    expect([A, [100, 0, 100, 50]].map((points) => playedBySeat(sheet, 3, points))).toEqual(
      Array(2).fill({ columns: [1, 3, 4], points: A }),
    );
  });

  it('gives a round that was written before a swap to the people that it names, and asks about it', () => {
    const sheet = after(reseated(given([]), [1, 4, 3]), entry('a', 1, A));
    expect([sheet.columns, totalsOf(sheet), contestedRounds(sheet), nextPlayers(sheet)]).toEqual([
      [1, 2, 4, 3],
      [100, 100, 0, 50],
      [1],
      [1, 4, 3],
    ]);
    expect(contestedRounds(after(sheet, entry('b', 1, A, { replaces: ['a'] })))).toEqual([]);
  });

  it('moves the deal to the left, past anyone who is not playing', () => {
    const played = [entry('a', 1, A), entry('b', 2, A), entry('c', 3, A)];
    const dealers = [0, 1, 2, 3].map((count) => dealerOf(given(played.slice(0, count), { rounds: 9 }), [1, 2, 3]));
    expect(dealers).toEqual([3, 1, 2, 3]);
    expect(dealerOf(given([entry('a', 1, [...A, 0])], { seatCount: 4 }), [1, 2, 3])).toBe(1);
  });

  it.each([
    { seatCount: 2 },
    { seatCount: 9 },
    { rounds: null },
    { rounds: 100 },
    { endAtPoints: 0 },
    { firstDealer: 4 },
  ])('cannot be opened with %j', (change) =>
    expect(checkSetup({ ...SETUP, ...change }).reason).toBe('BAD_SHEET_SETUP'),
  );
});

describe('typed points', () => {
  it.each([
    [' 40 ', 40],
    ['20+19 + 3', 42],
    ['20+', 20],
    ['４０', 40],
    ['', null],
    ['4 0', NaN],
    ['-5', NaN],
    ['1,5', NaN],
    ['1e2', NaN],
  ])('%j is %d', (typed, points) => expect(parsePoints(typed)).toBe(points));

  it.each([
    [[60, null, 40, 100], [60, 50, 40, 100], 0, true],
    [[250, null, null, null], [250, 0, 0, 0], 0, true],
    [[60, null, null, 100], [60, null, null, 100], -90, false],
    [[200, 60, 0, null], [200, 60, 0, null], 10, false],
    [[200, NaN, 0, null], [200, NaN, 0, null], -50, false],
  ])('%j is filled in as %j', (typed, points, excess, complete) => {
    expect(fillIn(typed, 250)).toEqual({ points, excess, complete });
  });
});
