import { type Card, makeCard, PAPAYOO_RANK, rankOf, suitOf, SUITS } from '@papayoo/engine';

/**
 * The compact cards that policies and the search use. A suit is its index in `SUITS`, the cards of one suit are a mask
 * with bit `rank - 1`, and a single card is a code: `suit * 32 + bit`.
 */
export type Code = number;

export const SUIT_COUNT = 5;
export const PAYOO = 4;
export const NONE = -1;
/** The bit of a 7, and its mask. */
export const SEVEN_BIT = PAPAYOO_RANK - 1;
export const SEVEN = 1 << SEVEN_BIT;

export const codeAt = (suit: number, bit: number): Code => (suit << 5) | bit;
export const suitIn = (code: Code): number => code >> 5;
export const bitIn = (code: Code): number => code & 31;
export const codeOf = (card: Card): Code => codeAt(SUITS.indexOf(suitOf(card)), rankOf(card) - 1);
export const cardOf = (code: Code): Card => makeCard(SUITS[suitIn(code)] ?? 'PAYOO', bitIn(code) + 1);

/** `NONE` for an empty mask. */
export const highest = (mask: number): number => 31 - Math.clz32(mask);
export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);
export const below = (mask: number, bit: number): number => mask & ((1 << bit) - 1);
export const above = (mask: number, bit: number): number => mask & (-2 << bit);

export function size(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The bit of the mask's `index`-th card, counting up from 0. */
export function nth(mask: number, index: number): number {
  let rest = mask;
  for (let skipped = 0; skipped < index; skipped++) rest &= rest - 1;
  return lowest(rest);
}

/** Hands lie side by side in one array: five masks for each seat, with seats counted from 0. */
export type Hands = Int32Array;

export const emptyHands = (seatCount: number): Hands => new Int32Array(seatCount * SUIT_COUNT);
export const held = (hands: Hands, seat: number, suit: number): number => hands[seat * SUIT_COUNT + suit] ?? 0;
export const holds = (hands: Hands, seat: number, code: Code): boolean =>
  ((held(hands, seat, code >> 5) >> (code & 31)) & 1) === 1;

/** Adds the card to the seat's hand, or takes it out if it is there. */
export function toggle(hands: Hands, seat: number, code: Code): void {
  const index = seat * SUIT_COUNT + (code >> 5);
  hands[index] = (hands[index] ?? 0) ^ (1 << (code & 31));
}

export function handOf(cards: readonly Card[]): Hands {
  const hand = emptyHands(1);
  for (const card of cards) toggle(hand, 0, codeOf(card));
  return hand;
}

export function codesIn(hands: Hands, seat: number): Code[] {
  const codes: Code[] = [];
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    for (let rest = held(hands, seat, suit); rest !== 0; rest &= rest - 1) codes.push(codeAt(suit, lowest(rest)));
  }
  return codes;
}
