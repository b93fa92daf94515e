import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { suitOf } from './card';
import { decide } from './decide';
import { legalCards, waitingFor } from './state';
import { accepted } from './testing';
import { join, lobby } from './testing/scenario';

const GAMES = new URL('../../../../shared/reference-games/games.jsonl', import.meta.url);

/** Returns how many card plays it compared. */
function replay({ seats, passing, rounds, totals }) {
  const chance = {
    secret: null,
    firstDealer: () => rounds[0].dealer,
    hands: (_, round) => rounds[round - 1].hands,
    roll: ({ round }) => suitOf(`${rounds[round - 1].die}7`),
  };
  let state = lobby({ seatCount: seats, rounds: rounds.length, passing: passing.toUpperCase() });
  const run = (command) => {
    const decision = accepted(decide(state, command, chance, 0));
    state = decision.state;
    return decision.events;
  };

  let plays = 0;
  for (let seat = 2; seat <= seats; seat++) run(join(`p${seat}`));
  for (const round of rounds) {
    expect(state.dealer).toBe(round.dealer);
    round.passes.forEach((cards, index) => run({ type: 'PassCards', seat: index + 1, cards, by: 'PLAYER' }));
    for (const { leader, cards, legal, winner, points } of round.tricks) {
      expect(waitingFor(state)).toEqual([leader]);
      const events = cards.flatMap((card, index) => {
        const [seat] = waitingFor(state);
        expect(legalCards(state, seat).join(' ')).toBe(legal[index]);
        plays++;
        return run({ type: 'PlayCard', seat, card, by: 'PLAYER' });
      });
      expect(events[seats]).toMatchObject({ type: 'TrickWon', seat: winner, points });
    }
    expect(state.scores.at(-1)).toEqual(round.points);
  }
  expect([state.phase, state.seats.map(({ totalPoints }) => totalPoints)]).toEqual(['FINISHED', totals]);
  return plays;
}

test.skipIf(!existsSync(GAMES))('every legal-card set, trick winner and score agrees with the reference games', () => {
  const games = readFileSync(GAMES, 'utf8').trim().split('\n');
  expect(games.reduce((plays, line) => plays + replay(JSON.parse(line)), 0)).toBe(8384);
});
