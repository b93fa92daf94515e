import { CLASSIC_SUITS } from '../card';
import type { Chance } from '../command';
import { deckFor, handSizeFor } from '../table';

/** Repeatable randomness for tests. */
export interface Luck {
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

export function luckOf(seed: number): Luck {
  let counter = seed;
  const below = (bound: number) => {
    counter = (counter + 0x9e3779b9) | 0;
    const once = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return ((twice ^ (twice >>> 15)) >>> 0) % bound;
  };
  return {
    below,
    pick(items) {
      const item = items[below(items.length)];
      if (item === undefined) throw new RangeError('There is nothing to pick from');
      return item;
    },
    shuffled(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(below(left.length), 1));
    },
  };
}

export const SECRET = '5e'.repeat(32);

export const luckyChance = (luck: Luck): Chance => ({
  secret: SECRET,
  seatOrder: (state) => luck.shuffled(state.seats.map(({ number }) => number)),
  firstDealer: (state) => 1 + luck.below(state.seats.length),
  hands(state) {
    const deck = luck.shuffled(deckFor(state.setup));
    return state.seats.map(() => deck.splice(0, handSizeFor(state.seats.length)));
  },
  roll: () => luck.pick(CLASSIC_SUITS),
});
