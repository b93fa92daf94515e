import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { filterFor, makeSearch, parseCriteria } from './criteria';

const parse = (search) => parseCriteria(new URLSearchParams(search));

beforeAll(() => void vi.stubEnv('TZ', 'Europe/Paris'));
afterAll(() => void vi.unstubAllEnvs());

describe('the address of a search', () => {
  it('reads back as it was written', () => {
    const search = '?player=p1&from=2026-03-01&to=2026-03-29&seats=5&outcome=lost';
    expect(makeSearch(parse(search))).toBe(search);
  });

  it.each([
    'seats=9',
    'seats=4.0',
    'from=2026-02-30',
    'to=0020-01-01',
    'outcome=constructor',
    'outcome=won',
    'player=%00',
  ])('leaves out %s', (search) => {
    expect(makeSearch(parse(search))).toBe('');
  });

  it('covers whole days of the reader’s time zone, even when the clocks change', () => {
    expect(filterFor(parse('from=2026-03-29&to=2026-03-29'), undefined)).toEqual({
      from: '2026-03-28T23:00:00.000Z',
      to: '2026-03-29T22:00:00.000Z',
    });
  });

  it('asks for all the reader’s own games, and for another player’s by id', () => {
    expect(filterFor(parse('player=p1&outcome=won'), 'p1')).toEqual({ mine: true, outcome: 'WON' });
    expect(filterFor(parse('player=p1&outcome=running'), 'p2')).toEqual({ playerId: 'p1', status: ['RUNNING'] });
  });
});
