import { type Card, rankOf, seatAt, type Suit, suitOf, SUITS, unplayedCards, type View } from '@papayoo/engine';
import type { Tally } from './tally';

export type ClaimCode =
  | 'PAPAYOO_RISK'
  | 'COSTLY_TRICK'
  | 'DUCKED_TRICK'
  | 'KEPT_HIGH_CARD'
  | 'MISSED_VOID'
  | 'SPENT_LOW_CARD'
  | 'TOOK_LEAD'
  | 'GAVE_UP_LEAD'
  | 'SPENT_EXIT'
  | 'KEPT_SUIT_LONG'
  | 'LATER_TRICKS';

export type Measure = (tally: Tally) => number;

/** Something that the position allows to be said. It is said only if the imagined deals bear it out. */
export interface Claim {
  readonly code: ClaimCode;
  /** The cost that it names, which must be greater after the move made. */
  readonly figure: Measure;
  /** What else its sentence says, which must be greater after the move made by at least so much. */
  readonly also?: readonly [Measure, number];
  readonly suit?: Suit;
  readonly card?: Card;
}

/** The least differences worth a sentence: in points, in the chance of taking a trick, and in cards thrown away. */
const LEAST = { points: 3, chance: 0.2, discards: 0.25 };

const later: Measure = (tally) => tally.later;
const onLead: Measure = (tally) => tally.onLead;
const ofSuit = (figures: readonly number[], suit: Suit) => figures[SUITS.indexOf(suit)] ?? 0;
const ranksIn = (cards: readonly Card[], suit: Suit) => cards.filter((card) => suitOf(card) === suit).map(rankOf);
const without = (cards: readonly Card[], gone: readonly Card[]) => cards.filter((card) => !gone.includes(card));

const costlySuit = (code: ClaimCode, suit: Suit): Claim => ({
  code,
  suit,
  figure: (tally) => ofSuit(tally.laterIn, suit),
});

const fewerDiscards = (code: ClaimCode, suit: Suit): Claim => ({
  code,
  suit,
  figure: later,
  also: [(tally) => -ofSuit(tally.discardsOn, suit), LEAST.discards],
});

/** These say where the points go, and not what in the hand sends them there. So they come after every other claim. */
export const COSTLY_SUITS = SUITS.map((suit) => costlySuit('LATER_TRICKS', suit));

/** What might be said for `better` against `played`, with the plainest lessons first. */
export function claimsFor(view: View, seat: number, played: readonly Card[], better: readonly Card[]): Claim[] {
  const hand = seatAt(view, seat).hand ?? [];
  const out = without(unplayedCards(view), hand);
  const contested = SUITS.filter((suit) => ranksIn(out, suit).length > 0);
  const left = (gone: readonly Card[], suit: Suit) => ranksIn(without(hand, gone), suit);
  const isHigh = (card: Card) => {
    const others = ranksIn(out, suitOf(card));
    return 2 * others.filter((rank) => rank < rankOf(card)).length >= others.length;
  };
  const kept = without(better, played).filter((card) => contested.includes(suitOf(card)));
  const spent = without(played, better).filter((card) => contested.includes(suitOf(card)));
  const high = kept
    .filter((card) => isHigh(card) && ranksIn(spent, suitOf(card)).every((rank) => rank < rankOf(card)))
    .sort((a, b) => rankOf(b) - rankOf(a));
  const low = spent
    .filter((card) => !isHigh(card) && ranksIn(kept, suitOf(card)).every((rank) => rank > rankOf(card)))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const guards = low.filter((card) => left(played, suitOf(card)).some((rank) => rank > rankOf(card)));
  const exits = view.phase === 'PASSING' ? [] : low;
  const shortened = contested.filter((suit) => left(better, suit).length < left(played, suit).length);
  const emptied = shortened.filter((suit) => left(better, suit).length === 0);

  return [
    { code: 'PAPAYOO_RISK', figure: (tally) => tally.papayoo },
    { code: 'COSTLY_TRICK', figure: (tally) => tally.now },
    { code: 'DUCKED_TRICK', figure: later, also: [(tally) => -tally.now, LEAST.points] },
    ...high.map((card) => ({ ...costlySuit('KEPT_HIGH_CARD', suitOf(card)), card })),
    ...emptied.map((suit) => fewerDiscards('MISSED_VOID', suit)),
    ...guards.map((card) => ({ ...costlySuit('SPENT_LOW_CARD', suitOf(card)), card })),
    { code: 'TOOK_LEAD', figure: onLead, also: [(tally) => tally.wins, LEAST.chance] },
    { code: 'GAVE_UP_LEAD', figure: later, also: [(tally) => -tally.wins, LEAST.chance] },
    ...exits.map((card): Claim => ({ code: 'SPENT_EXIT', card, figure: onLead })),
    ...shortened.filter((suit) => !emptied.includes(suit)).map((suit) => fewerDiscards('KEPT_SUIT_LONG', suit)),
  ];
}
