import { CLASSIC_SUITS, legalCards, pointsOf, rankOf, suitOf } from '@papayoo/engine';
import { expect, it } from 'vitest';
import { playDeal } from './arena/deal';
import { playGame, PLAYERS } from './arena/game';
import { meanOf } from './interval';

/** The definition, on the engine's cards. */
function greedyByDefinition(view, seat) {
  const weight = (card) =>
    pointsOf(card, view.papayoo) * 1000 + rankOf(card) * 10 + CLASSIC_SUITS.indexOf(suitOf(card));
  const highestFirst = (cards) => cards.toSorted((a, b) => weight(b) - weight(a));
  if (view.phase === 'PASSING') return highestFirst(view.seats[seat - 1].hand).slice(0, view.passCount);
  const legal = highestFirst(legalCards(view, seat));
  const led = view.trick[0]?.card;
  if (!led) return [legal.at(-1)];
  if (suitOf(legal[0]) !== suitOf(led)) return [legal[0]];
  return [legal.find((card) => rankOf(card) < rankOf(led)) ?? legal.find((card) => card !== view.papayoo) ?? legal[0]];
}

const meanAgainst = (bot, others, deals) => {
  const match = { seats: [bot, others, others, others], seed: 5, passing: 'LEFT' };
  return meanOf(Array.from({ length: deals }, (_, deal) => playDeal(match, deal)[0]));
};

it.each([3, 4, 5, 6, 7, 8])('greedy plays as it is defined, at %i seats', (seatCount) => {
  const checked = (view, seat, seed) => {
    const move = PLAYERS.greedy(view, seat, seed);
    expect((move.pass ?? [move.play]).toSorted()).toEqual(greedyByDefinition(view, seat).toSorted());
    return move;
  };
  const players = Array.from({ length: seatCount }, (_, index) => (index % 2 ? PLAYERS.random : checked));
  playGame(players, seatCount, { rounds: 15 });
});

it('random plays each legal card about as often as any other', () => {
  let first;
  playGame(
    Array(4).fill((view, seat, seed) => {
      if (view.phase === 'PLAYING') first ??= { view, seat };
      return PLAYERS.random(view, seat, seed);
    }),
    1,
  );
  const played = Array.from({ length: 3000 }, (_, seed) => PLAYERS.random(first.view, first.seat, seed).play);
  for (const card of legalCards(first.view, first.seat)) {
    expect(Math.abs(played.filter((each) => each === card).length - 200)).toBeLessThan(55);
  }
});

it('puts random, greedy, EASY and NORMAL in that order', () => {
  expect(meanAgainst('greedy', 'random', 25)).toBeLessThan(40);
  expect(meanAgainst('easy', 'greedy', 60)).toBeLessThan(57);
  expect(meanAgainst('normal', 'easy', 25)).toBeLessThan(25);
});
