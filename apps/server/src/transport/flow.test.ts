import { once } from 'node:events';
import { request } from 'node:http';
import { PassThrough } from 'node:stream';
import { json } from 'node:stream/consumers';
import { OPEN_LIMITS } from '@papayoo/guard';
import { httpClient, rawSocket, socketClient } from '@papayoo/testing';
import { describe, expect, it, vi } from 'vitest';
import { createBacklog } from './socket/backlog';
import { createMetrics } from '../monitoring/metrics';
import { PATIENT, startToy, toy } from './testing/toy';

const PIECE = 'x'.repeat(100_000);

function gate() {
  let open;
  return { opened: new Promise((resolve) => (open = resolve)), open };
}

/** Resolves once the server holds bytes that a reader has not taken, and `count` has stopped moving. */
async function stalled(server, count) {
  await vi.waitFor(async () => {
    const before = count();
    expect(await server.metric('papayoo_unread_bytes')).toBeGreaterThan(0);
    await httpClient(server.url).query('{ address }');
    expect(count()).toBe(before);
  }, PATIENT);
}

describe('a socket that is not read', () => {
  it('stops its feed, delays nobody, and gets every event once it reads again', async () => {
    let pulled = 0;
    async function* feed() {
      while (pulled < 400) yield `${++pulled} ${PIECE}`;
    }
    const server = await toy({ resolvers: { feed } });
    const reader = await rawSocket(server.url);
    reader.socket.pause();
    reader.subscribe('1', 'subscription { feed }');
    await stalled(server, () => pulled);

    expect(pulled).toBeLessThan(400);
    expect(await server.metric('papayoo_unread_bytes')).toBeLessThan(3 * PIECE.length);
    expect(await socketClient(server.url).codeOf('{ address }')).toBe('OK');

    reader.socket.resume();
    await vi.waitFor(() => expect(reader.frames.at(-1).type).toBe('complete'), PATIENT);
    const numbers = reader.frames
      .filter(({ type }) => type === 'next')
      .map(({ payload }) => parseInt(payload.data.feed));
    expect(numbers).toEqual(Array.from({ length: 400 }, (_, index) => index + 1));
  });

  it.each([
    ['cheap', '{ text }', 20],
    ['costly', `{ text page(first: 1000) { ${Array.from({ length: 21 }, (_, n) => `t${n}: text`).join(' ')} } }`, 3],
  ])('stops having its %s queries run, and gets every answer once it reads again', async (_name, query, mostHeld) => {
    let run = 0;
    const server = await toy({ resolvers: { text: () => (run++, PIECE), page: () => [] } });
    const reader = await rawSocket(server.url);
    reader.socket.pause();
    for (let id = 1; id <= 400; id++) reader.subscribe(String(id), query);
    await stalled(server, () => run);

    expect(run).toBeLessThan(400);
    expect(await server.metric('papayoo_unread_bytes')).toBeLessThan(mostHeld * PIECE.length);

    reader.socket.resume();
    await vi.waitFor(() => expect(reader.frames.filter(({ type }) => type === 'complete')).toHaveLength(400), PATIENT);
  });

  it('is cut off when the slow readers together pass unreadBytes', async () => {
    const server = await toy({ resolvers: { text: () => 'x'.repeat(OPEN_LIMITS.unreadBytes + 1) } });
    const reader = await rawSocket(server.url);
    reader.socket.pause();
    reader.subscribe('1', '{ text }');
    const dropped = () => server.metric('papayoo_dropped_connections_total{reason="unreadBytes"}');
    await vi.waitFor(async () => expect(await dropped()).toBe(1), PATIENT);
    expect(await server.metric('papayoo_unread_bytes')).toBe(0);

    const unread = await fetch(`${server.url}/graphql?query={text}`, { headers: { 'accept-encoding': 'identity' } });
    await expect(unread.text()).rejects.toThrow();
    expect(await dropped()).toBe(2);
  });

  it('is cut off before those that fell behind later', () => {
    const backlog = createBacklog(createMetrics(), 250);
    const readers = [1, 2, 3].map(() => new PassThrough({ highWaterMark: 1 }).pause());
    for (const reader of readers) {
      reader.write(Buffer.alloc(100));
      backlog.note(reader);
    }
    expect(readers.map((reader) => reader.destroyed)).toEqual([true, false, false]);
  });

  it('is cut off when it answers no ping, and its subscriptions end', async () => {
    const server = await toy({ pulseMs: 300 });
    const reader = await rawSocket(server.url);
    reader.subscribe('1', 'subscription { feed }');
    await once(reader.socket, 'ping');
    reader.socket.pause();
    await vi.waitFor(async () => expect(await server.metric('papayoo_sockets')).toBe(0), PATIENT);
    expect(await server.metric('papayoo_dropped_connections_total{reason="silent"}')).toBe(1);
    expect(await server.metric('papayoo_subscriptions')).toBe(0);
  });
});

