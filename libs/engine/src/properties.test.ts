import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sortCards } from './card';
import { fold, framesOf } from './evolve';
import { hasEnded, waitingFor } from './state';
import { deckFor } from './table';
import { EVERY_TABLE, simulate } from './testing';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

describe.each(EVERY_TABLE)('at $seatCount seats, passing $passing, $eightSeatDeck', (table) => {
  const games = fc
    .sample(fc.record({ seed: fc.integer(), turnSeconds: fc.constantFrom(null, 30, 601) }), {
      seed: table.seatCount,
      numRuns: 6,
    })
    .map(({ seed, turnSeconds }) => simulate({ seed, eventful: true, setup: { ...table, turnSeconds, rounds: 3 } }));
  // An eventful table may start with fewer seats than were laid.
  const full = simulate({ seed: 1, setup: { ...table, rounds: table.seatCount } });

  test('every card of the deck is in exactly one place after each event', () => {
    for (const state of [full, ...games].flatMap(({ events }) => framesOf(events)).filter(({ round }) => round > 0)) {
      const held = state.seats.flatMap(({ hand, passed }) => (state.phase === 'PASSING' ? [...hand, ...passed] : hand));
      const played = [...state.tricks.flatMap(({ plays }) => plays), ...state.trick].map(({ card }) => card);
      const miscounted = state.seats.some(({ hand, handSize }) => hand.length !== handSize);
      if (miscounted || sortCards([...held, ...played]).join() !== deckFor(state.setup).join()) {
        expect.fail(`The cards are not conserved at seq ${state.seq}`);
      }
    }
  });

  test('every round hands out 250 points, or 210 without the sevens, and the totals and tallies add them up', () => {
    for (const { state } of [full, ...games]) {
      const { seats, scores, setup } = state;
      const sevensOut = seats.length === 8 && table.eightSeatDeck === 'WITHOUT_SEVENS';
      expect(scores.map(sum)).toEqual(Array(setup.rounds).fill(sevensOut ? 210 : 250));
      for (const { number, totalPoints, tally } of seats) {
        const mine = scores.map((points) => points[number - 1]);
        expect([totalPoints, tally.cleanRounds]).toEqual([sum(mine), mine.filter((points) => points === 0).length]);
      }
      const eachRound = (name) => sum(seats.map(({ tally }) => tally[name])) / setup.rounds;
      expect(['tricks', 'payoos', 'papayoos'].map(eachRound)).toEqual([seats[0].dealt.length, 20, sevensOut ? 0 : 1]);
    }
  });

  test('the log alone gives the state, and no command leaves a game waiting for nobody', () => {
    for (const { events, decisions, state } of [full, ...games]) {
      expect(fold(JSON.parse(JSON.stringify(events)))).toEqual(state);
      expect(events.filter(({ seq, at }, index) => seq !== index + 1 || at < (events[index - 1]?.at ?? 0))).toEqual([]);
      const idle = decisions.map((decision) => decision.state).filter((each) => waitingFor(each).length === 0);
      expect(idle.filter((each) => !hasEnded(each) && !each.paused && each.phase !== 'LOBBY')).toEqual([]);
    }
  });
});
