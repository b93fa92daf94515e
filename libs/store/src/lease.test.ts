import { REAL_WORLD } from '@papayoo/guard';
import { DATABASE_KINDS, openTestDatabase } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { withLease } from './lease';

describe.each(DATABASE_KINDS)('a lease on the %s database', (kind) => {
  let database;
  beforeAll(async () => void (database = await openTestDatabase(kind)));
  afterAll(() => database.close());
  const hold = (name, work) => withLease({ database, random: REAL_WORLD.random }, name, work);
  const lapse = () => database.prisma.lease.updateMany({ data: { until: new Date(0) } });

  it('keeps others from the same work, and from no other', async () => {
    const inside = await hold('a', async () => [await hold('a', async () => 'a'), await hold('b', async () => 'b')]);
    expect(inside).toEqual([null, 'b']);
    expect(await hold('a', async () => 'again')).toBe('again');
  });

  it('is given back when the work fails', async () => {
    await expect(hold('a', () => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
    expect(await database.prisma.lease.count()).toBe(0);
  });

  it('once lapsed and taken over, lets its old holder neither write nor release it', async () => {
    let finishSecond, second;
    const first = await hold('a', async (lease) => {
      await lapse();
      await new Promise((started) => {
        second = hold('a', () => new Promise((resolve) => started((finishSecond = resolve))));
      });
      await database.prisma.$transaction(lease.confirm);
      return 'written';
    });
    expect([first, await database.prisma.lease.count()]).toEqual([null, 1]);
    finishSecond('second');
    expect(await second).toBe('second');
  });

  it('is still its holder’s after a lapse that nobody used', async () => {
    const outcome = await hold('a', async (lease) => {
      await lapse();
      await database.prisma.$transaction(lease.confirm);
      return [await hold('a', async () => 'second')];
    });
    expect(outcome).toEqual([null]);
  });
});
