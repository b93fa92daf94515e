import { EVERY_TABLE, simulate } from '@papayoo/engine/testing';
import { LIMITS, RATES } from '@papayoo/guard';
import { verifyEvidence } from '@papayoo/proof';
import { makeRecord } from '@papayoo/record';
import { openTable, playGame, playSeat, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, test, onTestFinished, vi } from 'vitest';

const IMPORT = `mutation ($input: ImportGameInput!) {
  importGame(input: $input) { id origin status visibility record evidence state { seats { handSize player { name } } } }
}`;
const NAMES = ['Zoé', '"Ace" #1', '山田', "'); --", '<b>x</b>', 'a\\b', 'لاعب', 'Zoé'];
const recordOf = (setup, seed = 1) => makeRecord(simulate({ seed, setup }).events, NAMES.slice(0, setup.seatCount));
const RECORD = recordOf({ seatCount: 4 });

let server;
let ada;
beforeAll(async () => {
  server = await startTestServer();
  ada = await server.guest('Ada "#1"');
});
afterAll(() => server.close());

const imported = async (record, more = {}, by = ada) =>
  (await by.query(IMPORT, { input: { record, ...more } })).importGame;
const gameSeenBy = async (visitor, id) =>
  (await visitor.query('query ($id: ID!) { game(id: $id) { record evidence } }', { id })).game;

describe('a record', () => {
  test('of a game played here survives export, import and export unchanged', async () => {
    const { record } = await gameSeenBy(server.anonymous, await playGame(ada, { seatCount: 7, rounds: 2 }));
    expect(record).toMatch(/^Seat 1: Ada "#1"\n[^]*\nRound 2\n/);
    expect((await imported(record)).record).toBe(record);
  });

  test('survives import at every table, with any names', async () => {
    for (const [seed, table] of EVERY_TABLE.entries()) {
      const record = recordOf({ ...table, rounds: 2 }, seed);
      expect(await imported(record)).toMatchObject({
        record,
        origin: 'IMPORTED',
        status: 'FINISHED',
        visibility: 'UNLISTED',
      });
    }
  });

  test('of a practice game survives too, though it starts part way through the rotation', async () => {
    const { id: gameId } = await imported(recordOf({ seatCount: 7, rounds: 2, passing: 'ROTATING' }));
    const { game } = await ada.query('query ($gameId: ID!) { game(id: $gameId) { lastSeq } }', { gameId });
    const { practiceGame } = await ada.query(
      'mutation ($gameId: ID!, $seq: Int!) { practiceGame(input: { gameId: $gameId, seq: $seq, seat: 1, level: EASY }) { id } }',
      { gameId, seq: game.lastSeq - 20 },
    );
    await playSeat(ada, practiceGame.id);
    const { record, evidence } = await gameSeenBy(ada, practiceGame.id);
    expect(record).toContain('Passing: rotating from 2\n');
    const again = await imported(record);
    expect(again.record).toBe(record);
    expect(verifyEvidence(evidence).report).toMatchObject({ verdict: 'UNPROVED', origin: 'PRACTICE' });
    expect(verifyEvidence(again.evidence).report).toMatchObject({ verdict: 'UNPROVED', origin: 'IMPORTED' });
  });

  test('of a running game holds its scored rounds alone, even for a player, and there is no evidence yet', async () => {
    const id = await openTable(ada, { seatCount: 7, rounds: 2 });
    await playSeat(ada, id, ({ round, phase }) => round === 2 && phase === 'PLAYING');
    const seen = await gameSeenBy(ada, id);
    expect(seen).toEqual({ record: expect.stringMatching(/Rounds: 2\n\nRound 1\n[^R]*$/), evidence: null });
    expect(await gameSeenBy(server.admin, id)).toEqual(seen);
  });

  test('is null for a table that has not started', async () => {
    expect(await gameSeenBy(ada, await openTable(ada, { bots: 0 }))).toEqual({ record: null, evidence: null });
  });
});

