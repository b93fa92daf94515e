import type { Luck } from './luck';
import { type Code, type Hands, held, SUIT_COUNT, toggle } from './masks';

/** Chooses a seat's écart of `count` cards from what it was dealt, and writes it at the seat's place in `passed`. */
export type Passing = (dealt: Hands, seat: number, count: number, passed: Hands, luck: Luck) => void;

/** An écart chosen a card at a time, each from what is left of the hand. */
export const cardByCard =
  (next: (hands: Hands, seat: number, luck: Luck) => Code): Passing =>
  (dealt, seat, count, passed, luck) => {
    const at = seat * SUIT_COUNT;
    for (let suit = 0; suit < SUIT_COUNT; suit++) passed[at + suit] = held(dealt, seat, suit);
    for (let left = count; left > 0; left--) toggle(passed, seat, next(passed, seat, luck));
    for (let suit = 0; suit < SUIT_COUNT; suit++)
      passed[at + suit] = held(dealt, seat, suit) ^ held(passed, seat, suit);
  };

/** Moves each seat's écart to the seat `offset` places to its left. */
export function handOver(hands: Hands, passed: Hands, offset: number): void {
  for (let at = 0; at < hands.length; at++) {
    const to = (at + offset * SUIT_COUNT) % hands.length;
    hands[at] = (hands[at] ?? 0) ^ (passed[at] ?? 0);
    hands[to] = (hands[to] ?? 0) ^ (passed[at] ?? 0);
  }
}
