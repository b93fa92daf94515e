import { hashOf, verifyEvidence } from '@papayoo/proof';
import { DATABASE_KINDS, openTable, playGame, playSeat, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

describe.each(DATABASE_KINDS)('evidence from the %s database', (database) => {
  let server;
  let ada;
  let game;
  let kept;

  const evidenceOf = async (id) =>
    (await ada.query('query ($id: ID!) { game(id: $id) { evidence } }', { id })).game.evidence;
  const signingKeys = async () =>
    (await server.anonymous.query('{ signingKeys { keyId publicKey current } }')).signingKeys;
  const reportOn = async (id, more = {}) => {
    const keys = (await signingKeys()).map(({ publicKey }) => publicKey);
    return verifyEvidence(await evidenceOf(id), { keys, ...more }).report;
  };

  beforeAll(async () => {
    server = await startTestServer({ database });
    ada = await server.guest('Ada');
    const bob = await server.guest('Bob');
    game = await openTable(bob, { seatCount: 7, bots: 5 });
    const { joinGame } = await ada.query(
      `mutation ($game: ID!) {
        joinGame(gameId: $game, entropy: "dé 🎲", commandId: "join") { events(first: 1) { ... on GameCreated { commitment } } }
      }`,
      { game },
    );
    const [{ receipts }] = await Promise.all([playSeat(ada, game), playSeat(bob, game)]);
    kept = { commitment: joinGame.events[0].commitment, entropy: ['dé 🎲'], receipts };
  });
  afterAll(() => server.close());

  test('proves the game, and all that a player kept of it', async () => {
    const [{ keyId }] = await signingKeys();
    expect(await reportOn(game, kept)).toMatchObject({
      verdict: 'PROVED',
      key: { keyId, trust: 'EXPECTED' },
      seatsWithoutEntropy: [2, 3, 4, 5, 6],
      kept: { commitment: true, entropy: [10], receipts: Array(9).fill({ signed: true, ok: true }) },
    });
  });

  test('proves a table that was cancelled', async () => {
    const id = await openTable(ada, { bots: 1 });
    await ada.query('mutation ($id: ID!) { cancelGame(gameId: $id) { __typename } }', { id });
    expect(await reportOn(id)).toMatchObject({ verdict: 'PROVED', counts: { deals: 0 } });
  });

  test('still proves old games after a rotation, and one whose receipts are older than its seal', async () => {
    const before = await evidenceOf(game);
    const spanning = await openTable(ada, { seatCount: 8 });
    const { receipts } = await playSeat(ada, spanning, ({ phase }) => phase === 'PLAYING');
    await server.restart({ signingKey: '07'.repeat(32) });
    await playSeat(ada, spanning);

    const [current, old] = await signingKeys();
    expect([current.current, old.current, receipts[0].keyId]).toEqual([true, false, old.keyId]);
    expect(await evidenceOf(game)).toBe(before);
    expect(await reportOn(game, kept)).toMatchObject({ verdict: 'PROVED', key: { keyId: old.keyId } });
    expect(await reportOn(spanning, { receipts })).toMatchObject({ verdict: 'PROVED', key: { keyId: current.keyId } });
  });

  /** What whoever owns the database can do. */
  const tamper = (work) =>
    server.services.database.prisma.$transaction(
      async (tx) => {
        await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
        await work(tx);
      },
      { timeout: 60_000, maxWait: 60_000 },
    );

  test.each([
    ['changed', (where) => (tx) => tx.gameEvent.updateMany({ where, data: { actor: 'CLOCK' } })],
    ['dropped', (where) => (tx) => tx.gameEvent.deleteMany({ where })],
    ['moved', (where) => (tx) => tx.gameEvent.updateMany({ where, data: { seq: 900 } })],
    ['cut off', (where) => (tx) => tx.gameEvent.deleteMany({ where: { ...where, seq: { gte: where.seq } } })],
  ])('shows a row that was %s behind a running server', async (_, edit) => {
    const gameId = await playGame(ada, { seatCount: 8 });
    await tamper(edit({ gameId, seq: 30 }));
    expect(await reportOn(gameId)).toMatchObject({ verdict: 'FAILED', firstBadSeq: 30 });
  });

  test('is never signed at export, so a rewritten chain or a removed seal shows', async () => {
    const { events } = JSON.parse(await evidenceOf(game));
    const last = { ...events.at(-1), command: 'rewritten' };
    const hash = hashOf({ gameId: game, secret: last.data.secret }, last, events.at(-2).hash);
    const where = { gameId: game, seq: last.seq };
    await tamper((tx) => tx.gameEvent.updateMany({ where, data: { command: last.command, hash } }));
    expect((await reportOn(game)).failures.map(({ code }) => code)).toContain('BAD_SEAL');
    await tamper((tx) => tx.gameSeal.deleteMany({ where: { gameId: game } }));
    expect((await reportOn(game)).failures.map(({ code }) => code)).toContain('NO_SEAL');
  });
});
