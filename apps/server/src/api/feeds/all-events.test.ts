import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeBackupFile } from '@papayoo/store';
import { ADMIN_TOKEN, openTable, playSeat, PROJECT_DATABASE, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import {
  ask,
  claim,
  decideAppeal,
  appeal,
  dispute,
  midRound,
  outcomeOf,
  person,
  settle,
  storeGame,
} from '../moderation/testing/scene';

const EVENT = 'event { __typename gameId seq hash ... on CardsDealt { hands { cards } } }';
const PAGE = `query ($after: String, $first: Int!, $filter: FeedFilter) {
  allEvents(after: $after, first: $first, filter: $filter) { damaged nodes { cursor ${EVENT} } pageInfo { endCursor hasNextPage } } }`;
const LIVE = `subscription ($after: String) { allEvents(after: $after) { cursor ${EVENT} } }`;
const CORRECTIONS = `query ($after: String) {
  corrections(after: $after) { nodes { gameId kind ruled { voided } } pageInfo { endCursor } } }`;

let server, second, ada, bo, cy;
beforeAll(async () => {
  server = await startTestServer();
  second = server.place.url ? await startTestServer({ place: server.place }) : server;
  [ada, bo, cy] = [await person(server, 'Ada'), await person(server, 'Bo'), await person(server, 'Cy')];
});
afterAll(async () => {
  if (second !== server) await second.close();
  await server.close();
});

/** Keeps its cursor, and reads through the other server where there can be two. `next` gives the events that are new. */
async function readerFor({ token }, { filter, first = 1000, fromStart = false } = {}) {
  const reader = {
    cursor: null,
    damaged: [],
    async next() {
      const events = [];
      for (let more = true; more;) {
        const page = await ask(second.as(token), PAGE, { after: reader.cursor, first, filter });
        events.push(...page.nodes.map(({ event }) => event));
        reader.damaged.push(...page.damaged);
        ({ endCursor: reader.cursor, hasNextPage: more } = page.pageInfo);
      }
      return events;
    },
  };
  if (!fromStart) await reader.next();
  return reader;
}

const keysOf = (events) => events.map(({ gameId, seq }) => `${gameId} ${seq}`);
const prisma = () => server.services.database.prisma;
const stored = async (...ids) =>
  (
    await Promise.all(ids.map((gameId) => prisma().gameEvent.findMany({ where: { gameId }, orderBy: { seq: 'asc' } })))
  ).flatMap(keysOf);
const create = async (host, input = '') =>
  (await ask(host, `mutation { createGame(input: { seatCount: 3, rounds: 1, ${input} }) { id } }`)).id;
const show = (gameId, visibility) =>
  ada.query(`mutation { changeOptions(gameId: "${gameId}", changes: { visibility: ${visibility} }) { __typename } }`);

it('gives each caller the games that they may list, in pages of any size, and no live hand but their own', async () => {
  const moderator = await person(server, 'Mo', 'ADMIN');
  const [visitor, player, admin] = await Promise.all(
    [server.anonymous, ada, moderator].map((caller) => readerFor(caller)),
  );
  const start = visitor.cursor;
  const open = await storeGame(server, [bo, cy]);
  const running = await storeGame(server, [ada, bo, cy], { stopAt: midRound });
  const ended = await storeGame(server, [ada], { visibility: 'PRIVATE' });
  const secret = await storeGame(server, [ada, bo, cy], { visibility: 'UNLISTED', stopAt: midRound });
  await dispute(bo, running);
  await claim(moderator, running);

  const [seen, own, all] = [await visitor.next(), await player.next(), await admin.next()];
  expect(keysOf(seen)).toEqual(await stored(open, running));
  expect(keysOf(own)).toEqual(await stored(open, running, ended, secret));
  expect(keysOf(all)).toEqual(await stored(open, running, ended));
  const handsShown = (events, id) =>
    events.find((event) => event.gameId === id && event.hands).hands.filter(({ cards }) => cards).length;
  expect([seen, own, all].map((events) => [handsShown(events, open), handsShown(events, running)])).toEqual([
    [3, 0],
    [3, 1],
    [3, 0],
  ]);

  const slow = Object.assign(await readerFor(server.anonymous, { first: 23, fromStart: true }), { cursor: start });
  expect(await slow.next()).toEqual(seen);

  await server.services.games.abandon(secret, 'BY_ADMIN');
  expect(keysOf(await admin.next())).toEqual(await stored(secret));
  expect([await visitor.next(), (await player.next()).length]).toEqual([[], 1]);
});

it('gives a table once, however its visibility changes between two reads, and hides it while it is not listed', async () => {
  const [early, late, newcomer] = await Promise.all(
    [server.anonymous, server.anonymous, cy].map((each) => readerFor(each)),
  );
  const id = await create(ada);
  const first = await early.next();
  await show(id, 'UNLISTED');
  expect([await early.next(), await late.next(), await newcomer.next()]).toEqual([[], [], []]);
  expect(late.cursor).not.toContain(id);

  await cy.query(`mutation { joinGame(gameId: "${id}") { __typename } }`);
  expect(keysOf(await newcomer.next())).toEqual(await stored(id));
  await show(id, 'PUBLIC');
  expect(keysOf([...first, ...(await early.next())])).toEqual(await stored(id));
  expect(keysOf(await late.next())).toEqual(await stored(id));
  expect([late.cursor, (await newcomer.next()).length]).toEqual([early.cursor, 1]);
});

it('narrows to some players from the start of a table that they join, to a tournament, and to a group', async () => {
  const { circles } = server.services.games;
  const membership = vi.spyOn(second.services.games.circles, 'check').mockResolvedValue();
  onTestFinished(() => membership.mockRestore());
  const filters = [{ playerIds: [bo.id] }, { tournamentId: 'cup' }, { groupId: 'club' }];
  const [ofBo, ofCup, ofClub] = await Promise.all(filters.map((filter) => readerFor(cy, { filter })));
  const id = await create(ada);
  const cup = await storeGame(server, [ada], {
    visibility: 'UNLISTED',
    belongsTo: { kind: 'tournament', id: 'cup' },
    stopAt: midRound,
  });
  expect([await ofBo.next(), keysOf(await ofCup.next()), await ofClub.next()]).toEqual([[], await stored(cup), []]);

  await bo.query(`mutation { joinGame(gameId: "${id}") { __typename } }`);
  await circles.move(prisma(), [cup], 'club');
  expect([keysOf(await ofBo.next()), keysOf(await ofClub.next())]).toEqual([await stored(id), await stored(cup)]);
});

it('refuses a group to someone outside it, and what is not a cursor', async () => {
  const refusal = (variables) => outcomeOf(ask(cy, PAGE, { first: 1, ...variables }));
  expect(await refusal({ filter: { groupId: 'another' } })).toBe('NOT_FOUND');
  expect(await refusal({ after: 'yesterday' })).toBe('BAD_USER_INPUT');
  expect(await refusal({ after: '1-1-0' })).toBe('CURSOR_LOST');
  expect(await refusal({ first: 1001 })).toBe('eventsPage');
});

it('keeps a game on shared deals from an admin until they are released', async () => {
  const admin = await readerFor(server.admin);
  const set = await ask(ada, 'mutation { createChallenge(dealCount: 1) { id } }');
  const { id } = await ask(ada, `mutation { enterDealSet(id: "${set.id}") { id } }`);
  await server.services.games.abandon(id, 'BY_ADMIN');
  const ofGame = async () => keysOf((await admin.next()).filter(({ gameId }) => gameId === id));
  expect(await ofGame()).toEqual([]);

  await ada.query(`mutation { closeChallenge(id: "${set.id}") { id } }`);
  await expect.poll(ofGame, { timeout: 40_000 }).toEqual(await stored(id));
});

it('follows stored events with live ones, and resumes from any entry', async () => {
  const { cursor: after } = await readerFor(server.anonymous);
  const before = await storeGame(server, [bo]);
  const socket = second.anonymous.socket();
  onTestFinished(() => socket.drop());
  const feed = socket.subscribe(LIVE, { after });
  await feed.until(({ event }) => event.__typename === 'GameFinished');
  const id = await openTable(ada, { seatCount: 8 });
  await playSeat(ada, id);
  const isLast = ({ event }) => event.gameId === id && event.__typename === 'GameFinished';
  await feed.until(isLast);
  const keys = keysOf(feed.results.map(({ event }) => event));
  expect(keys).toEqual(await stored(before, id));

  const resumed = socket.subscribe(LIVE, { after: feed.results[30].cursor });
  await resumed.until(isLast);
  expect(keysOf(resumed.results.map(({ event }) => event))).toEqual(keys.slice(31));
});

// The embedded database has one connection, so its commits cannot cross.
if (PROJECT_DATABASE === 'postgres') {
  it('gives an append that commits after a later one was read', async () => {
    const reader = await readerFor(server.anonymous);
    const slow = await storeGame(server, [bo]);
    // Its signal is written again in a transaction that stays open, as a slow append's would be.
    await prisma().feedSignal.deleteMany({ where: { gameId: slow } });
    await prisma().$transaction(async (tx) => {
      await tx.feedSignal.create({ data: { gameId: slow, kind: 'EVENTS', number: (await stored(slow)).length } });
      const quick = await storeGame(server, [cy]);
      expect(keysOf(await reader.next())).toEqual(await stored(quick));
    });
    expect(keysOf(await reader.next())).toEqual(await stored(slow));
  });
}

it('tells of rulings, reversals and take-downs, so that the example agrees with the statistics', async () => {
  const [mo, max] = [await person(server, 'Mo', 'MODERATOR'), await person(server, 'Max', 'MODERATOR')];
  const file = join(server.place.dataDir, 'projection.json');
  async function expectAgreement() {
    const env = { PAPAYOO_TOKEN: ADMIN_TOKEN };
    const run = await promisify(execFile)(process.execPath, ['examples/projection.js', second.url, file], { env });
    for (const { id } of [ada, bo, cy]) {
      const { statistics, leftGames } = await ask(
        ada,
        `{ profile(playerId: "${id}") { statistics { games wins } leftGames { games wins } } }`,
      );
      expect(JSON.parse(run.stdout)[id]).toEqual({
        games: statistics.games + leftGames.games,
        wins: statistics.wins + leftGames.wins,
      });
    }
  }
  let after = null;
  async function corrections() {
    const { nodes, pageInfo } = await ask(second.anonymous, CORRECTIONS, { after });
    after = pageInfo.endCursor;
    return nodes;
  }

  const [gameId, hidden] = [
    await storeGame(server, [ada, bo, cy]),
    await storeGame(server, [ada, bo], { visibility: 'PRIVATE' }),
  ];
  await expectAgreement();
  await Promise.all([gameId, hidden].map((id) => dispute(ada, id)));
  const ruling = await settle(mo, gameId, { kind: 'VOID' });
  await settle(mo, hidden, { kind: 'VOID' });
  expect(await corrections()).toEqual([{ gameId, kind: 'RULED', ruled: { voided: true } }]);
  await expectAgreement();

  await appeal(bo, gameId, ruling);
  await claim(max, gameId);
  await decideAppeal(max, gameId, { ruling });
  const { record } = await ask(ada, `{ game(id: "${gameId}") { record } }`);
  const reader = await readerFor(server.anonymous);
  const imported = await ask(
    ada,
    'mutation ($record: String!) { importGame(input: { record: $record, visibility: PUBLIC }) { id } }',
    { record },
  );
  await ada.query(`mutation { takeDownImport(gameId: "${imported.id}") }`);
  expect(await corrections()).toEqual([
    { gameId, kind: 'RULED', ruled: null },
    { gameId: imported.id, kind: 'TAKEN_DOWN', ruled: null },
  ]);
  expect(await reader.next()).toEqual([]);
  await expectAgreement();
});

it('gives an import once, however its importer shows and hides it, and tells of its take-down', async () => {
  const { record } = await ask(ada, `{ game(id: "${await storeGame(server, [ada])}") { record } }`);
  const [early, late] = [await readerFor(server.anonymous), await readerFor(server.anonymous)];
  const IMPORT = 'mutation ($record: String!) { importGame(input: { record: $record, visibility: PRIVATE }) { id } }';
  const { id } = await ask(ada, IMPORT, { record });
  const showAs = (to) => ada.query(`mutation { setImportVisibility(gameId: "${id}", visibility: ${to}) { id } }`);
  const dumpAfter = (after) => ask(ada, 'query ($after: String) { dump(after: $after) { lines } }', { after });
  expect(await early.next()).toEqual([]);
  const passed = early.cursor;

  await showAs('PUBLIC');
  expect(keysOf(await early.next())).toEqual(await stored(id));
  await showAs('UNLISTED');
  expect([await early.next(), await late.next()]).toEqual([[], []]);
  await showAs('PUBLIC');
  expect([await early.next(), keysOf(await late.next())]).toEqual([[], await stored(id)]);
  expect((await dumpAfter(passed)).lines.split(id)).toHaveLength(2);

  await showAs('PRIVATE');
  await ada.query(`mutation { takeDownImport(gameId: "${id}") }`);
  expect((await ask(second.anonymous, CORRECTIONS, { after: passed })).nodes).toMatchObject([
    { gameId: id, kind: 'TAKEN_DOWN' },
  ]);
});

it('names a damaged game, and goes on past it', async () => {
  const reader = await readerFor(server.anonymous);
  const [broken, sound] = [await storeGame(server, [bo]), await storeGame(server, [cy])];
  await prisma().$executeRawUnsafe(`DO $$ BEGIN SET LOCAL session_replication_role = replica;
    DELETE FROM game_events WHERE game_id = '${broken}' AND seq = 9; END $$`);
  expect([keysOf(await reader.next()), reader.damaged]).toEqual([await stored(sound), [broken]]);
});

it('keeps a cursor from before a backup, and refuses a later one even when its position has been used again', async () => {
  const { cursor: before } = await readerFor(server.anonymous);
  const backup = join(server.place.dataDir, 'backup.gz');
  await writeBackupFile(server.services.database, backup, { publicKeys: [] });
  await storeGame(server, [bo]);
  const { cursor: lost } = await readerFor(server.anonymous);

  const restored = await startTestServer({
    backup,
    retiredKeys: server.services.keyring.publicKeys.map(({ publicKey }) => publicKey),
  });
  onTestFinished(() => restored.close());
  const ids = [await storeGame(restored, [cy]), await storeGame(restored, [cy])];
  const { nodes } = await ask(restored.anonymous, PAGE, { after: before, first: 1000 });
  expect([...new Set(nodes.map(({ event }) => event.gameId))]).toEqual(ids);
  expect(await outcomeOf(ask(restored.anonymous, PAGE, { after: lost, first: 1 }))).toBe('CURSOR_LOST');
  const socket = restored.anonymous.socket();
  onTestFinished(() => socket.drop());
  expect(await outcomeOf(socket.subscribe(LIVE, { after: lost }).all())).toBe('CURSOR_LOST');
});
