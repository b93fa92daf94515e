import { describe, expect, test } from 'vitest';
import { create, decide } from './decide';
import { SECRET, setupOf, START } from './testing';
import { after, cards, dealt, join, joinBot, lobby, STACKED, when } from './testing/scenario';

const DIGEST = 'd1'.repeat(32);
const addEntropy = (seat) => ({ type: 'AddEntropy', seat, digest: DIGEST });
const leave = (seat) => ({ type: 'Leave', seat });
const remove = (seat) => ({ type: 'RemovePlayer', seat });
const start = (rounds = null) => ({ type: 'StartEarly', rounds });
const CANCEL = { type: 'Cancel' };
const CANCELLED = { type: 'GameAbandoned', reason: 'CANCELLED', secret: SECRET, actor: 'PLAYER' };
const FIRST_DEAL = {
  type: 'CardsDealt',
  round: 1,
  dealer: 1,
  passOffset: 1,
  hands: [
    cards('S1 S4 S7 S10 H3 H6 H9 D2 D5 D8 C1 C4 C7 C10 P3 P6 P9 P12 P15 P18'),
    cards('S2 S5 S8 H1 H4 H7 H10 D3 D6 D9 C2 C5 C8 P1 P4 P7 P10 P13 P16 P19'),
    cards('S3 S6 S9 H2 H5 H8 D1 D4 D7 D10 C3 C6 C9 P2 P5 P8 P11 P14 P17 P20'),
  ],
  actor: 'SERVER',
};
const two = after(lobby(), join('p2'));

describe('creating', () => {
  test.each([
    ['p1', 'PLAYER'],
    [null, 'SERVER'],
  ])('by %s records the setup as the %s, and seats nobody', (creator, actor) => {
    const { events, state } = create(setupOf({ creator }), START);
    expect(events).toEqual([{ type: 'GameCreated', ...setupOf({ creator }), seq: 1, at: START, actor }]);
    expect(state.seats.map(({ playerId }) => playerId)).toEqual([null, null, null, null]);
  });

  test.each([
    ['seatCount', [3, 8], [2, 9, 3.5, NaN]],
    ['rounds', [1, 32], [0, 33]],
    ['turnSeconds', [5, 604_800], [4, 604_801]],
  ])('takes %s from %j', (name, [min, max], refused) => {
    for (const value of [min, max]) expect(create(setupOf({ [name]: value }), START).ok).toBe(true);
    for (const value of refused) {
      const message = `${name} must be a whole number from ${min} to ${max}, not ${value}.`;
      expect(create(setupOf({ [name]: value }), START)).toEqual({
        ok: false,
        code: 'BAD_USER_INPUT',
        field: name,
        message,
      });
    }
  });
});

describe('joining', () => {
  test('takes the lowest free seat', () => {
    const state = after(lobby({ seatCount: 4 }), join('p2'), join('p3'), leave(2));
    expect(when(state, joinBot('b'))).toEqual([
      { type: 'PlayerJoined', seat: 2, playerId: 'b', bot: 'EASY', actor: 'PLAYER' },
    ]);
  });

  test('in the last seat adds its entropy before the deal', () => {
    expect(when(two, { ...join('p3'), entropy: DIGEST })).toEqual([
      { type: 'PlayerJoined', seat: 3, playerId: 'p3', bot: null, actor: 'PLAYER' },
      { type: 'EntropyAdded', seat: 3, digest: DIGEST, actor: 'PLAYER' },
      FIRST_DEAL,
    ]);
  });

  test('numbers its events in turn, and gives them one time that never goes back', () => {
    const stamps = (now) => decide(two, join('p3'), STACKED, now).events.map(({ seq, at }) => [seq, at - START]);
    expect(stamps(START + 9)).toEqual([
      [4, 9],
      [5, 9],
    ]);
    expect(stamps(START - 9)).toEqual([
      [4, 0],
      [5, 0],
    ]);
  });

  test('stops at a full table if chance has run out', () => {
    const { events } = decide(two, join('p3'), { ...STACKED, hands: () => null }, START);
    expect(events.map(({ type }) => type)).toEqual(['PlayerJoined']);
  });
});

