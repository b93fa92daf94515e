import { CLASSIC_SUITS, deckFor, passCountFor } from '@papayoo/engine';
import { draw, type Luck, shuffle } from '../src/luck';
import { type Code, codeOf, emptyHands, toggle } from '../src/masks';
import { handOver } from '../src/passing';
import type { Policy } from '../src/policy';
import { emptyPosition, type Position } from '../src/position';

const deckOf = (seatCount: number) => deckFor({ seatCount, eightSeatDeck: 'WITHOUT_ONES' }).map(codeOf);
const DECKS = new Map([3, 4, 5, 6, 7, 8].map((seatCount) => [seatCount, deckOf(seatCount)]));

/** A round in which everyone but seat 0 has chosen an écart. `hand` is seat 0's as dealt, and it has what it is passed. */
export function dealAround(policies: readonly Policy[], luck: Luck): { start: Position; hand: Int32Array } {
  const seatCount = policies.length;
  const start = emptyPosition(seatCount);
  const deck = [...(DECKS.get(seatCount) ?? [])];
  shuffle(deck, luck);
  deck.forEach((code, index) => toggle(start.hands, index % seatCount, code));
  deck.forEach((code) => toggle(start.unplayed, 0, code));
  const hand = start.hands.slice();
  const passed = emptyHands(seatCount);
  policies.forEach((policy, seat) => seat > 0 && policy.pass(hand, seat, passCountFor(seatCount), passed, luck));
  handOver(start.hands, passed, 1);
  start.die = draw(luck, CLASSIC_SUITS.length);
  start.turn = draw(luck, seatCount);
  start.tricksLeft = deck.length / seatCount;
  return { start, hand };
}

export function givePass({ hands, seatCount }: Position, seat: number, codes: readonly Code[]): void {
  for (const code of codes) {
    toggle(hands, seat, code);
    toggle(hands, (seat + 1) % seatCount, code);
  }
}
