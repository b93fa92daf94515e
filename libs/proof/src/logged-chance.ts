import { type Chance, CLASSIC_SUITS, deckFor, type GameState, handSizeFor, DECK, sortCards } from '@papayoo/engine';
import * as z from 'zod/mini';
import type { Envelope } from './envelope';
import { fits, isWhole } from './shape';

const areSeats = fits(z.array(z.int()));
const areHands = fits(z.array(z.array(z.enum(DECK))));

/** Takes the log's own word for its deals and rolls, so long as each is one that a deck or a die could give. */
export function loggedChance(envelopes: readonly Envelope[]): Chance {
  const next = (state: GameState, type: string, field: string) => {
    const envelope = envelopes[state.seq];
    return envelope?.type === type ? envelope.data[field] : null;
  };
  const offset = envelopes.find(({ type }) => type === 'CardsDealt')?.data['passOffset'];
  return {
    secret: null,
    firstRotation: isWhole(offset) ? offset : 1,
    seatOrder(state) {
      const order = next(state, 'SeatsDrawn', 'order');
      const seats = state.seats.map(({ number }) => number);
      return areSeats(order) && order.toSorted().join() === seats.join() ? order : null;
    },
    firstDealer(state) {
      const dealer = next(state, 'CardsDealt', 'dealer');
      return state.seats.find(({ number }) => number === dealer)?.number ?? null;
    },
    hands(state) {
      const hands = next(state, 'CardsDealt', 'hands');
      if (!areHands(hands)) return null;
      const even = hands.every((hand) => hand.length === handSizeFor(state.seats.length));
      return even && sortCards(hands.flat()).join() === deckFor(state.setup).join() ? hands : null;
    },
    roll(state) {
      const suit = next(state, 'DieRolled', 'suit');
      return CLASSIC_SUITS.find((each) => each === suit) ?? null;
    },
  };
}
