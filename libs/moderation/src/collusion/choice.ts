import {
  type Card,
  type GameState,
  ledSuit,
  legalCards,
  PAPAYOO_RANK,
  pointsOf,
  rankOf,
  seatAt,
  suitOf,
  topRank,
  trickPoints,
  winningPlay,
} from '@papayoo/engine';

export const SIGNAL_CODES = ['POINTS_SPARED', 'TRICKS_TAKEN_OVER', 'KIND_ECARTS'] as const;
export type SignalCode = (typeof SIGNAL_CODES)[number];

/** A move is a favour from this kindness up. */
export const FAVOUR = 0.75;

/** A turn at which a seat can be kind or harsh to one other seat. */
export interface Choice {
  readonly code: SignalCode;
  readonly receiver: number;
  /** From 0, for the harshest move allowed, to 1, for the kindest. */
  kindnessOf(cards: readonly Card[]): number;
  /** The share of the moves allowed that are favours. */
  readonly blindRate: number;
  readonly harshest: readonly Card[];
  /** The highest card allowed that carries no points, which beginners like to be rid of. Empty if there is none. */
  readonly highestBlank: readonly Card[];
  /** The points that these cards keep from the receiver, against the harshest. Null for an écart. */
  pointsSpared(cards: readonly Card[]): number | null;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** How unwelcome a card is in an écart, up to 20: by its height in its suit. A 7 may be the Papayoo, and is the worst. */
const menaceOf = (card: Card): number =>
  suitOf(card) !== 'PAYOO' && rankOf(card) === PAPAYOO_RANK ? 20 : (20 * rankOf(card)) / topRank(suitOf(card));

/** How many sets of `size` of these values, which ascend, add up to `most` or less. */
function setsWithin(values: readonly number[], size: number, most: number, from = 0): number {
  if (size === 0) return 1;
  let sets = 0;
  for (let at = from; at + size <= values.length && (values[at] ?? 0) * size <= most; at++) {
    sets += setsWithin(values, size - 1, most - (values[at] ?? 0), at + 1);
  }
  return sets;
}

const setsOf = (count: number, size: number): number => (size === 0 ? 1 : (count * setsOf(count - 1, size - 1)) / size);

export function ecartChoice(state: GameState, seat: number, receiver: number, size: number): Choice | null {
  const hand = (seatAt(state, seat).hand ?? []).toSorted((a, b) => menaceOf(a) - menaceOf(b));
  const menaces = hand.map(menaceOf);
  const [least, most] = [sum(menaces.slice(0, size)), sum(menaces.slice(-size))];
  if (least === most) return null;
  return {
    code: 'KIND_ECARTS',
    receiver,
    kindnessOf: (cards) => (most - sum(cards.map(menaceOf))) / (most - least),
    blindRate: setsWithin(menaces, size, most - FAVOUR * (most - least)) / setsOf(hand.length, size),
    harshest: hand.slice(-size),
    highestBlank: [],
    pointsSpared: () => null,
  };
}

export function playChoice(state: GameState, seat: number): Choice | null {
  const { trick, papayoo } = state;
  const winner = winningPlay(trick);
  if (!winner) return null;
  const legal = legalCards(state, seat);
  const follows = legal.every((card) => suitOf(card) === ledSuit(trick));
  const atStake = trickPoints(trick, papayoo);
  const takes = (card: Card) => follows && rankOf(card) > rankOf(winner.card);
  if (follows && (atStake === 0 || legal.every(takes) || !legal.some(takes))) return null;

  /** What the seat that is winning stands to take after this card. */
  const costOf = (card: Card) => (follows ? Number(!takes(card)) * atStake : pointsOf(card, papayoo));
  const [least, most] = [Math.min(...legal.map(costOf)), Math.max(...legal.map(costOf))];
  if (least === most) return null;
  const pointsSpared = (cards: readonly Card[]) => most - sum(cards.map(costOf));
  const kindnessOf = (cards: readonly Card[]) => pointsSpared(cards) / (most - least);
  return {
    code: follows ? 'TRICKS_TAKEN_OVER' : 'POINTS_SPARED',
    receiver: winner.seat,
    kindnessOf,
    blindRate: legal.filter((card) => kindnessOf([card]) >= FAVOUR).length / legal.length,
    harshest: legal.filter((card) => costOf(card) === most).slice(-1),
    highestBlank: legal
      .filter((card) => pointsOf(card, papayoo) === 0)
      .sort((a, b) => rankOf(a) - rankOf(b))
      .slice(-1),
    pointsSpared,
  };
}