it('counts a request whose caller has gone until its work is done, and no longer', async () => {
  const slow = gate();
  const identify = vi.fn(({ sender }) => slow.opened.then(() => ({ sender, caller: null })));
  const server = await toy({ identify });
  const post = () =>
    request(`${server.url}/graphql`, { method: 'POST', headers: { 'content-type': 'application/json' } });
  const halfSent = Array.from({ length: OPEN_LIMITS.requestsByAddress }, () => post().on('error', () => {}));
  for (const each of halfSent) each.write('{"query":');
  await vi.waitFor(() => expect(identify).toHaveBeenCalledTimes(halfSent.length), PATIENT);

  for (const each of halfSent) each.destroy();
  const client = httpClient(server.url, null, { 'user-agent': '' });
  await expect(client.query('{ address }')).rejects.toMatchObject({ extensions: { limit: 'requestsByAddress' } });
  slow.open();
  await vi.waitFor(() => client.query('{ address }'), PATIENT);
});

it('drops the reads that were queued when their caller went', async () => {
  const slow = gate();
  const text = vi.fn(() => slow.opened.then(() => 'done'));
  const server = await toy({ resolvers: { text } });
  const socket = socketClient(server.url, 'ana');
  for (let sent = 0; sent < 15; sent++) socket.send('{ text }').catch(() => null);
  await socket.query('mutation { act }');
  socket.drop();
  await vi.waitFor(async () => expect(await server.metric('papayoo_sockets')).toBe(0), PATIENT);
  const begun = text.mock.calls.length;
  slow.open();
  await httpClient(server.url, 'ana').query('{ address }');
  expect([begun < 15, text.mock.calls.length]).toEqual([true, begun]);
});

it('ends a quiet feed as soon as its subscriber stops or goes', async () => {
  const end = vi.fn(async () => ({ done: true }));
  const feed = () => ({ [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}), return: end }) });
  const socket = socketClient((await toy({ resolvers: { feed } })).url);
  const [stopped] = [1, 2].map(() => socket.subscribe('subscription { feed }'));
  await socket.query('{ address }');
  stopped.stop();
  await vi.waitFor(() => expect(end).toHaveBeenCalledTimes(1), PATIENT);
  socket.drop();
  await vi.waitFor(() => expect(end).toHaveBeenCalledTimes(2), PATIENT);
});

describe('a shutdown', () => {
  it('answers the commands under way, then closes sockets with 1001 and completes no subscription', async () => {
    const [command, feedEnd] = [gate(), gate()];
    const act = vi.fn(() => command.opened.then(() => 'done'));
    async function* feed() {
      yield 'first';
      await feedEnd.opened;
    }
    const server = await startToy({ resolvers: { act, feed } });
    const reader = await rawSocket(server.url);
    reader.subscribe('feed', 'subscription { feed }');
    reader.subscribe('command', 'mutation { act }');
    const overHttp = httpClient(server.url).query('mutation { act }');
    await vi.waitFor(() => expect([act.mock.calls.length, reader.frames.length]).toEqual([2, 2]), PATIENT);

    const closing = server.close();
    feedEnd.open();
    reader.subscribe('late', 'mutation { act }');
    await expect(httpClient(server.url).query('mutation { act }')).rejects.toThrow();
    command.open();

    expect(await overHttp).toEqual({ act: 'done' });
    expect(await reader.closed).toMatchObject({ code: 1001 });
    expect(reader.frames.slice(1)).toEqual([
      { id: 'feed', type: 'next', payload: { data: { feed: 'first' } } },
      { id: 'command', type: 'next', payload: { data: { act: 'done' } } },
      { id: 'command', type: 'complete' },
    ]);
    await closing;
    expect(act).toHaveBeenCalledTimes(2);
  });

  it('answers a request whose body is still on its way', async () => {
    const server = await startToy({ resolvers: { act: () => 'done' } });
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const sending = request(`${server.url}/graphql`, { method: 'POST', headers });
    await once(sending, 'continue');
    const closing = server.close();
    await new Promise((resolve) => setTimeout(resolve, 100));
    const [response] = await once(sending.end(JSON.stringify({ query: 'mutation { act }' })), 'response');
    expect(await json(response)).toEqual({ data: { act: 'done' } });
    await closing;
  });

  it('ends even if a command never does and a socket is not read', async () => {
    const act = vi.fn(() => new Promise(() => {}));
    const server = await startToy({ resolvers: { act } });
    const reader = await rawSocket(server.url);
    reader.subscribe('1', 'mutation { act }');
    reader.socket.pause();
    const overHttp = httpClient(server.url)
      .query('mutation { act }')
      .catch(() => 'cut');
    await vi.waitFor(() => expect(act).toHaveBeenCalledTimes(2), PATIENT);
    await server.close();
    expect(await overHttp).toBe('cut');
  });
});
