import { quickMove } from '@papayoo/bots';
import { create, decide, hasEnded, rankOf, seatAt, seatView, suitOf, waitingFor } from '@papayoo/engine';
import { accepted, luckOf, luckyChance, play, setupOf, START } from '@papayoo/engine/testing';
import { IS_LONG_RUN } from '@papayoo/testing';
import { expect, test } from 'vitest';
import { cardToPlay, turnOf } from './left-cards';

// docs/slow-tables.md gives the figures of the long run.
const ROUNDS = IS_LONG_RUN ? 1000 : 30;

const HABITS = {
  nothing: { playsForced: false, leaves: () => [] },
  forced: { playsForced: true, leaves: () => [] },
  oneCard: { playsForced: true, leaves: (hand) => hand.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, 1) },
  eachSuit: {
    playsForced: true,
    leaves: (hand) => hand.filter((card, at) => !at || suitOf(card) !== suitOf(hand[at - 1])),
  },
};

/** One round of four. Each comes only when called, plays as the NORMAL bot does, and then leaves what their habit says. */
function playRound(seed, habits) {
  const chance = luckyChance(luckOf(seed));
  let { state } = accepted(create(setupOf({ turnSeconds: 86_400 }), START));
  const run = (command) => ({ state } = accepted(decide(state, command, chance, START)));
  for (const playerId of 'abcd') run({ type: 'Join', playerId, bot: null, entropy: null });
  const left = habits.map(() => ({ cards: [], cardsTurn: null }));
  let [visits, atTable] = [0, null];
  while (!hasEnded(state)) {
    const [seat] = waitingFor(state);
    const { playsForced, leaves } = habits[seat - 1];
    // Someone whose turn comes again at once is still there.
    const card = seat === atTable ? null : cardToPlay(state, seat, { playsForced, ...left[seat - 1] });
    if (!card && seat !== atTable) visits++;
    atTable = card ? null : seat;
    const move = card ? { play: card } : quickMove('NORMAL', seatView(state, seat), seat, seed);
    run(move.play ? play(seat, move.play) : { type: 'PassCards', seat, cards: move.pass, by: 'PLAYER' });
    if (card || state.phase !== 'PLAYING') continue;
    left[seat - 1] = { cards: leaves(seatAt(state, seat).hand), cardsTurn: turnOf(state, seat) };
  }
  return { visits: visits / 4, points: state.scores[0][0] };
}

const meanOf = (figure, habits) =>
  Array.from({ length: ROUNDS }, (_, seed) => playRound(seed, habits)[figure]).reduce((a, b) => a + b) / ROUNDS;
const visitsWith = (habit) => meanOf('visits', [habit, habit, habit, habit]);
/** For one player with the habit, against three who come for every turn. */
const pointsWith = (habit) => meanOf('points', [habit, HABITS.nothing, HABITS.nothing, HABITS.nothing]);

test('forced cards and a card left in each suit cut a round’s visits by a third', { timeout: 600_000 }, () => {
  const visits = Object.fromEntries(Object.entries(HABITS).map(([name, habit]) => [name, visitsWith(habit)]));
  expect(visits.forced).toBeLessThan(visits.nothing);
  expect(visits.eachSuit).toBeLessThan((visits.nothing * 2) / 3);
  if (!IS_LONG_RUN) return;
  console.table(
    Object.entries(HABITS).map(([name, habit]) => ({ name, visits: visits[name], points: pointsWith(habit) })),
  );
});
