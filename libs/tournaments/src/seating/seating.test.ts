import { luckOf } from '@papayoo/engine/testing';
import { describe, expect, it } from 'vitest';
import { inSlices } from './mixer';
import { mixedSeatings, rankedSeating } from './seating';
import { intoTables, tableSizes } from './sizes';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

function runOut(steps) {
  const efforts = [];
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { result: step.value, efforts };
    efforts.push(step.value);
  }
}

/** Seats an evening one sitting at a time, as a tournament does. */
function evening(presentAt, tableSize, sittings, seed = 1) {
  const { below } = luckOf(seed);
  const past = [];
  let planned = [];
  while (past.length < sittings) {
    const present = presentAt(past.length + 1);
    const steps = mixedSeatings({ present, tableSize, past, remaining: sittings - past.length, planned }, below);
    const [next, ...later] = runOut(steps).result;
    expect(next.flat().sort((a, b) => a - b)).toEqual(present);
    expect(next.map(({ length }) => length)).toEqual(tableSizes(present.length, tableSize));
    past.push(next);
    planned = later;
  }
  return past;
}

function repeatsIn(sittings) {
  const pairs = sittings
    .flat()
    .flatMap((table) => table.flatMap((a) => table.flatMap((b) => (a < b ? `${a} ${b}` : []))));
  return pairs.length - new Set(pairs).size;
}

describe('the sizes of tables', () => {
  it.each([
    [13, 4, '544'],
    [6, 4, '33'],
    [7, 4, '43'],
    [10, 4, '433'],
    [11, 4, '443'],
    [7, 3, '43'],
    [9, 8, '54'],
    [7, 8, '7'],
    [5, 3, '5'],
  ])('%d people who want tables of %d get %s', (count, wanted, sizes) =>
    expect(tableSizes(count, wanted).join('')).toBe(sizes),
  );

  it('always seat everyone, at tables of 3 to 8', () => {
    for (let count = 3; count <= 200; count++) {
      for (let wanted = 3; wanted <= 8; wanted++) {
        const sizes = tableSizes(count, wanted);
        expect(sizes.reduce((sum, size) => sum + size)).toBe(count);
        expect(sizes.filter((size) => size < 3 || size > 8)).toEqual([]);
      }
    }
  });
});

describe('mixed seating', () => {
  it.each(upTo(5))('lets nobody meet twice at 16 entrants over 5 sittings, with seed %d', (seed) => {
    expect(repeatsIn(evening(() => upTo(16), 4, 5, seed))).toBe(0);
  });

  it('lets nobody meet twice over 5 sittings at any number from 18 to 64', () => {
    expect(
      upTo(64)
        .slice(17)
        .filter((count) => repeatsIn(evening(() => upTo(count), 4, 5)) > 0),
    ).toEqual([]);
  });

  it.each([
    [9, 3, 4],
    [16, 4, 3],
    [25, 5, 6],
    [64, 8, 9],
    [81, 8, 5],
    [200, 4, 12],
    [200, 8, 12],
  ])('lets nobody meet twice among %d at tables of %d over %d sittings', (count, size, sittings) =>
    expect(repeatsIn(evening(() => upTo(count), size, sittings))).toBe(0),
  );

  it('takes account of who has met when people come and go', () => {
    const presentAt = (sitting) => upTo(sitting < 2 ? 24 : 26).slice(sitting < 4 ? 0 : 2);
    expect(repeatsIn(evening(presentAt, 4, 4))).toBe(0);
  });

  it('repeats the least that is possible when it must: two tables of three, seated twice, repeat two pairs', () => {
    expect(repeatsIn(evening(() => upTo(6), 3, 2))).toBe(2);
  });

  it.each([
    [13, 4, 3],
    [199, 8, 12],
  ])('lets other work run while it seats %d at tables of %d over %d sittings', async (count, tableSize, remaining) => {
    const past = [intoTables(upTo(count), tableSizes(count, tableSize))];
    const search = () =>
      mixedSeatings({ present: upTo(count), tableSize, past, remaining, planned: [] }, luckOf(1).below);
    const { result, efforts } = runOut(search());
    expect(efforts.reduce((a, b) => Math.max(a, b))).toBeLessThan(200_000);
    let turns = 0;
    let timer = setImmediate(function turn() {
      turns++;
      timer = setImmediate(turn);
    });
    expect(await inSlices(search())).toEqual(result);
    clearImmediate(timer);
    expect(turns).toBeGreaterThan(efforts.reduce((a, b) => a + b) / 200_000);
  });

  it('puts repeats off to the last sitting', () => {
    expect(repeatsIn(evening(() => upTo(16), 4, 6).slice(0, 5))).toBe(0);
  });
});

it('seating by standings puts the leaders together', () => {
  const tables = rankedSeating([7, 3, 5, 1, 2, 6, 4], 4, luckOf(1).below);
  expect(tables.map((table) => table.toSorted())).toEqual([
    [1, 3, 5, 7],
    [2, 4, 6],
  ]);
});
