import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { openUnmigrated, readBackup, restoreBackup, writeBackup } from '@papayoo/store';
import { createTestPlace, DATABASE_KINDS, openTable, playSeat, silentLogger, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { ask, gameOf, outcomeOf } from './api/testing/scene';

const NOON = Date.parse('2031-03-10T12:00Z');
const options = { timeZone: 'UTC', signingKey: 'ab'.repeat(32) };
const enter = async (client, id) => (await ask(client, `mutation { enterDealSet(id: "${id}") { id } }`)).id;
const DAY =
  '{ dailyDeals { id closed myGame { id status } myStanding { rank unranked } } nextDailyDeals { id opensAt } }';

let first, ann, backup, table, challenge, before;
beforeAll(async () => {
  first = await startTestServer({ ...options, now: () => NOON });
  // With the bots stopped, par is still playing when the backup is taken.
  first.services.games.startDuties({ alarm: () => () => undefined });
  ann = await first.guest('Ann');
  table = await openTable(ann);
  challenge = await ask(ann, 'mutation { createChallenge { id } }');
  await enter(ann, (await ask(ann, '{ dailyDeals { id } }')).id);
  before = await ann.query(DAY);
  const output = new PassThrough();
  [backup] = await Promise.all([buffer(output), writeBackup(first.services.database, output, { publicKeys: [] })]);
});
afterAll(() => first.close());

async function restored(playedOnUntil) {
  const place = await createTestPlace(DATABASE_KINDS.at(-1));
  const database = await openUnmigrated({ ...place, logger: silentLogger, timeoutMs: 60_000 });
  await restoreBackup(database, await readBackup(Readable.from([backup])), { playedOnUntil });
  await database.close();
  const server = await startTestServer({ ...options, place, now: () => NOON + 60_000 });
  onTestFinished(() => server.close().then(place.remove));
  return server;
}

it('ends what people may have seen since the backup, ranks nobody on it, and lets par finish', async () => {
  const server = await restored(NOON + 1000);
  const back = server.as(ann.token);
  const { id, myGame } = before.dailyDeals;
  expect(await gameOf(back, table, 'status')).toEqual({ status: 'ABANDONED' });
  expect(await back.query(DAY)).toEqual({
    dailyDeals: {
      id,
      closed: true,
      myGame: { id: myGame.id, status: 'ABANDONED' },
      myStanding: { rank: null, unranked: 'RESTORED' },
    },
    nextDailyDeals: before.nextDailyDeals,
  });
  expect(await outcomeOf(enter(back, challenge.id))).toBe('CHALLENGE_CLOSED');

  const { prisma } = server.services.database;
  const par = { setId: id, seats: { some: { seat: 1, playerId: 'bot-expert-heron' } } };
  expect((await prisma.game.findFirstOrThrow({ where: par })).status).not.toBe('ABANDONED');

  const again = await enter(back, id);
  await server.restart();
  expect((await playSeat(back, again, () => true)).state.phase).toBe('PASSING');
  expect(await ask(back, `{ dealSet(id: "${id}") { entrantCount } }`)).toEqual({ entrantCount: 0 });
});

it('loses nothing in a clean move', async () => {
  const back = (await restored(undefined)).as(ann.token);
  expect([await back.query(DAY), await gameOf(back, table, 'status')]).toEqual([before, { status: 'RUNNING' }]);
});
