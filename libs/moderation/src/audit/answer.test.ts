import { playGame, PLAYERS } from '@papayoo/bots';
import { expect, it } from 'vitest';
import { answer } from './answer';

const played = playGame(Array(3).fill(PLAYERS.random), 1, { rounds: 1 }).events;
const own = played.filter(({ type, seat }) => type === 'CardPlayed' && seat === 1).map(({ seq }) => seq);
const seats = [{ seat: 1, playerId: 'p1', isBot: false }];

it.each([
  ['CLOCK', own[3], 'PLAYED_BY_CLOCK', own[3]],
  ['STAND_IN', own[3], 'PLAYED_BY_BOT', own[3]],
  ['CLOCK', own[4], 'SENT_BY_PLAYER', undefined],
  ['CLOCK', played.length, 'PLAYED_BY_CLOCK', own[3]],
])('answers "not my card" after one card by the %s, at step %i, with %s', async (actor, step, code, shownAt) => {
  const events = played.map((event) => (event.seq === own[3] ? { ...event, actor } : event));
  const complaint = { reason: 'NOT_MY_CARD', authorId: 'p1', accused: [], step };
  const given = await answer(complaint, { report: { failures: [] }, events, seats });
  expect([given.code, given.step]).toEqual([code, shownAt]);
});
