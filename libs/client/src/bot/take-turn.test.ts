import { expect, it } from 'vitest';
import { takeTurn } from './take-turn';

it.each([
  ['passes over a turn that its last move has answered', [{ hash: 'mine' }], 0],
  ['takes that turn again if the database has lost the move', [], 1],
  ['takes it again if another event has come in its place', [{ hash: 'other' }], 1],
])('%s', async (_, events, commands) => {
  const sent = [];
  const connection = {
    persist: async () => ({ game: { events } }),
    command: async (operation) => sent.push(operation),
  };
  const turn = { gameId: 'g', state: { seq: 8, mySeat: 1, seats: [{ standIn: true }] } };
  await takeTurn(connection, {}, turn, { receipts: [{ gameId: 'g', seq: 9, hash: 'mine' }] }, expect.unreachable);
  expect(sent).toHaveLength(commands);
});
