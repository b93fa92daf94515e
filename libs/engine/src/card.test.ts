import { expect, test } from 'vitest';
import { DECK, parseCard, pointsOf, sortCards } from './card';
import { deckFor, handSizeFor, leftOf, passCountFor, passOffsetFor, winnersOf } from './table';
import { cards } from './testing/scenario';
import { playableCards, trickPoints, winningPlay } from './trick';

const trickOf = (text) => (text ? cards(text) : []).map((card, index) => ({ seat: index + 1, card }));

test('the deck runs through spades, hearts, diamonds and clubs from 1 to 10, then the Payoos from 1 to 20', () => {
  const suit = (letter, length) => Array.from({ length }, (_, index) => `${letter}${index + 1}`);
  expect(DECK).toEqual([...suit('S', 10), ...suit('H', 10), ...suit('D', 10), ...suit('C', 10), ...suit('P', 20)]);
  expect(sortCards(cards('P10 C1 P2 S10 S9'))).toEqual(cards('S9 S10 C1 P2 P10'));
});

test.each(['S7', 's7', '7S', '7s', '♠7', '7♠', '7♠\uFE0F', ' S7 '])('%j is the 7 of spades', (text) => {
  expect(parseCard(text)).toBe('S7');
});

test.each(['', 'S', '7', 'S0', 'S07', 'S11', 'P21', 'T7', 'S7S', 'S 7', 'S-1', 'constructor'])(
  '%j is no card',
  (text) => {
    expect(parseCard(text)).toBeNull();
  },
);

test.each([
  ['P20', 'S7', 20],
  ['P7', 'S7', 7],
  ['S7', 'S7', 40],
  ['H7', 'S7', 0],
  ['S7', null, 0],
])('%s, when the Papayoo is %s, is worth %i', (card, papayoo, points) => {
  expect(pointsOf(card, papayoo)).toBe(points);
});

test.each([
  [3, 'WITHOUT_ONES', '', 20, 5],
  [4, 'WITHOUT_SEVENS', '', 15, 5],
  [5, 'WITHOUT_ONES', '', 12, 4],
  [6, 'WITHOUT_ONES', '', 10, 3],
  [7, 'WITHOUT_SEVENS', 'S1 H1 D1 C1', 8, 3],
  [8, 'WITHOUT_ONES', 'S1 H1 D1 C1', 7, 3],
  [8, 'WITHOUT_SEVENS', 'S7 H7 D7 C7', 7, 3],
])('%i seats set to %s remove "%s", hold %i and pass %i', (seatCount, eightSeatDeck, removed, hand, passed) => {
  const deck = deckFor({ seatCount, eightSeatDeck });
  expect(DECK.filter((card) => !deck.includes(card)).join(' ')).toBe(removed);
  expect([handSizeFor(seatCount), passCountFor(seatCount)]).toEqual([hand, passed]);
});

test.each([
  ['LEFT', [1, 1, 1, 1]],
  ['ROTATING', [1, 2, 0, 1]],
  ['NONE', [0, 0, 0, 0]],
])('passing %s at three seats goes %j seats to the left', (passing, offsets) => {
  expect([1, 2, 3, 4].map((round) => passOffsetFor({ seatCount: 3, passing }, round))).toEqual(offsets);
});

test('left is the next seat, round the table', () => {
  expect([leftOf(1, 4), leftOf(4, 4), leftOf(3, 4, 2), leftOf(1, 4, -1)]).toEqual([2, 1, 1, 4]);
});

test('the lowest total wins, and a tie shares the win', () => {
  expect([winnersOf([90, 60, 100]), winnersOf([0, 250, 0])]).toEqual([[2], [1, 3]]);
});

test.each([
  ['', 'S1 H2 P3'],
  ['H9', 'H2'],
  ['P9', 'P3'],
  ['D9 H5', 'S1 H2 P3'],
])('after "%s", the hand S1 H2 P3 may play %s', (trick, playable) => {
  expect(playableCards(cards('S1 H2 P3'), trickOf(trick))).toEqual(cards(playable));
});

test.each([
  ['H2 H10 H9', 2, 0],
  ['H1 P20 S10', 1, 20],
  ['P2 P10 S7', 2, 52],
  ['S7 S6 H7', 1, 40],
])('the trick %s goes to seat %i for %i points, the Papayoo being S7', (trick, seat, points) => {
  expect([winningPlay(trickOf(trick)).seat, trickPoints(trickOf(trick), 'S7')]).toEqual([seat, points]);
});
