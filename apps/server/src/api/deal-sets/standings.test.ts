import { startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { ask, outcomeOf } from '../testing/scene';

const [DAYS, ENTRANTS] = [59, 300];
let server, prisma;

/** Two months of days. Entrant N takes N points, every third is a guest, and the last is the program of the first. */
beforeAll(async () => {
  server = await startTestServer();
  ({ prisma } = server.services.database);
  const numbers = Array.from({ length: ENTRANTS }, (_, index) => index + 1);
  const names = (n) => ({ name: `Entrant ${n}`, nameKey: `entrant ${n}`, commandKey: '' });
  const data = numbers.map((n) => ({ id: `p${n}`, ...names(n), handle: n % 3 === 0 ? null : `h${n}` }));
  await prisma.player.createMany({ data });
  await prisma.player.update({ where: { id: `p${ENTRANTS}` }, data: { ownerId: 'p1' } });
  await prisma.$executeRaw`
    INSERT INTO deal_sets (id, day, deal_count, commitment, bot_version, opens_at, closes_at, revision)
    SELECT 'daily-' || day, day, 1, '', 1, day::date, day::date + 1, ${ENTRANTS}::int
    FROM generate_series(0, ${DAYS - 1}::int) AS n, to_char(date '2025-01-01' + n, 'YYYY-MM-DD') AS day`;
  await prisma.$executeRaw`
    INSERT INTO deal_set_entries (set_id, player_id, game_id, revision, field, points, adjustment, passes)
    SELECT id, 'p' || n, 'g' || n, n, 'PEOPLE', ARRAY[n], 0, '{}' FROM deal_sets, generate_series(1, ${ENTRANTS}::int) AS n
    WHERE day LIKE '2025-%' AND (n <= 3 OR day = '2025-01-01')`;
});
afterAll(() => server.close());

const pageOf = (parent, after) =>
  ask(
    server.anonymous,
    `query ($after: ID) { ${parent} { standings(first: 100, after: $after) { rank player { id } } } }`,
    { after },
  );

it.each(['dealSet(id: "daily-2025-01-01")', 'dailyMonth(month: "2025-01")'])(
  'gives the standings of %s to their end, with a member’s program and no guest',
  async (parent) => {
    const rows = [];
    do rows.push(...(await pageOf(parent, rows.at(-1)?.player.id)).standings);
    while (rows.length % 100 === 0);
    const listed = Array.from({ length: ENTRANTS }, (_, index) => index + 1).filter(
      (n) => n % 3 !== 0 || n === ENTRANTS,
    );
    expect(rows.map(({ player }) => player.id)).toEqual(listed.map((n) => `p${n}`));
    expect(await outcomeOf(pageOf(parent, 'p3'))).toBe('BAD_USER_INPUT');
  },
);

it('reads the days of one query one at a time, so that no move waits behind them all', async () => {
  const months = ['01', '02'].map((month) => `m${month}: dailyMonth(month: "2025-${month}") { days { entrantCount } }`);
  let [most, open] = [0, 0];
  const { findMany } = prisma.dealSetEntry;
  const reading = vi.spyOn(prisma.dealSetEntry, 'findMany').mockImplementation((query) => {
    most = Math.max(most, ++open);
    return findMany(query).finally(() => open--);
  });
  await server.anonymous.query(`{ ${months.join(' ')} }`);
  expect([reading.mock.calls.length >= DAYS, most]).toEqual([true, 1]);
});

it('gives a person’s challenges to their end', async () => {
  const ann = await server.guest();
  const made = [];
  for (const hours of [3, 2, 1]) made.push(await ask(ann, `mutation { createChallenge(hours: ${hours}) { id } }`));
  expect(await ask(ann, `{ myChallenges(first: 5, after: "${made[0].id}") { id } }`)).toEqual(made.slice(1));
});
