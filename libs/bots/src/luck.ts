/** A small seeded generator for bots. It is not fit for secrets: deals of real games never come from it. */
export interface Luck {
  state: number;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** One seed from several whole numbers, so that each deal, seat and move has a stream of its own. */
export const seedFrom = (...parts: readonly number[]): number =>
  parts.reduce((seed, part) => scramble((seed + 0x9e3779b9) ^ scramble(part | 0)), 0);

export const luckFrom = (seed: number): Luck => ({ state: scramble(seed | 0) });

/** From 0 up to, and not including, 1. */
export function fraction(luck: Luck): number {
  luck.state = (luck.state + 0x9e3779b9) | 0;
  return (scramble(luck.state) >>> 2) / 2 ** 30;
}

/** A whole number from 0 up to, and not including, `bound`. */
export const draw = (luck: Luck, bound: number): number => (fraction(luck) * bound) | 0;

export function shuffle(items: unknown[], luck: Luck): void {
  for (let index = items.length - 1; index > 0; index--) {
    const other = draw(luck, index + 1);
    const item = items[index];
    items[index] = items[other];
    items[other] = item;
  }
}
