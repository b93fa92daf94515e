import { type Chance, CLASSIC_SUITS, deckFor, type GameState, handSizeFor, isCard, sortCards } from '@papayoo/engine';
import type { Envelope } from './envelope';
import { isListOf, isOneOf, isWhole } from './shape';

/** Takes the log's own word for its deals and rolls, so long as each is one that a deck or a die could give. */
export function loggedChance(envelopes: readonly Envelope[], secret: string | null): Chance {
  const next = (state: GameState, type: string, field: string) => {
    const envelope = envelopes[state.seq];
    return envelope?.type === type ? envelope.data[field] : null;
  };
  const offset = envelopes.find(({ type }) => type === 'CardsDealt')?.data['passOffset'];
  return {
    secret,
    firstRotation: envelopes[0]?.data['origin'] === 'IMPORTED' && isWhole(offset) ? offset : 1,
    firstDealer(state) {
      const dealer = next(state, 'CardsDealt', 'dealer');
      return state.seats.find(({ number }) => number === dealer)?.number ?? null;
    },
    hands(state) {
      const hands = next(state, 'CardsDealt', 'hands');
      if (!isListOf(isListOf(isCard))(hands)) return null;
      const even = hands.every((hand) => hand.length === handSizeFor(state.seats.length));
      return even && sortCards(hands.flat()).join() === deckFor(state.setup).join() ? hands : null;
    },
    roll(state) {
      const suit = next(state, 'DieRolled', 'suit');
      return isOneOf(CLASSIC_SUITS)(suit) ? suit : null;
    },
  };
}
