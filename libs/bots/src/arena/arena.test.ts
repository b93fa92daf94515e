import { expect, it } from 'vitest';
import { interval95 } from '../interval';
import { runArena } from './arena';
import { playDeal } from './deal';

const match = { seed: 8, passing: 'LEFT' };

it('gives the same results from a seed on one thread as on two', async () => {
  const run = (threads) => runArena({ ...match, seats: ['expert', 'random', 'easy', 'greedy'], deals: 2, threads });
  const alone = await run(1);
  expect(await run(2)).toEqual(alone);
});

it('deals other cards for another seed, and for another deal', () => {
  const seats = ['normal', 'easy', 'greedy'];
  const results = [
    [8, 0],
    [9, 0],
    [8, 1],
  ].map(([seed, deal]) => playDeal({ ...match, seats, seed }, deal).join());
  expect(new Set(results).size).toBe(3);
});

it('gives every entry every hand, so that equal players score exactly par', () => {
  expect(playDeal({ ...match, seats: Array(5).fill('normal') }, 0)).toEqual(Array(5).fill(50));
});

it('shows the expert well under par against NORMAL, and reports each deal', async () => {
  const heard = [];
  const seats = ['normal', 'expert', 'normal', 'normal'];
  const results = await runArena({ ...match, seats, deals: 10, threads: 2 }, (done) => heard.push(done));
  expect(results.map(({ bot }) => bot)).toEqual(seats);
  expect(results.reduce((sum, { mean }) => sum + mean, 0)).toBeCloseTo(250);
  expect(results[1].mean).toBeLessThan(55);
  expect(heard).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

it.each([
  [2, 12.706],
  [8, 2.365],
  [30, 2.045],
  [1000, 1.962],
])("widens the interval of %i values by Student's t of %f", (count, t) => {
  const values = Array.from({ length: count }, (_, index) => (index % 2 ? 1 : -1));
  expect(interval95(values) * Math.sqrt(count - 1)).toBeCloseTo(t, 2);
});
