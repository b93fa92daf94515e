import { BOT_VERSION, movesOfRound, playGame, PLAYERS } from '@papayoo/bots';
import { framesOf, legalCards, seatView } from '@papayoo/engine';
import { expect, it, vi } from 'vitest';
import { thinkAhead } from './think-ahead';

const { events } = playGame(Array(4).fill(PLAYERS.normal), 1);
const moves = movesOfRound(events, 1);

/** The state before a move, with a person in seat 1 and experts in the others. */
function before({ view }, botVersion = BOT_VERSION) {
  const state = framesOf(events).find(({ seq }) => seq === view.seq);
  const seats = state.seats.map((seat) => ({ ...seat, bot: seat.number === 1 ? null : 'EXPERT' }));
  return { ...state, seats, setup: { ...state.setup, botVersion } };
}

function thoughtsIn(state) {
  const thinker = { pinned: vi.fn().mockRejectedValue(new Error('No thread')), ponder: vi.fn() };
  thinkAhead(thinker, state);
  const pondered = thinker.ponder.mock.calls.flatMap(([turns]) => [...turns]);
  return { sure: thinker.pinned.mock.calls.map((call) => call.slice(2)), pondered };
}

it('a pinned bot that is awaited starts to search, from its own view', () => {
  expect(thoughtsIn(before(moves[0])).sure.map(([, seat]) => seat)).toEqual([2, 3, 4]);
  const move = moves.slice(4).find(({ seat }) => seat === 2);
  expect(thoughtsIn(before(move))).toEqual({ sure: [[seatView(before(move), 2), 2]], pondered: [] });
  expect(thoughtsIn(before(move, null))).toEqual({ sure: [], pondered: [] });
});

it('the reply to each of a person’s few cards is pondered, and none if they have many', () => {
  const own = moves.slice(4).filter(({ seat, view }) => seat === 1 && view.trick.length < 3);
  const few = own.find(({ view }) => legalCards(view, 1).length === 3);
  const { sure, pondered } = thoughtsIn(before(few));
  expect(sure).toEqual([]);
  expect(pondered.map(([view, seat]) => [view.trick.at(-1).card, seat, view.seats[0].hand])).toEqual(
    legalCards(few.view, 1).map((card) => [card, 2, null]),
  );
  expect(thoughtsIn(before(own.find(({ view }) => legalCards(view, 1).length > 4))).pondered).toEqual([]);
});
