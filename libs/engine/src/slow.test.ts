import { describe, expect, test } from 'vitest';
import { create } from './decide';
import { ratedFaultsOf } from './rated';
import { deadlineOf } from './state';
import { ARRANGED, setupOf, START } from './testing';
import { after, dealt, firstMove, joinBot, lobby, playedUntil, when } from './testing/scenario';

const DAY = 86_400;
const slow = dealt({ passing: 'NONE', turnSeconds: DAY, visibility: 'UNLISTED' });
const putAside = (seat) => ({ type: 'PutAside', seat });
const handOver = (seat, absent) => ({ type: 'ReplaceAbsent', seat, absent });

/** The clock plays seat 1's next card, and the others play on until its turn comes again. */
function missed(state) {
  return playedUntil(after(state, firstMove(state, 'CLOCK')), ({ turn }) => turn === 1);
}

describe('a slow table', () => {
  test.each([
    [true, { turnSeconds: 7 * DAY }],
    [false, { turnSeconds: 7 * DAY + 1 }],
    [false, { turnSeconds: 601, rules: 3 }],
    [false, { turnSeconds: 601, ...ARRANGED }],
  ])('can be created (%s) with %o', (isAllowed, setup) => {
    expect(create(setupOf(setup), START).ok).toBe(isAllowed);
  });

  test('cannot be rated', () => {
    const faultsAt = (turnSeconds) => ratedFaultsOf(setupOf({ rated: true, turnSeconds })).map(({ reason }) => reason);
    expect([600, 601].map(faultsAt)).toEqual([[], ['RATED_NEEDS_CLOCK']]);
  });

  test('has its clock play one card at a time, and never seats a stand-in by itself', () => {
    const state = missed(missed(missed(slow)));
    expect(state.seats[0]).toMatchObject({ misses: 3, standIn: null });
    expect(deadlineOf(state)).toBe(START + DAY * 1000);
  });

  test('lets another player hand over a seat whose time has run out twice in a row', () => {
    const twice = missed(missed(slow));
    expect(when(missed(slow), handOver(2, 1), 30 * DAY * 1000).code).toBe('WRONG_PHASE');
    expect(when(twice, handOver(1, 1)).code).toBe('WRONG_PHASE');
    expect(when(after(twice, firstMove(twice)), handOver(2, 1)).code).toBe('WRONG_PHASE');
    expect(when(twice, handOver(2, 1))).toEqual([
      { type: 'StandInSeated', seat: 1, reason: 'ABSENT', bySeat: 2, actor: 'PLAYER' },
    ]);
  });

  test('forgives the misses of whoever takes it up again', () => {
    const aside = after(missed(slow), putAside(null));
    const missesAfter = (seat) => after(aside, { type: 'Resume', seat }).seats[0].misses;
    expect([1, 2].map(missesAfter)).toEqual([0, 1]);
  });
});

describe('putting a table aside', () => {
  test('takes one player or the server, and stops the clock', () => {
    expect([2, null].map((seat) => when(slow, putAside(seat)))).toEqual([
      [
        { type: 'TablePutAside', bySeat: 2, actor: 'PLAYER' },
        { type: 'GamePaused', round: 1, actor: 'PLAYER' },
      ],
      [
        { type: 'TablePutAside', bySeat: null, actor: 'SERVER' },
        { type: 'GamePaused', round: 1, actor: 'SERVER' },
      ],
    ]);
    expect(deadlineOf(after(slow, putAside(2)))).toBeNull();
  });

  const among = (setup) => dealt({ passing: 'NONE', visibility: 'UNLISTED', ...setup });
  test.each([
    ['friends with no clock', among({}), 1, undefined],
    ['a public slow table', among({ visibility: 'PUBLIC', turnSeconds: DAY }), 2, undefined],
    ['a public slow table, on one’s own turn', among({ visibility: 'PUBLIC', turnSeconds: DAY }), 1, 'WRONG_PHASE'],
    ['a public live table', among({ visibility: 'PUBLIC' }), 1, 'FORBIDDEN'],
    ['a rated table', among({ rated: true, turnSeconds: 30, rules: 4, deals: { from: 'RECORD' } }), 1, 'FORBIDDEN'],
    ['an older edition', among({ rules: 3 }), 1, 'FORBIDDEN'],
    ['one person and bots', after(lobby({ visibility: 'UNLISTED' }), joinBot('b1'), joinBot('b2')), 1, 'FORBIDDEN'],
    ['a lobby', lobby({ turnSeconds: DAY }), 1, 'WRONG_PHASE'],
    ['a table that is aside already', after(slow, putAside(1)), 2, 'WRONG_PHASE'],
    ['a seat that was left', after(slow, { type: 'Leave', seat: 2 }), 2, 'WRONG_PHASE'],
  ])('is judged for %s', (_, state, seat, code) => {
    expect(when(state, putAside(seat)).code).toBe(code);
  });
});
