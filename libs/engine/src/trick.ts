import { type Card, pointsOf, rankOf, type Suit, suitOf } from './card';

export interface Play {
  readonly seat: number;
  readonly card: Card;
}

export interface WonTrick {
  readonly plays: readonly Play[];
  readonly winner: number;
  readonly points: number;
}

export const ledSuit = (trick: readonly Play[]): Suit | null => (trick[0] ? suitOf(trick[0].card) : null);

/** The led suit if the hand has any, otherwise the whole hand. */
export function playableCards(hand: readonly Card[], trick: readonly Play[]): readonly Card[] {
  const led = ledSuit(trick);
  const following = hand.filter((card) => suitOf(card) === led);
  return following.length > 0 ? following : hand;
}

/** The highest card of the led suit so far. Null for an empty trick. */
export function winningPlay(trick: readonly Play[]): Play | null {
  let best: Play | null = null;
  for (const play of trick) {
    if (!best || (suitOf(play.card) === suitOf(best.card) && rankOf(play.card) > rankOf(best.card))) best = play;
  }
  return best;
}

export const trickPoints = (trick: readonly Play[], papayoo: Card | null): number =>
  trick.reduce((sum, play) => sum + pointsOf(play.card, papayoo), 0);