test('entropy is added once a seat, and stays in the mix when its player leaves', () => {
  expect(when(two, addEntropy(2))).toEqual([{ type: 'EntropyAdded', seat: 2, digest: DIGEST, actor: 'PLAYER' }]);
  expect(after(two, addEntropy(2), leave(2), join('p3'), addEntropy(2)).entropy).toEqual([DIGEST, DIGEST]);
});

describe('a seat is freed', () => {
  const left = (seat, playerId, removed) => ({ type: 'PlayerLeft', seat, playerId, removed, actor: 'PLAYER' });

  test('by a player who may come back', () => {
    expect(when(two, leave(2))).toEqual([left(2, 'p2', false)]);
    expect(after(two, leave(2), join('p2')).seats[1].playerId).toBe('p2');
  });

  test('by the host, which bars a person but not a bot', () => {
    expect(when(two, remove(2))).toEqual([left(2, 'p2', true)]);
    expect(when(after(lobby(), joinBot('b')), remove(2))).toEqual([left(2, 'b', false)]);
  });

  test('by the host leaving, and the next person hosts', () => {
    expect(after(lobby({ seatCount: 4 }), joinBot('b'), join('p3'), leave(1)).host).toBe('p3');
  });

  test('by the last person, which cancels the table and opens the secret', () => {
    expect(when(after(lobby(), joinBot('b')), leave(1))).toEqual([left(1, 'p1', false), CANCELLED]);
  });
});

test('starting early closes the gaps, and deals for the smaller table', () => {
  const state = after(lobby({ seatCount: 8 }), join('p2'), join('p3'), join('p4'), leave(2));
  expect(when(state, start(6))).toEqual([
    { type: 'TableShrunk', seatCount: 3, rounds: 6, actor: 'PLAYER' },
    FIRST_DEAL,
  ]);
  const { seats, setup } = after(state, start());
  expect(seats.map(({ number, playerId }) => `${number} ${playerId}`)).toEqual(['1 p1', '2 p3', '3 p4']);
  expect(setup).toMatchObject({ seatCount: 3, rounds: 1 });
});

test('cancelling, or abandoning at any time, ends the game and opens the secret', () => {
  expect(when(two, CANCEL)).toEqual([CANCELLED]);
  for (const state of [two, dealt()]) {
    const abandoned = { type: 'GameAbandoned', reason: 'BY_ADMIN', secret: SECRET, actor: 'SERVER' };
    expect(when(state, { type: 'Abandon', reason: 'BY_ADMIN' })).toEqual([abandoned]);
  }
});

test.each([
  ['joining twice', two, join('p2'), 'ALREADY_SEATED', 'hold seat 2'],
  ['joining after being removed', after(two, remove(2)), join('p2'), 'FORBIDDEN', 'removed you'],
  ['joining a started game', dealt(), join('p9'), 'GAME_FULL', 'Every seat'],
  ['joining a cancelled table', after(two, CANCEL), join('p9'), 'WRONG_PHASE', 'abandoned'],
  ['entropy twice', after(two, addEntropy(1)), addEntropy(1), 'WRONG_PHASE', 'only once'],
  ['entropy after the deal', dealt(), addEntropy(1), 'WRONG_PHASE', 'has started'],
  ['removing an empty seat', two, remove(3), 'BAD_USER_INPUT', 'already empty'],
  ['removing a seat that is not there', two, remove(4), 'BAD_USER_INPUT', 'from 1 to 3'],
  ['removing the host', two, remove(1), 'BAD_USER_INPUT', 'Leave instead'],
  ['removing after the deal', dealt(), remove(2), 'WRONG_PHASE', 'has started'],
  ['starting with two', two, start(), 'WRONG_PHASE', 'needs 3'],
  [
    'starting for 33 rounds',
    after(lobby({ seatCount: 4 }), join('p2'), join('p3')),
    start(33),
    'BAD_USER_INPUT',
    '1 to 32',
  ],
  ['starting twice', dealt(), start(), 'WRONG_PHASE', 'has started'],
  ['cancelling after the deal', dealt(), CANCEL, 'WRONG_PHASE', 'has started'],
  ['abandoning twice', after(two, CANCEL), { type: 'Abandon', reason: 'DESERTED' }, 'WRONG_PHASE', 'abandoned'],
])('%s is refused', (_, state, command, code, words) => {
  expect(when(state, command)).toEqual({ code, message: expect.stringContaining(words) });
});
