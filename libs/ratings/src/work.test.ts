import { REAL_WORLD } from '@papayoo/guard';
import { DATABASE_KINDS, openTestDatabase } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ratedGameOf, seatsOf } from './rated-game';
import { doOwedWork, readWork, storeGames } from './work';

/** The first player is in every game, so their history runs over several pages. Games end two to a millisecond. */
const GAMES = Array.from({ length: 520 }, (_, index) => {
  const points = [(index * 37) % 120, (index * 53) % 130];
  const seats = [
    { id: 'regular', points: [points[0]] },
    { id: `player${index % 70}`, points: [points[1]] },
    { id: 'bot', bot: 'NORMAL', points: [250 - points[0] - points[1]] },
  ];
  const endedAt = new Date(1_800_000_000_000 + 60_000 * Math.ceil(index / 2));
  return { gameId: String(index).padStart(6, '0'), endedAt, voided: false, seats: JSON.stringify(seats) };
});

describe.each(DATABASE_KINDS)('working out ratings on the %s database', (kind) => {
  let database, prisma;
  beforeAll(async () => ({ prisma } = database = await openTestDatabase(kind)));
  afterAll(() => database.close());

  const work = (onNotices = () => {}, stopping) => doOwedWork({ database, ...REAL_WORLD, onNotices }, stopping);
  const store = (games) => prisma.$transaction((tx) => storeGames(tx, games));
  const stored = async () => [
    await prisma.rating.findMany({ orderBy: { playerId: 'asc' } }),
    await prisma.ratingPage.findMany({ orderBy: [{ playerId: 'asc' }, { page: 'asc' }] }),
  ];

  async function afresh(...batches) {
    await prisma.$executeRaw`TRUNCATE rated_games, ratings, rating_pages, rating_work`;
    for (const games of batches) await store(games).then(() => work());
    return stored();
  }
  const without = (index) => GAMES.toSpliced(index, 1);

  it('gives the same bytes in whatever order the games are heard of', async () => {
    const late = [GAMES.slice(0, 199), GAMES.slice(401), GAMES.slice(200, 400), [GAMES[400]], [GAMES[199]]];
    expect(await afresh(...late)).toEqual(await afresh(GAMES));
  });

  it.each([0, 200, 519])('gives the same bytes after game %i is voided as if it had not been played', async (index) => {
    expect(await afresh(GAMES, [{ ...GAMES[index], voided: true }])).toEqual(await afresh(without(index)));
  });

  it('finishes work that was cut short between two writes', async () => {
    const expected = await afresh(without(3));
    await afresh(GAMES);
    await store([{ ...GAMES[3], voided: true }]);
    const stopping = new AbortController();
    expect(await work(() => stopping.abort(), stopping.signal)).toBe(false);
    expect(await stored()).not.toEqual(expected);

    await prisma.$executeRaw`INSERT INTO leases VALUES ('ratings', 'a dead server', now() + interval '1 hour')`;
    expect(await work()).toBe(false);
    await prisma.$executeRaw`UPDATE leases SET until = now() - interval '1 second'`;
    expect((await Promise.all([work(), work()])).sort()).toEqual([false, true]);
    expect([await stored(), (await readWork(database)).from]).toEqual([expected, null]);
  });
});

it('charges a deserted round to someone who was alone with bots, and to nobody among people', () => {
  const seat = (playerId, bot) => ({ playerId, bot, points: [50], adjustment: 0, moves: [], away: false });
  const deserted = { gameId: 'a', endedAt: 1, abandonedFor: 'DESERTED', setup: { seatCount: 3 } };
  const pointsWith = (second) =>
    seatsOf(ratedGameOf({ ...deserted, seats: [seat('a', null), second, seat('c', 'EASY')] })).map(
      ({ points }) => points,
    );
  expect(pointsWith(seat('b', 'EASY'))).toEqual([
    [50, 250],
    [50, 0],
    [50, 0],
  ]);
  expect(pointsWith(seat('b', null))).toEqual([[50], [50], [50]]);
});
