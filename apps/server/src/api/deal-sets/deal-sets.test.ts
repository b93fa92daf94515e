import { verifySet } from '@papayoo/deal-sets/verify';
import { verifyEvidence } from '@papayoo/proof';
import { createTestPlace, DATABASE_KINDS, playSeat, seatState, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { thinkerWithoutSearch } from '../../simulation/service';
import { ask, claim, dispute, gameOf, outcomeOf, person, settle } from '../moderation/testing/scene';

const DAY_MS = 86_400_000;
const ROW = '{ player { id } gameId rank points percent unranked deals { points } }';
const setOf = (client, id, fields) => ask(client, `{ dealSet(id: "${id}") { ${fields} } }`);
const enter = async (client, id) => (await ask(client, `mutation { enterDealSet(id: "${id}") { id } }`)).id;
const create = (client, args) => ask(client, `mutation { createChallenge(${args}) { id commitment } }`);
const close = (client, id) => ask(client, `mutation { closeChallenge(id: "${id}") { closed } }`);
const cardsPlayed = async (client, id) =>
  (await gameOf(client, id, 'events { ... on CardPlayed { card } }')).events.flatMap(({ card }) => card ?? []);
const parOf = (client, id) =>
  vi.waitUntil(async () => (await setOf(client, id, `par ${ROW}`)).par, { timeout: 120_000, interval: 200 });

async function play(client, setId, stopAt) {
  const id = await enter(client, setId);
  await playSeat(client, id, stopAt);
  return id;
}

async function faultsOf(server) {
  const faults = [];
  await server.services.dealSets.audit((id, message) => faults.push(message));
  return faults;
}

describe.each(DATABASE_KINDS)('a challenge, on %s', { timeout: 240_000 }, (database) => {
  let server, ann, bob, cat, set, games;
  beforeAll(async () => {
    server = await startTestServer({ database });
    [ann, bob, cat] = await Promise.all(['Ann', 'Bob', 'Cat'].map(server.guest));
    set = await create(ann, 'dealCount: 1, commandId: "once"');
  });
  afterAll(() => server.close());

  it('is made once, and refuses terms out of range', async () => {
    expect(await create(ann, 'dealCount: 1, commandId: "once"')).toEqual(set);
    const refused = ['dealCount: 2, commandId: "once"', 'dealCount: 0', 'dealCount: 17', 'hours: 0', 'hours: 169'];
    expect(await Promise.all(refused.map((args) => outcomeOf(create(ann, args))))).toEqual([
      'COMMAND_ID_REUSED',
      ...Array(4).fill('BAD_USER_INPUT'),
    ]);
    expect([await setOf(ann, 'no such', 'id'), await outcomeOf(enter(ann, 'none'))]).toEqual([null, 'NOT_FOUND']);
  });

  it('gives the same play the same replies, across leaving and a restart', async () => {
    expect(new Set(await Promise.all([enter(ann, set.id), enter(ann, set.id)])).size).toBe(1);
    games = { ann: await play(ann, set.id), bob: await play(bob, set.id, ({ seq }) => seq > 40) };
    await bob.query(`mutation { leaveGame(gameId: "${games.bob}") { __typename } }`);
    const left = await seatState(bob, games.bob);
    await server.restart();
    expect((await seatState(bob, games.bob)).seq).toBe(left.seq);
    expect(await setOf(bob, set.id, 'standings { points } par { points }')).toEqual({ standings: [], par: null });
    await bob.query(`mutation { reclaimSeat(gameId: "${games.bob}") { __typename } }`);
    await play(bob, set.id);
    expect(await cardsPlayed(bob, games.bob)).toEqual(await cardsPlayed(bob, games.ann));
    const { standings, deals } = await setOf(
      bob,
      set.id,
      `standings ${ROW} deals { spread { count } passes { count } }`,
    );
    expect(standings).toMatchObject(Array(2).fill({ rank: 1, percent: 50 }));
    expect(deals).toEqual([{ spread: [{ count: 2 }], passes: [{ count: 2 }] }]);
    expect(await parOf(bob, set.id)).toMatchObject({ rank: null, deals: [{}] });
  });

  it('unranks a moderator who looked before playing', async () => {
    const moderator = await person(server, 'Mod', 'MODERATOR');
    await dispute(ann, games.ann);
    expect(await gameOf(moderator, games.ann, 'id')).toBeNull();
    await claim(moderator, games.ann);
    expect(await cardsPlayed(moderator, games.ann)).toHaveLength(60);
    await play(moderator, set.id);
    expect(await setOf(moderator, set.id, `entrantCount myStanding ${ROW}`)).toMatchObject({
      entrantCount: 2,
      myStanding: { rank: null, unranked: 'LOOKED' },
    });
    // Having played the same deals, they are a party to the game.
    expect(await outcomeOf(claim(moderator, games.ann))).toBe('SITS_IN_GAME');
    await settle(server.admin, games.ann, { kind: 'ADJUST', seat: 1, points: 10 });
  });

  it('forfeits what is unplayed at the close, and follows rulings', async () => {
    games.cat = await enter(cat, set.id);
    expect(await outcomeOf(close(cat, set.id))).toBe('FORBIDDEN');
    expect([await close(ann, set.id), await close(ann, set.id)]).toEqual(Array(2).fill({ closed: true }));
    const rows = async () =>
      (await setOf(server.anonymous, set.id, `standings ${ROW}`)).standings.map(({ player, percent }) => [
        player.id,
        percent,
      ]);
    expect(await rows()).toEqual([
      [bob.id, 100],
      [ann.id, 50],
      [cat.id, 0],
    ]);
    expect((await gameOf(cat, games.cat, 'status')).status).toBe('ABANDONED');
    expect(await outcomeOf(enter(await server.guest(), set.id))).toBe('CHALLENGE_CLOSED');
    await dispute(bob, games.bob);
    await settle(server.admin, games.bob, { kind: 'VOID' });
    expect(await rows()).toEqual([
      [ann.id, 100],
      [cat.id, 0],
    ]);
    expect(await ask(cat, '{ myChallenges { id } }')).toEqual([{ id: set.id }]);
  });

  it('proves each game and the standings, and refuses a file that was changed', async () => {
    const { report } = verifyEvidence((await gameOf(server.anonymous, games.ann, 'evidence')).evidence);
    expect([report.verdict, report.set.commitment]).toEqual(['PROVED', set.commitment]);
    const { proof } = await setOf(server.anonymous, set.id, 'proof');
    const [heading, ...lines] = proof.trim().split('\n');
    const faultIn = async (file, expected) => (await verifySet(file, expected)).faults.join();
    const withEntry = (id, change) => {
      const json = JSON.parse(heading);
      change(json.entries.find(({ gameId }) => gameId === id));
      return [JSON.stringify(json), ...lines];
    };
    expect(proof).not.toContain('Ann');
    expect(
      await faultIn([heading, ...lines], { commitment: set.commitment, gameIds: [games.cat], replayBots: true }),
    ).toBe('');
    expect(await faultIn(`\uFEFF${proof}`.replaceAll('\n', '\r\n').split('\n'))).toBe('');
    expect(await faultIn([heading, ...lines], { commitment: '0'.repeat(64) })).toContain('not the one that you gave');
    expect(await faultIn([heading, ...lines], { keys: ['0'.repeat(64)] })).toContain('is not proved');
    expect(await faultIn([heading, ...lines], { gameIds: ['another'] })).toContain('is not in the file');
    expect(await faultIn([heading, ...lines.slice(0, -1)])).toContain('cut off');
    expect(await faultIn([heading, ...lines.toReversed()])).toContain('is not the one game');
    expect(await faultIn(withEntry(games.cat, (row) => (row.rank = 1)))).toContain('do not follow');
    expect(await faultIn(withEntry(games.ann, (row) => row.points[0]++))).toContain('scored');
    expect(await faultIn(lines)).toContain('not the heading');
  });

  it('shows its creator who is playing, and ends an entry that races the close', async () => {
    const { id } = await create(ann, 'dealCount: 2');
    await enter(bob, id);
    const playingFor = async (client) => (await setOf(client, id, 'playing { player { name } deal }')).playing;
    expect([await playingFor(ann), await playingFor(bob)]).toEqual([[{ player: { name: 'Bob' }, deal: 1 }], null]);

    const { games: core } = server.services;
    const { arrange } = core;
    // The close commits after the entry has found the challenge open, and before its game is stored.
    const racing = vi.spyOn(core, 'arrange').mockImplementation((table) => close(ann, id).then(() => arrange(table)));
    expect(await outcomeOf(enter(cat, id))).toBe('CHALLENGE_CLOSED');
    racing.mockRestore();
    expect(await setOf(cat, id, 'myGame { status } myStanding { rank } entrantCount')).toEqual({
      myGame: { status: 'ABANDONED' },
      myStanding: null,
      entrantCount: 1,
    });
  });

  it('finds a changed entry in an audit, and mends it in a rebuild', async () => {
    const {
      dealSets,
      database: { prisma },
    } = server.services;
    const before = await setOf(ann, set.id, `closesAt standings ${ROW}`);
    expect(await faultsOf(server)).toEqual([]);
    await prisma.dealSetEntry.updateMany({ where: { playerId: cat.id, setId: set.id }, data: { points: [0] } });
    expect(await faultsOf(server)).toEqual(['its row in deal_set_entries is not what the game says']);
    await prisma.dealSet.deleteMany();
    await dealSets.rebuild();
    await server.restart();
    expect([await setOf(ann, set.id, `closesAt standings ${ROW}`), await faultsOf(server)]).toEqual([before, []]);
  });
});

describe('daily deals', { timeout: 240_000 }, () => {
  const database = DATABASE_KINDS.at(-1);
  let [ahead, place, servers, server, first] = [Date.parse('2031-03-10T12:00Z') - Date.now()];
  const today = (client, fields) => ask(client, `{ dailyDeals { ${fields} } }`);
  beforeAll(async () => {
    place = await createTestPlace(database);
    const start = () =>
      startTestServer({
        place,
        timeZone: 'Asia/Tokyo',
        makeThinker: thinkerWithoutSearch,
        now: () => Date.now() + ahead,
      });
    servers = [await start(), ...(database === 'postgres' ? [await start()] : [])];
    [server] = servers;
  });
  afterAll(() => Promise.all(servers.map((each) => each.close())).then(() => place.remove()));

  it('are made once however many ask, and committed to the day before', async () => {
    const fields = 'id commitment opensAt closesAt dealCount secret';
    const next = await ask(server.anonymous, `{ nextDailyDeals { ${fields} } }`);
    expect(next).toMatchObject({
      id: 'daily-2031-03-11',
      opensAt: '2031-03-10T15:00:00.000Z',
      dealCount: 4,
      secret: null,
    });
    expect(await outcomeOf(enter(await server.guest(), next.id))).toBe('SET_NOT_OPEN');
    ahead += DAY_MS;
    expect(await today(server.anonymous, fields)).toEqual(next);
    ahead += 5 * DAY_MS;
    const seen = await Promise.all([...servers, ...servers, ...servers].map((each) => today(each.anonymous, fields)));
    expect(new Set(seen.map(({ commitment }) => commitment)).size).toBe(1);
    [first] = seen;
  });

  it('list those with a handle, keep programs apart, and feed the month and the streak', async () => {
    const [ann, guest, program, slow, late] = await Promise.all(
      ['Ann', 'Guest', 'Program', 'Slow', 'Late'].map(server.guest),
    );
    const change = (id, data) => server.services.database.prisma.player.update({ where: { id }, data });
    await change(ann.id, { handle: 'ann' });
    await change(program.id, { handle: 'program', ownerId: ann.id });
    await Promise.all([ann, guest, program].map((each) => play(each, first.id)));
    await play(slow, first.id, ({ round }) => round === 3);
    const ids = async (client, args = 'first: 9') =>
      (await setOf(client, first.id, `standings(${args}) ${ROW}`)).standings.map(({ player }) => player.id).sort();
    expect([await ids(ann), await ids(guest), await ids(ann, 'field: PROGRAMS'), await ids(slow)]).toEqual([
      [ann.id],
      [ann.id, guest.id].sort(),
      [program.id],
      [],
    ]);
    const month = () => ann.query('{ myDailyStreak dailyMonth { standings { player { id } rank score days } } }');
    expect(await month()).toEqual({ myDailyStreak: 1, dailyMonth: { standings: [] } });

    ahead += DAY_MS;
    const cutShort = (await setOf(slow, first.id, `myStanding ${ROW}`)).myStanding;
    expect(cutShort).toMatchObject({ rank: 3, percent: 25, deals: [{}, {}] });
    const again = await play(slow, first.id);
    expect(await setOf(slow, first.id, `myGame { id } myStanding ${ROW} myLateStanding ${ROW}`)).toMatchObject({
      myGame: { id: again },
      myStanding: cutShort,
      myLateStanding: {
        gameId: again,
        unranked: 'LATE',
        deals: [...cutShort.deals.map(({ points }) => ({ points })), {}, {}],
      },
    });
    expect(await enter(slow, first.id)).toBe(again);
    await play(late, first.id);
    expect(await setOf(late, first.id, `entrantCount myStanding ${ROW}`)).toMatchObject({
      entrantCount: 3,
      myStanding: { unranked: 'LATE', rank: null },
    });
    expect(await month()).toEqual({
      myDailyStreak: 1,
      dailyMonth: { standings: [{ player: { id: ann.id }, rank: 1, score: 62.5, days: 1 }] },
    });
    ahead += DAY_MS;
    expect([(await month()).myDailyStreak, await faultsOf(server)]).toEqual([0, []]);
    expect(await ann.codeOf('{ dailyMonth(month: "2031-13") { month } }')).toBe('BAD_USER_INPUT');
  });

  it('show moderators who keeps beating par', async () => {
    const [seer, lucky] = await Promise.all(['Seer', 'Lucky'].map(server.guest));
    for (let day = 0; day < 3; day++, ahead += DAY_MS) {
      const { id: setId } = await today(seer, 'id');
      const row = (playerId, field, points) => ({
        setId,
        playerId,
        gameId: playerId,
        revision: 0,
        field,
        points,
        adjustment: 0,
      });
      const data = [
        row('bot-expert-heron', 'PAR', [50, 50, 50, 50]),
        row(seer.id, 'PEOPLE', [0, 10, 0, 10]),
        row(lucky.id, 'PEOPLE', [0, 0, 0, 110]),
      ];
      await server.services.database.prisma.dealSetEntry.createMany({ data });
    }
    const signals = '{ dealSetSignals { player { id } deals gain } }';
    expect(await ask(server.admin, signals)).toEqual([{ player: { id: seer.id }, deals: 12, gain: 45 }]);
    expect(await seer.codeOf(signals)).toBe('FORBIDDEN');
  });
});

it('lets a finisher publish the record of a challenge only once it has closed', async () => {
  const server = await startTestServer({ makeThinker: thinkerWithoutSearch });
  onTestFinished(() => server.close());
  const ann = await server.guest('Ann');
  const set = await create(ann, 'dealCount: 1');
  const { record } = await gameOf(ann, await play(ann, set.id), 'record');
  const importAs = (visibility) =>
    ask(
      ann,
      `mutation { importGame(input: { record: ${JSON.stringify(record)}, visibility: ${visibility} }) { visibility } }`,
    );
  for (const visibility of ['PUBLIC', 'UNLISTED']) await expect(importAs(visibility)).rejects.toThrow('still play');
  expect(await importAs('PRIVATE')).toEqual({ visibility: 'PRIVATE' });
  await close(ann, set.id);
  expect(await importAs('PUBLIC')).toEqual({ visibility: 'PUBLIC' });
});
