import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cover } from './periods';

const HOUR_MS = 3_600_000;

it('covers any stretch of time exactly once, with a bounded number of periods', () => {
  const length = fc.oneof(...[2, 100, 5000, 200_000].map((hours) => fc.integer({ min: 1, max: hours * HOUR_MS })));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2e12 }), length, (from, ms) => {
      const { periods, ends } = cover(from, from + ms);
      const inMs = periods.map((run) => ({ from: run.from * run.hours * HOUR_MS, to: run.to * run.hours * HOUR_MS }));
      const pieces = [...inMs, ...ends].sort((a, b) => a.from - b.from);
      expect([...pieces.map((piece) => piece.from), from + ms]).toEqual([from, ...pieces.map(({ to }) => to)]);
      expect(periods.reduce((count, run) => count + run.to - run.from, 0)).toBeLessThan(200);
      expect(ends.reduce((sum, end) => sum + end.to - end.from, 0)).toBeLessThan(2 * HOUR_MS);
    }),
    { seed: 1 },
  );
});
