import { DATABASE_KINDS, openTable, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import * as scene from '../moderation/testing/scene';

const { ask, gameOf, outcomeOf } = scene;
const RATED = { rated: true, turnSeconds: 600 };
/** Under edition 2 the players sit as they are listed, so a test can name their seats. */
const IN_ORDER = { ...RATED, rules: 2 };
const DAY_MS = 86_400_000;
const FIGURES = 'value deviation provisional rounds games';
const CHANGES = 'ratings { status changes { seat value change helped } }';
const NOTICES = '{ myRatingNotices { number gameId before after } }';

describe.each(DATABASE_KINDS)('ratings on the %s database', (database) => {
  let server, prisma, ratings, mia, max;
  let [clock, handles] = [Date.now(), 0];
  beforeAll(async () => {
    server = await startTestServer({ database, seed: 1, now: () => clock });
    [prisma, ratings] = [server.services.database.prisma, server.services.ratings];
    [mia, max] = [await scene.person(server, 'Mia', 'MODERATOR'), await scene.person(server, 'Max', 'MODERATOR')];
  });
  afterAll(() => server.close());

  async function member() {
    const handle = `member${++handles}`;
    const person = await scene.person(server, handle);
    await prisma.player.update({ where: { id: person.id }, data: { handle, handleKey: handle } });
    return person;
  }
  const members = (count) => Promise.all(Array.from({ length: count }, member));

  async function play(people, options) {
    clock += 1000;
    const id = await scene.storeGame(server, people, { ...IN_ORDER, ...options });
    await ratings.catchUp();
    return id;
  }
  const ratingOf = async ({ id }, fields = FIGURES, viewer = server.anonymous) =>
    (await ask(viewer, `{ profile(playerId: "${id}") { rating { ${fields} } } }`)).rating;
  const board = async (more = '') =>
    (await ask(server.anonymous, `{ leaderboard${more} { player { id } } }`)).map(({ player }) => player.id);
  const stored = async () => [
    await prisma.rating.findMany({ orderBy: { playerId: 'asc' } }),
    await prisma.ratingPage.findMany({ orderBy: [{ playerId: 'asc' }, { page: 'asc' }] }),
  ];
  async function faults() {
    const found = [];
    await ratings.audit((id) => found.push(id));
    return found;
  }
  async function expectSameAsRebuilt() {
    const before = await stored();
    await prisma.$executeRaw`TRUNCATE rated_games, ratings, rating_pages`;
    await ratings.rebuild();
    expect(await stored()).toEqual(before);
  }

  it('are for tables with a clock and the standard rules, not private, whose people have handles', async () => {
    const [host, guest] = [await member(), await server.guest()];
    const open = (who, changes) => outcomeOf(openTable(who, { ...RATED, bots: 0, ...changes }));
    expect(await open(guest)).toBe('RATED_NEEDS_HANDLE');
    expect(await open(await member(), { guests: [guest] })).toBe('RATED_NEEDS_HANDLE');
    expect(await open(host, { turnSeconds: null })).toBe('RATED_NEEDS_CLOCK');
    expect(await open(host, { visibility: 'PRIVATE' })).toBe('RATED_NOT_PRIVATE');
    for (const rule of [{ passing: 'NONE' }, { endAtPoints: 300 }, { seatCount: 8, eightSeatDeck: 'WITHOUT_SEVENS' }]) {
      expect(await open(host, rule)).toBe('RATED_NEEDS_STANDARD_RULES');
    }
    const id = await openTable(host, { ...RATED, bots: 0 });
    expect(await gameOf(guest, id, `rated ${CHANGES}`)).toEqual({ rated: true, ratings: null });
    expect(await open(host)).toBe('RATED_ONE_AT_A_TIME');
    expect(await outcomeOf(ask(host, 'mutation { joinQueue(rated: true) { rated } }'))).toBe('RATED_ONE_AT_A_TIME');
    await ask(host, `mutation { cancelGame(gameId: "${id}") { seq } }`);
    await ratings.catchUp();
    expect((await gameOf(guest, id, CHANGES)).ratings).toEqual({ status: 'UNPLAYED', changes: [] });
  });

  it('follow a rated game by themselves, and loosen with absence', async () => {
    const [ada, bob] = await members(2);
    await play([ada, bob], { rated: false });
    expect(await ratingOf(ada)).toBeNull();
    const id = await scene.storeGame(server, [ada, bob], { ...IN_ORDER, rounds: 2 });
    await expect
      .poll(() => gameOf(ada, id, 'ratings { status }'), { timeout: 60_000 })
      .toEqual({ ratings: { status: 'COUNTED' } });

    const rating = await ratingOf(ada, `${FIGURES} history { value }`);
    expect(rating).toMatchObject({ provisional: true, rounds: 2, games: 1, history: [{ value: rating.value }] });
    expect((await gameOf(ada, id, CHANGES)).ratings.changes).toMatchObject([
      { seat: 1, value: rating.value, change: expect.closeTo(rating.value - 1300, 3), helped: false },
      { seat: 2 },
    ]);
    clock += 100 * DAY_MS;
    expect((await ratingOf(ada)).deviation ** 2).toBeCloseTo(rating.deviation ** 2 + 5000);
  });

  it('are as if a voided game had never been, downstream too, and come back on appeal', async () => {
    const [ada, bob, cy, di, stranger] = await members(5);
    await play([stranger]);
    const gameId = await play([ada, bob], { rounds: 2 });
    await play([bob, cy]);
    await play([cy, di]);
    const figures = () => Promise.all([ada, bob, cy, di].map((each) => ratingOf(each)));
    const before = await figures();

    await scene.dispute(ada, gameId);
    const ruling = await scene.settle(mia, gameId, { kind: 'VOID' });
    await ratings.catchUp();
    const after = await figures();
    expect(after.map((rating) => rating?.games)).toEqual([undefined, 1, 2, 1]);
    expect(after[3].deviation).not.toBe(before[3].deviation);
    expect((await gameOf(ada, gameId, CHANGES)).ratings).toEqual({ status: 'VOIDED', changes: [] });
    expect(await ask(ada, NOTICES)).toMatchObject([{ gameId, before: before[0].value, after: null }]);
    const [was, is] = [before[2].value, after[2].value];
    expect(Math.abs(was - is), 'the seed must deal games in which the void reaches Cy').toBeGreaterThan(1);
    expect(await ask(cy, NOTICES)).toMatchObject([{ gameId: null, before: was, after: is }]);
    expect(await ask(stranger, NOTICES)).toEqual([]);
    await expectSameAsRebuilt();

    await scene.appeal(ada, gameId, ruling);
    await scene.claim(max, gameId);
    await scene.decideAppeal(max, gameId, { ruling });
    await ratings.catchUp();
    expect(await figures()).toEqual(before);
    const [restored, voided] = await ask(ada, NOTICES);
    expect(restored).toMatchObject({ gameId, before: null, after: before[0].value });
    const left = await ask(ada, `mutation { acknowledgeRatingNotices(upTo: ${voided.number}) { number } }`);
    expect(left).toEqual([{ number: restored.number }]);
  });

  it('count an adjustment, and a game that is heard of late, as a rebuild does', async () => {
    const [ada, bob] = await members(2);
    const gameId = await play([ada, bob]);
    await play([ada, bob]);
    clock -= 2500;
    await play([bob, ada]);
    expect(await ask(ada, NOTICES)).toEqual([]);
    clock += 5000;
    const before = await ratingOf(ada, 'history { deviation value }');
    await scene.dispute(bob, gameId);
    await scene.settle(mia, gameId, { kind: 'ADJUST', seat: 3, points: 200 });
    await ratings.catchUp();
    expect(await ratingOf(ada, 'history { deviation value }')).not.toEqual(before);
    await expectSameAsRebuilt();
  });

  it('never rise for someone who left, whose result it still is', async () => {
    const ada = await member();
    const id = await openTable(ada, RATED);
    await ask(ada, `mutation { leaveGame(gameId: "${id}") { seq } }`);
    await expect.poll(() => ratingOf(ada, 'games'), { timeout: 60_000 }).toEqual({ games: 1 });
    await ratings.catchUp();
    const [{ change, helped }] = (await gameOf(ada, id, CHANGES)).ratings.changes;
    expect([change <= 0, helped]).toEqual([true, true]);
  });

  it('do not move for a game that an admin cancels, and a game that was deserted can be voided', async () => {
    const [ada, bob, cy] = await members(3);
    const stopAt = ({ round }) => round === 2;
    const [cancelled, deserted] = [
      await play([ada, bob], { rounds: 2, stopAt }),
      await play([bob, cy], { rounds: 2, stopAt }),
    ];
    await server.services.games.abandon(cancelled, 'BY_ADMIN');
    await server.services.games.abandon(deserted, 'DESERTED');
    await ratings.catchUp();
    expect((await gameOf(ada, cancelled, CHANGES)).ratings).toEqual({ status: 'VOIDED', changes: [] });
    expect([await ratingOf(ada), await ratingOf(bob, 'games')]).toEqual([null, { games: 1 }]);

    await scene.dispute(cy, deserted);
    await scene.settle(mia, deserted, { kind: 'VOID' });
    await ratings.catchUp();
    expect([await ratingOf(bob), await gameOf(bob, deserted, 'ruled { voided }')]).toEqual([
      null,
      { ruled: { voided: true } },
    ]);
  });

  it('rank those who are settled, active and play with others, unless they hide, are suspended or are erased', async () => {
    const [ada, bob, cy, di, farmer, friend] = await members(6);
    for (let game = 0; game < 5; game++) {
      expect(await board()).toEqual([]);
      await play([ada, bob, cy, di], { seatCount: 5, rounds: 8 });
      await play([farmer, friend], { rounds: 8 });
    }
    const places = await ask(ada, '{ leaderboard { rank player { id } rating { value rank } } }');
    expect(places.map(({ player }) => player.id).sort()).toEqual([ada, bob, cy, di].map(({ id }) => id).sort());
    expect(places).toEqual(places.toSorted((a, b) => b.rating.value - a.rating.value));
    expect(places.map(({ rank }) => rank)).toEqual(places.map(({ rating }) => rating.rank));
    expect(await ratingOf(farmer, 'games rank recentGamesWithPeople')).toEqual({
      games: 5,
      rank: null,
      recentGamesWithPeople: 0,
    });
    expect(await board('(programs: true)')).toEqual([]);

    const gameId = await play([ada, bob, cy]);
    await ask(ada, 'mutation { setRatingPreferences(hideMine: true) { hideMine } }');
    expect([await ratingOf(ada), await ratingOf(ada, 'games rank', ada)]).toEqual([null, { games: 6, rank: null }]);
    await prisma.player.update({ where: { id: bob.id }, data: { suspendedUntil: new Date(clock + DAY_MS) } });
    await prisma.player.update({ where: { id: cy.id }, data: { erasedAt: new Date() } });
    expect((await gameOf(di, gameId, CHANGES)).ratings.changes).toMatchObject([{ seat: 2 }]);
    expect(await board()).toEqual([di.id]);
    await prisma.player.update({ where: { id: di.id }, data: { ownerId: farmer.id } });
    expect([await board(), await board('(programs: true)')]).toEqual([[], [di.id]]);
    clock += 31 * DAY_MS;
    expect(await board('(programs: true)')).toEqual([]);
  });

  it('are audited against the logs, and mended by a rebuild', async () => {
    const [ada, bob] = await members(2);
    const gameId = await play([ada]);
    await play([bob]);
    expect(await faults()).toEqual([]);
    await prisma.rating.update({ where: { playerId: bob.id }, data: { value: 3000 } });
    await prisma.ratedGame.update({ where: { gameId }, data: { voided: true } });
    expect((await faults()).sort()).toEqual([gameId, ada.id, bob.id].sort());
    await ratings.rebuild();
    expect(await faults()).toEqual([]);
  });
});
