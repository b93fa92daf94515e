import { freePort, hasPgBouncer, hasPostgres, silentLogger, startCluster, startPgBouncer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { isUnavailable } from './failure';
import { packNotes } from './notify';
import { openDatabase } from './open';

const until = (check) => vi.waitFor(check, { timeout: 60_000 });
const failureOf = (promise) => promise.then(() => 'no failure').catch((error) => error);

it('packs notes into payloads that PostgreSQL accepts, and turns a key too long for one into "anything"', () => {
  const keys = Array.from({ length: 3000 }, (_, index) => `é"${index}`);
  const payloads = packNotes('me', 'game', keys);
  expect(Math.max(...payloads.map((payload) => Buffer.byteLength(payload)))).toBeLessThan(8000);
  expect(payloads.flatMap((payload) => JSON.parse(payload).keys)).toEqual(keys);
  expect(packNotes('me', 'game', ['a', 'x'.repeat(9000)])).toEqual(['{"from":"me","topic":"game","keys":[null]}']);
});

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  let cluster, url;
  beforeAll(async () => {
    cluster = await startCluster();
    url = await cluster.createDatabase();
  });
  afterAll(() => cluster.remove());

  async function open(options = {}) {
    const database = await openDatabase({ url, dataDir: '', logger: silentLogger, timeoutMs: 60_000, ...options });
    onTestFinished(() => database.close());
    const heard = [];
    database.wakeups.listen('game', (key) => heard.push(key));
    const beat = (id, sql = database.prisma) => sql.$executeRaw`INSERT INTO heartbeats VALUES (${id}, now())`;
    const has = async (id) =>
      (await database.prisma.$queryRaw`SELECT 1 FROM heartbeats WHERE server_id = ${id}`).length;
    return { ...database, heard, beat, has };
  }

  it('gives a wake-up to its own server at once and only once, and to the others in batches', async () => {
    const [one, other] = [await open(), await open({ url: `${url}?schema=public` })];
    const keys = Array.from({ length: 5000 }, (_, index) => `game ${index}`);
    for (const key of keys) one.wakeups.send('game', key);
    one.wakeups.send('another topic', 'unheard');
    expect(one.heard).toEqual(keys);
    await until(() => expect(other.heard).toHaveLength(keys.length));
    other.wakeups.send('game', 'reply');
    await until(() => expect(one.heard.at(-1)).toBe('reply'));
    expect([one.heard, other.heard]).toEqual([0, 1].map(() => [...keys, 'reply']));
  });

  it('is unavailable after a crash, then recovers by itself and tells listeners to read again', async () => {
    const server = await open();
    await server.beat('before');
    await cluster.crash();
    expect(isUnavailable(await failureOf(server.beat('during')))).toBe(true);
    expect(isUnavailable(await failureOf(server.prisma.player.count()))).toBe(true);
    expect(isUnavailable(await failureOf(server.prisma.$transaction((sql) => sql.player.count())))).toBe(true);
    await cluster.start();
    await until(async () => expect(await server.has('before')).toBe(1));
    await until(() => expect(server.heard).toContain(null));
  });

  it('is unavailable when it hangs, and no later write joins the transaction that was cut off', async () => {
    const witness = await open();
    const server = await until(() => open({ timeoutMs: 1000, poolSize: 1 }));
    onTestFinished(() => cluster.thaw());
    const cutOff = async (sql) => {
      await server.beat('cut off', sql);
      cluster.freeze();
      await sql.$executeRaw`SELECT 1`;
    };
    expect(isUnavailable(await failureOf(server.prisma.$transaction(cutOff, { timeout: 60_000 })))).toBe(true);
    cluster.thaw();
    await until(() => server.prisma.$executeRaw`INSERT INTO heartbeats VALUES ('after', now()) ON CONFLICT DO NOTHING`);
    expect([await witness.has('cut off'), await witness.has('after')]).toEqual([0, 1]);
  });

  it('is unavailable to the appends that wait behind one that has hung', async () => {
    const server = await until(() => open({ timeoutMs: 3000 }));
    const append = () => failureOf(server.runPrepared('SELECT $1::text', ['row']));
    await Promise.all([append(), append()]);
    onTestFinished(() => cluster.thaw());
    cluster.freeze();
    const first = [append(), append()];
    await new Promise((resolve) => setTimeout(resolve, 2500));
    const failures = await Promise.all([...first, append(), append()]);
    expect(failures.filter((error) => !isUnavailable(error))).toEqual([]);
  });

  it.skipIf(!hasPgBouncer)("migrates, writes and sends wake-ups through PgBouncer's transaction pooling", async () => {
    const listenUrl = await cluster.createDatabase();
    const bouncer = await startPgBouncer(listenUrl, 2);
    onTestFinished(() => bouncer.remove());
    const [one, other] = await Promise.all([0, 1].map(() => open({ url: bouncer.url, listenUrl })));
    const ids = Array.from({ length: 30 }, (_, index) => `pooled ${index}`);
    await Promise.all(ids.map((id) => one.prisma.$transaction((sql) => one.beat(id, sql))));
    expect(await Promise.all(ids.map(other.has))).toEqual(ids.map(() => 1));
    one.wakeups.send('game', 'pooled');
    await until(() => expect(other.heard).toEqual(['pooled']));
  });

  it('says at start what to change, and never the password', async () => {
    const messageOf = async (address) => (await failureOf(open({ url: address.replace('@', ':hunter2@') }))).message;
    const messages = [
      await messageOf(url.replace(String(cluster.port), String(await freePort()))),
      await messageOf(new URL('missing', url).href),
      await messageOf(url.replace('postgres@', 'stranger@')),
    ];
    expect(messages).toEqual(
      ['Check that it is running', 'Create that database', 'Check the user and password'].map((advice) =>
        expect.stringContaining(advice),
      ),
    );
    expect(messages.join()).not.toContain('hunter2');
  });
});
