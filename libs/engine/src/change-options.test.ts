import { expect, test } from 'vitest';
import { optionsOf } from './setup';
import { after, dealt, join, joinBot, lobby, when } from './testing/scenario';

const change = (state, changes) => ({ type: 'ChangeOptions', options: optionsOf({ ...state.setup, ...changes }) });
const withGuest = (setup) => after(lobby({ seatCount: 6, ...setup }), join('p2'));

test('changing the options keeps everyone seated, in order, with the free seats last', () => {
  const before = after(withGuest(), join('p3'), { type: 'Leave', seat: 2 });
  const command = change(before, { seatCount: 3, rounds: 7, turnSeconds: 60 });
  expect(when(before, command)).toEqual([{ type: 'OptionsChanged', ...command.options, actor: 'PLAYER' }]);
  const { seats, setup } = after(before, command);
  expect(seats.map(({ number, playerId }) => [number, playerId])).toEqual([
    [1, 'p1'],
    [2, 'p3'],
    [3, null],
  ]);
  expect(setup).toEqual({ ...before.setup, seatCount: 3, rounds: 7, turnSeconds: 60 });
});

test.each([
  [{}, { rated: true }],
  [{}, { takesPrograms: false }],
  [{ visibility: 'PRIVATE' }, { visibility: 'UNLISTED' }],
  [{ rated: true }, { rounds: 9 }],
])('at a table with %o, %o is the host’s to choose only until a guest sits', (setup, changes) => {
  const alone = after(lobby({ seatCount: 6, ...setup }), joinBot('b1'));
  expect(after(alone, change(alone, changes)).setup).toMatchObject(changes);
  expect(when(withGuest(setup), change(alone, changes)).code).toBe('WRONG_PHASE');
});

test('a change never starts the game, goes out of range, or comes after the deal', () => {
  const three = after(withGuest(), join('p3'));
  expect(when(three, change(three, { seatCount: 3 })).code).toBe('BAD_USER_INPUT');
  expect(when(three, change(three, { rounds: 33 })).code).toBe('BAD_USER_INPUT');
  expect(when(dealt(), change(dealt(), { seatCount: 4 })).code).toBe('WRONG_PHASE');
});
