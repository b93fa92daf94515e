import { describe, expect, it } from 'vitest';
import { placesAround } from './layout';

describe('the seats around the felt', () => {
  it.each([3, 4, 5, 6, 7, 8])('go clockwise from any seat at the bottom, at a table of %i', (seatCount) => {
    const places = placesAround(seatCount, 2);
    expect(places.map(({ seat }) => seat)).toEqual(
      Array.from({ length: seatCount }, (_, i) => ((i + 1) % seatCount) + 1),
    );
    const turns = places.map(({ x, y }) => (Math.atan2(-x, y) + 2 * Math.PI) % (2 * Math.PI));
    expect(turns).toEqual([...new Set(turns)].sort((a, b) => a - b));
    expect(places[0].side).toBe('bottom');
  });
});
