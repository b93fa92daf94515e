import { Prisma } from '@papayoo/store';
import { openTestDatabase } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { queueSql } from './queue';

let database;
beforeAll(async () => {
  database = await openTestDatabase('embedded');
  const { prisma } = database;
  await prisma.$executeRaw`
    INSERT INTO cases
    SELECT 'g' || n, CASE WHEN n % 50 = 0 THEN 'OPEN' ELSE 'CLOSED' END, n % 50 = 0, '{ABUSE}', to_timestamp(n)
    FROM generate_series(1, 20000) n`;
  await prisma.$executeRaw`
    INSERT INTO case_players
    SELECT 'g' || n, 'p' || (n + seat) % 2000, to_timestamp(n), true, false, 0
    FROM generate_series(1, 20000) n, generate_series(1, 2) seat`;
  await prisma.$executeRaw`ANALYZE`;
});
afterAll(() => database.close());

const rowsRead = (plan) =>
  (plan['Relation Name'] ? (plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0)) * plan['Actual Loops'] : 0) +
  (plan.Plans ?? []).reduce((sum, child) => sum + rowsRead(child), 0);

it.each([
  [{}],
  [{ status: ['OPEN', 'APPEALED'] }],
  [{ status: ['CLOSED'], newestFirst: true }],
  [{ claim: 'MINE' }],
  [{ playerId: 'p7' }],
  [{ search: 'ada' }],
  [{ from: new Date(15_000_000) }],
])('a page from the middle of 20,000 cases, filtered by %j, reads a few hundred rows at most', async (filter) => {
  const paging = { first: 20, after: '10000000.g10000' };
  const query = queueSql({ staffId: 'p1', filter, named: ['p7', 'p8'], paging, now: 0 });
  const [row] = await database.prisma.$queryRaw(Prisma.sql`EXPLAIN (ANALYZE, FORMAT JSON) ${query}`);
  const read = rowsRead(row['QUERY PLAN'][0].Plan);
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(500);
});
