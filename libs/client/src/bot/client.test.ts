import { REAL_WORLD } from '@papayoo/guard';
import { verifyEvidence } from '@papayoo/proof';
import { openTable, playSeat, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { connectOn } from './client';

const FIRST = { pass: ({ hand, passCount }) => hand.slice(0, passCount), play: ({ legalCards }) => legalCards[0] };
const SHORT = { seatCount: 8, rounds: 1, bots: Array(7).fill('EASY') };
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.close());

async function connected(token) {
  const errors = [];
  const client = await connectOn(
    { WebSocket },
    { url: server.url, token, onError: ({ message }) => errors.push(message) },
  );
  onTestFinished(client.close);
  return { client, errors };
}

async function reportOn(client, { gameId, kept }) {
  const { game } = await client.request(`{ game(id: "${gameId}") { evidence } }`);
  return verifyEvidence(game.evidence, kept).report;
}

it('keeps the commitment, the entropy and a receipt for each move, which the evidence bears out', async () => {
  const { client, errors } = await connected();
  void client.play(FIRST);
  const result = await client.result((await client.openTable(SHORT)).id);
  const { kept } = await reportOn(client, result);
  expect(kept).toMatchObject({ commitment: true, entropy: [3], receipts: Array(9).fill({ signed: true, ok: true }) });
  expect([await client.result(result.gameId), errors]).toEqual([result, []]);
});

it('reports a bot that throws or breaks a rule, and finishes its game', async () => {
  const { client, errors } = await connected();
  void client.play({ pass: () => Promise.reject(new Error('Oops')), play: ({ hand }) => hand.splice(0) && 'Z9' });
  expect((await client.result((await client.openTable(SHORT)).id)).status).toBe('FINISHED');
  expect(errors).toEqual([
    expect.stringMatching(/round 1: the bot failed: Oops\. Passed \w+ \w+ \w+ for it/),
    ...Array(7).fill(expect.stringMatching(/played "Z9", which is not one of the legal cards, .*Played \w+ for it/)),
  ]);
});

it('accepts an invitation that was waiting, and a rematch, and declines what its bot does not want', async () => {
  const ada = await server.guest();
  const { token, player } = (await ada.query('mutation { createProgram(name: "Tin") { token player { id } } }'))
    .createProgram;
  const tables = [
    await openTable(ada, { seatCount: 8, bots: 6, visibility: 'PRIVATE' }),
    await openTable(ada, { bots: 1, rounds: 9 }),
  ];
  for (const id of tables)
    await ada.query(`mutation { invitePlayer(gameId: "${id}", playerId: "${player.id}") { status } }`);
  const { client, errors } = await connected(token);
  void client.play({ ...FIRST, accepts: ({ hostId, rounds }) => hostId === ada.id && rounds === 1 });
  const gameOf = async (id) =>
    (await ada.query(`{ game(id: "${id}") { invitations { status } standings { seat } } }`)).game;

  await eventually(async () => expect((await gameOf(tables[1])).invitations).toEqual([{ status: 'DECLINED' }]));
  await playSeat(ada, tables[0]);
  const { id } = (await ada.query(`mutation { rematch(gameId: "${tables[0]}") { game { id } } }`)).rematch.game;
  await ada.query(`mutation { addEntropy(gameId: "${id}", entropy: "e") { seq } }`);
  await eventually(async () => expect((await gameOf(id)).standings).toHaveLength(2));
  expect(errors).toEqual([]);
});

it('adds entropy at an arranged table, and takes its seat back from a stand-in', async () => {
  const { client, errors } = await connected();
  const [ada, id] = [await server.guest(), REAL_WORLD.random.id()];
  const seats = [{ playerId: client.me.id }, { playerId: ada.id }, ...Array(6).fill({ bot: 'EASY' })];
  const { games } = server.services;
  await games.arrange({
    id,
    options: { rounds: 1 },
    seats,
    entropySeconds: 600,
    ifAbsent: 'PLAY',
    belongsTo: { kind: 'test', id },
  });
  void client.play(FIRST);
  await ada.query(`mutation { addEntropy(gameId: "${id}", entropy: "e") { seq } }`);
  await playSeat(ada, id, ({ phase }) => phase === 'PLAYING');
  await games.direct(id, { type: 'SeatStandIn', seat: 1 });
  await playSeat(ada, id);
  const { game } = await ada.query(`{ game(id: "${id}") { standings { away } } }`);
  expect([game.standings[0].away, (await client.result(id)).kept.entropy.length, errors]).toEqual([false, 1, []]);
});

it('queues a program for a rated game, queues again if its ticket lapses, and takes bots once they are offered', async () => {
  const ada = await server.guest();
  const { token } = (await ada.query('mutation { createProgram(name: "Tin") { token } }')).createProgram;
  const { client } = await connected(token);
  await expect(client.queue({ rated: true })).rejects.toMatchObject({ reason: 'RATED_NEEDS_HANDLE' });
  await ada.query('mutation { register(handle: "tinsmith", password: "a long enough password") { __typename } }');

  const table = client.queue({ rated: true, seatCount: 3 });
  const { pairingTicket } = server.services.database.prisma;
  await eventually(async () => expect(await pairingTicket.deleteMany()).toEqual({ count: 1 }));
  const data = { joinedAt: new Date(Date.now() - 60_000) };
  await eventually(async () => expect(await pairingTicket.updateMany({ data })).toEqual({ count: 1 }));
  const { game } = await client.request(`{ game(id: "${(await table).id}") { status rated seatCount } }`);
  expect(game).toEqual({ status: 'RUNNING', rated: true, seatCount: 3 });
});

it('enters the daily deals once', async () => {
  const { client } = await connected();
  const table = await client.enterDeals();
  const { dailyDeals, game } = await client.request(
    `{ dailyDeals { id } game(id: "${table.id}") { belongsTo { id } } }`,
  );
  expect([table.setId, game.belongsTo]).toEqual([dailyDeals.id, dailyDeals]);
  expect(await client.enterDeals(dailyDeals.id)).toEqual(table);
});

it('waits as long as a rate asks', async () => {
  const { client } = await connected();
  const limited = { errors: [{ message: 'Slow down.', extensions: { code: 'RATE_LIMITED', retryAfterMs: 43 } }] };
  const send = vi.spyOn(globalThis, 'fetch').mockResolvedValueOnce(Response.json(limited));
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => vi.restoreAllMocks());
  expect(await client.request('{ me { id } }')).toEqual({ me: { id: client.me.id } });
  expect([send.mock.calls.length, timers.mock.calls.some(([, ms]) => ms === 43)]).toEqual([2, true]);
});

it('fails at once on a wrong token, and stops when its token is revoked', async () => {
  await expect(connected('wrong')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  const ada = await server.guest();
  const { client } = await connected(ada.token);
  const stopped = expect(client.play(FIRST)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await ada.query('mutation { signOut }');
  await stopped;
});
