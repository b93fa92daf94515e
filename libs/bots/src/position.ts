import { deckFor, type GameState, PAPAYOO_POINTS } from '@papayoo/engine';
import { type Code, codeOf, emptyHands, handOf, type Hands, held, NONE, PAYOO, SEVEN_BIT } from './masks';
import { SUIT_COUNT, suitIn, toggle } from './masks';

/** A round in play, changed in place so that playing it out allocates nothing. Seats count from 0. */
export interface Position {
  readonly seatCount: number;
  readonly hands: Hands;
  /** For each suit, the cards that nobody has played. */
  readonly unplayed: Int32Array;
  /** For each suit, a mask of the seats that have failed to follow it. */
  readonly voids: Int32Array;
  readonly points: Int32Array;
  /** The Papayoo's suit, or `NONE`. */
  die: number;
  turn: number;
  /** With the one being played. */
  tricksLeft: number;
  /** How many cards are in the trick. The next five fields mean nothing while it is 0. */
  played: number;
  ledSuit: number;
  ledBit: number;
  topBit: number;
  topSeat: number;
  pot: number;
}

export const emptyPosition = (seatCount: number): Position => ({
  seatCount,
  hands: emptyHands(seatCount),
  unplayed: new Int32Array(SUIT_COUNT),
  voids: new Int32Array(SUIT_COUNT),
  points: new Int32Array(seatCount),
  die: NONE,
  turn: 0,
  tricksLeft: 0,
  played: 0,
  ledSuit: 0,
  ledBit: 0,
  topBit: 0,
  topSeat: 0,
  pot: 0,
});

/** Loops, because `TypedArray.set` costs more than copying so few numbers. */
export function copyMasks(from: Int32Array, to: Int32Array): void {
  for (let index = 0; index < from.length; index++) to[index] = from[index] ?? 0;
}

export function copyPosition(from: Position, to: Position): void {
  copyMasks(from.hands, to.hands);
  copyMasks(from.unplayed, to.unplayed);
  copyMasks(from.voids, to.voids);
  copyMasks(from.points, to.points);
  to.die = from.die;
  to.turn = from.turn;
  to.tricksLeft = from.tricksLeft;
  to.played = from.played;
  to.ledSuit = from.ledSuit;
  to.ledBit = from.ledBit;
  to.topBit = from.topBit;
  to.topSeat = from.topSeat;
  to.pot = from.pot;
}

export function worth(die: number, suit: number, bit: number): number {
  if (suit === PAYOO) return bit + 1;
  return suit === die && bit === SEVEN_BIT ? PAPAYOO_POINTS : 0;
}

/** What the seat whose turn it is holds in a suit. */
export const mine = (position: Position, suit: number): number => held(position.hands, position.turn, suit);
/** What the other seats hold in a suit between them. */
export const theirs = (position: Position, suit: number): number =>
  (position.unplayed[suit] ?? 0) & ~mine(position, suit);
/** The cards of the led suit that the seat must choose from. 0 when it leads or is void, and may play anything. */
export const owed = (position: Position): number => (position.played === 0 ? 0 : mine(position, position.ledSuit));

/** Plays a card for the seat whose turn it is, and collects the trick if that fills it. Checks nothing. */
export function play(position: Position, code: Code): void {
  const { turn, hands, unplayed } = position;
  const suit = code >> 5;
  const bit = code & 31;
  const index = turn * SUIT_COUNT + suit;
  hands[index] = (hands[index] ?? 0) & ~(1 << bit);
  unplayed[suit] = (unplayed[suit] ?? 0) & ~(1 << bit);
  if (position.played === 0) {
    position.ledSuit = suit;
    position.ledBit = position.topBit = bit;
    position.topSeat = turn;
    position.pot = 0;
  } else if (suit !== position.ledSuit) {
    position.voids[position.ledSuit] = (position.voids[position.ledSuit] ?? 0) | (1 << turn);
  } else if (bit > position.topBit) {
    position.topBit = bit;
    position.topSeat = turn;
  }
  position.pot += worth(position.die, suit, bit);
  if (++position.played < position.seatCount) {
    position.turn = turn + 1 === position.seatCount ? 0 : turn + 1;
    return;
  }
  position.points[position.topSeat] = (position.points[position.topSeat] ?? 0) + position.pot;
  position.turn = position.topSeat;
  position.played = 0;
  position.tricksLeft--;
}

/** The state's round before its first card, with empty hands. */
export function openingOf(state: GameState): Position {
  const position = emptyPosition(state.seats.length);
  const deck = deckFor(state.setup);
  position.unplayed.set(handOf(deck));
  position.die = state.papayoo ? suitIn(codeOf(state.papayoo)) : NONE;
  position.turn = (state.dealer ?? 1) - 1;
  position.tricksLeft = deck.length / state.seats.length;
  return position;
}

/** This round's cards in the order played. */
export const historyOf = (state: GameState): Code[] =>
  [...state.tricks.flatMap((trick) => trick.plays), ...state.trick].map(({ card }) => codeOf(card));

/** The state as a position. Hands that the state hides are empty. */
export function positionOf(state: GameState): Position {
  const position = openingOf(state);
  for (const code of historyOf(state)) play(position, code);
  for (const { number, hand } of state.seats) {
    for (const card of hand ?? []) toggle(position.hands, number - 1, codeOf(card));
  }
  return position;
}
