import { type Card, type Suit, suitOf } from './card';
import type { GameState } from './state';
import { deckFor } from './table';
import { ledSuit, type Play } from './trick';

const roundTricks = (state: GameState): (readonly Play[])[] => [...state.tricks.map(({ plays }) => plays), state.trick];

/** The cards of this round that nobody has played yet, in canonical order. */
export function unplayedCards(state: GameState): Card[] {
  const played = new Set(roundTricks(state).flatMap((plays) => plays.map((play) => play.card)));
  return deckFor(state.setup).filter((card) => !played.has(card));
}

/** For each seat, the suits that it has failed to follow this round. */
export function knownVoids(state: GameState): Suit[][] {
  const voids = state.seats.map(() => new Set<Suit>());
  for (const plays of roundTricks(state)) {
    const led = ledSuit(plays);
    for (const { seat, card } of plays) if (led && suitOf(card) !== led) voids[seat - 1]?.add(led);
  }
  return voids.map((suits) => [...suits]);
}
