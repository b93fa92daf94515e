import { expect, it } from 'vitest';
import { REAL_WORLD, seededRandom } from './world';

const draws = (random) => [random.id(), random.hex(40), random.below(1000)];

it('repeats a seed’s draws, and no others', () => {
  expect(draws(seededRandom(1))).toEqual(draws(seededRandom(1)));
  expect(draws(seededRandom(1))).not.toEqual(draws(seededRandom(2)));
  expect(draws(REAL_WORLD.random)).not.toEqual(draws(REAL_WORLD.random));
  expect(seededRandom(1).hex(40)).toMatch(/^[\da-f]{80}$/);
});

it('favours no value below a bound that does not divide 2^32', () => {
  const random = seededRandom(1);
  // A plain remainder would put half of the draws in the lowest third.
  const low = Array.from({ length: 3000 }, () => random.below(3 * 2 ** 30)).filter((value) => value < 2 ** 30);
  expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
});