describe('an import', () => {
  test('that stops in a trick ends as abandoned, and keeps the cards played', async () => {
    const game = await imported(RECORD.replace(/(Trick: \w+ \w+) [^]*/, '$1'));
    expect(game.status).toBe('ABANDONED');
    expect(game.record).toMatch(/\nTrick: \w+ \w+\n# This round stopped part way\.\n$/);
    expect(game.state.seats.map(({ handSize }) => handSize).sort()).toEqual([14, 14, 15, 15]);
  });

  test('is stored once for a command id, which cannot be used for another record', async () => {
    const record = RECORD.replace('Zoé', 'Once');
    const [first, second] = await Promise.all([1, 2].map(() => imported(record, { commandId: 'once' })));
    expect(second).toEqual(first);
    await expect(imported(`${record}\n`, { commandId: 'once' })).rejects.toMatchObject({ code: 'COMMAND_ID_REUSED' });
  });

  test("is private if asked, and counts in nobody's statistics", async () => {
    const owner = await server.guest('Zoé');
    const { id } = await imported(RECORD, { visibility: 'PRIVATE' }, owner);
    expect(await gameSeenBy(ada, id)).toBeNull();
    expect((await gameSeenBy(owner, id)).record).toBe(RECORD);
    const { game } = await owner.query('query ($id: ID!) { game(id: $id) { standings { player { id } } } }', { id });
    for (const playerId of [owner.id, game.standings[0].player.id]) {
      expect(await server.services.statistics.of(playerId)).toMatchObject({
        played: { games: 0 },
        left: { games: 0 },
      });
    }
  });

  test('is seen by whom its importer last chose, by importing again or by asking, and after a rebuild', async () => {
    const owner = await server.guest('Yves');
    const { id } = await imported(RECORD, { visibility: 'PUBLIC' }, owner);
    const SHOW =
      'mutation ($id: ID!, $to: Visibility!) { setImportVisibility(gameId: $id, visibility: $to) { visibility } }';
    const FEED =
      'query ($after: String) { allEvents(after: $after) { nodes { event { gameId } } pageInfo { endCursor hasNextPage } } }';
    const reach = async () => {
      const { game, games } = await ada.query(
        `{ game(id: "${id}") { visibility } games(first: 100) { nodes { id } } }`,
      );
      return [game?.visibility, games.nodes.some((each) => each.id === id)];
    };
    const isInFeed = async () => {
      for (let after = null; ;) {
        const { allEvents } = await ada.query(FEED, { after });
        if (allEvents.nodes.some(({ event }) => event.gameId === id)) return true;
        if (!allEvents.pageInfo.hasNextPage) return false;
        after = allEvents.pageInfo.endCursor;
      }
    };
    expect(await reach()).toEqual(['PUBLIC', true]);
    await vi.waitUntil(isInFeed, { timeout: 30_000 });
    expect(await ada.codeOf(SHOW, { id, to: 'PRIVATE' })).toBe('FORBIDDEN');

    const longer = RECORD.replace(/^Rounds: \d+/m, 'Rounds: 32');
    expect((await imported(longer, { visibility: 'PRIVATE' }, owner)).id).not.toBe(id);
    expect(await imported(`A title\n${RECORD}`, { visibility: 'PRIVATE' }, owner)).toMatchObject({
      id,
      visibility: 'PRIVATE',
    });
    expect(await reach()).toEqual([undefined, false]);
    expect(await isInFeed()).toBe(false);
    await server.services.games.rebuild();
    expect(await reach()).toEqual([undefined, false]);
    expect((await server.services.gameAudit.check(id)).differences).toEqual([]);

    await owner.query(SHOW, { id, to: 'UNLISTED' });
    expect(await reach()).toEqual(['UNLISTED', false]);
    await owner.query(SHOW, { id, to: 'PUBLIC' });
    expect(await reach()).toEqual(['PUBLIC', true]);
  });

  test('that was taken down can be made again', async () => {
    const owner = await server.guest('Xena');
    const { id } = await imported(RECORD, {}, owner);
    await owner.query(`mutation { takeDownImport(gameId: "${id}") }`);
    expect(await imported(RECORD, {}, owner)).toMatchObject({ id: expect.not.stringMatching(id), record: RECORD });
  });

  test.each([
    ['a bad card', RECORD.replace('Hand 2: ', 'Hand 2: S0 '), { code: 'BAD_USER_INPUT', line: 11, reason: 'BAD_CARD' }],
    ['a NUL', RECORD.replace('Zoé', 'Z\0'), { code: 'BAD_USER_INPUT' }],
    ['a lone surrogate', RECORD.replace('Zoé', 'Z\uD800'), { code: 'BAD_USER_INPUT' }],
    ['a long name', RECORD.replace('山田', 'x'.repeat(41)), { code: 'BAD_USER_INPUT', line: 3, reason: 'BAD_NAME' }],
    ['a byte too many', `${RECORD}#`.padEnd(LIMITS.recordBytes, 'x'), { code: 'LIMIT_EXCEEDED', limit: 'recordBytes' }],
  ])('with %s is refused, and stores nothing', async (_, record, extensions) => {
    const { prisma } = server.services.database;
    const stored = () => Promise.all([prisma.game.count(), prisma.player.count()]);
    const before = await stored();
    await expect(imported(record)).rejects.toMatchObject({ extensions });
    expect(await stored()).toEqual(before);
  });

  test('needs a signed-in caller', async () => {
    await expect(imported(RECORD, {}, server.anonymous)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});

test('a player pages through the records of all their games, and of no other', async () => {
  const bob = await server.guest('Bob');
  const ids = [await playGame(bob, { seatCount: 8, visibility: 'PRIVATE' }), (await imported(RECORD, {}, bob)).id];
  await openTable(bob, { bots: 0 });
  const query =
    'query ($after: String) { myRecords(first: 1, after: $after) { nodes { gameId text } pageInfo { endCursor } } }';
  const found = [];
  let after = null;
  do {
    const { myRecords } = await bob.query(query, { after });
    found.push(...myRecords.nodes);
    after = myRecords.pageInfo.endCursor;
  } while (after);
  const expected = ids.reverse().map(async (gameId) => ({ gameId, text: (await gameSeenBy(bob, gameId)).record }));
  expect(found).toEqual(await Promise.all(expected));
  expect(await server.anonymous.codeOf(query)).toBe('UNAUTHENTICATED');
});

test('imports are limited by rate, but the retry of a stored one is not', async () => {
  await server.restart({ rateLimit: true });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { id } = await imported(RECORD.replace('Zoé', 'Kept'), { commandId: 'kept' });
  await server.services.rates.take('imports', ada.id, RATES.imports.points - 1);
  await expect(imported(RECORD)).rejects.toMatchObject({ extensions: { code: 'RATE_LIMITED', limit: 'imports' } });
  expect((await imported(RECORD.replace('Zoé', 'Kept'), { commandId: 'kept' })).id).toBe(id);
});
