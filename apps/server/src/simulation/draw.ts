import { hash } from 'node:crypto';

/** Thrown when a step finds nothing to act on. The step is then left out. */
export class NothingToPick extends Error {}

export type Draw = ReturnType<typeof drawFrom>;

const nameOf = (item: unknown): string =>
  JSON.stringify(typeof item === 'object' && item !== null && 'id' in item ? item.id : item);

/**
 * One step's choices. Each candidate gets a number of its own from its id, and the lowest is picked. So a step picks the
 * same thing when others are taken out of the history, which is what lets a failure shrink.
 */
export function drawFrom(seed: string) {
  let draws = 0;
  const fraction = (salt = '') => parseInt(hash('sha256', `${seed} ${draws} ${salt}`).slice(0, 12), 16) / 2 ** 48;

  function shuffled<Item>(items: readonly Item[]): Item[] {
    draws++;
    const ranked = items.map((item) => ({ item, rank: fraction(nameOf(item)) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }

  function next(): number {
    draws++;
    return fraction();
  }

  return {
    shuffled,
    chance: (probability: number): boolean => next() < probability,
    between: (min: number, max: number): number => min + Math.floor(next() * (max - min + 1)),

    pick<const Item>(items: readonly Item[]): Item {
      const [first] = shuffled(items);
      if (first === undefined) throw new NothingToPick();
      return first;
    },
  };
}

/** For what a step cannot go on without, such as the answer to a command that may have been refused. */
export function needed<Value>(value: Value | null | undefined | false): Value {
  if (value === null || value === undefined || value === false) throw new NothingToPick();
  return value;
}
