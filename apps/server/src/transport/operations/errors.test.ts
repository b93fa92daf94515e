import { Refused } from '@papayoo/guard';
import { httpClient, openTestDatabase, rawSocket, socketClient, DATABASE_KINDS } from '@papayoo/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { RUNS_BEFORE_COMPILING } from '../socket/compiler';
import { createLogger } from '../../monitoring/logger';
import { PATIENT, toy } from '../testing/toy';

const SECRET = 'ab12'.repeat(16);
const leaky = () => new Error(`S7 is not in ["H10","P20"] of ${SECRET}`);
const outage = () => Object.assign(new Error('connect ECONNREFUSED 10.1.2.3:5432'), { code: 'ECONNREFUSED' });
const failWith = (make) => () => {
  throw make();
};

describe.each([
  ['HTTP', httpClient],
  ['a socket', socketClient],
])('a failure over %s', (_name, connect) => {
  it('is a bare INTERNAL_SERVER_ERROR, and is logged without what it quoted', async () => {
    const server = await toy({ resolvers: { act: failWith(leaky) } });
    const client = connect(server.url);
    expect(await client.send('mutation { act }')).toEqual({
      data: { act: null },
      errors: [
        {
          message: 'The server failed. The outcome is unknown: send the request again, with the same commandId.',
          locations: [{ line: 1, column: 12 }],
          path: ['act'],
          extensions: { code: 'INTERNAL_SERVER_ERROR' },
        },
      ],
    });
    expect(server.logged).toHaveLength(1);
    expect(JSON.parse(server.logged[0])).toMatchObject({ level: 'error', err: { message: '… is not in …' } });
    expect(server.logged[0]).toContain('errors.test.ts');
    expect(server.logged.join()).not.toMatch(/S7|H10|ab12/);
  });

  it('is UNAVAILABLE when the database is away, in a resolver or while the token is checked', async () => {
    const inResolver = await toy({ resolvers: { act: failWith(outage) } });
    const inContext = await toy({ identify: () => Promise.reject(outage()) });
    for (const { url } of [inResolver, inContext]) {
      await expect(connect(url, 'ana').query('mutation { act }')).rejects.toMatchObject({
        code: 'UNAVAILABLE',
        message:
          'The database is not answering. The outcome is unknown: send the request again, with the same commandId.',
      });
    }
  });

  it('keeps the code, the message and the details of a refusal', async () => {
    const refusal = () => new Refused('RATE_LIMITED', 'Slow down.', { retryAfterMs: 1500 });
    const { url } = await toy({ resolvers: { act: failWith(refusal) } });
    await expect(connect(url).query('mutation { act }')).rejects.toMatchObject({
      message: 'Slow down.',
      extensions: { code: 'RATE_LIMITED', retryAfterMs: 1500 },
    });
  });
});

describe('a socket', () => {
  async function* failingFeed(make) {
    yield 'first';
    throw make();
  }
  const corrupt = () => new Refused('GAME_CORRUPT', 'This game is corrupt.');

  it.each([
    ['is refused at once', failWith(corrupt), [], 'GAME_CORRUPT'],
    ['is refused later', () => failingFeed(corrupt), ['first'], 'GAME_CORRUPT'],
    ['fails at once', failWith(leaky), [], 'INTERNAL_SERVER_ERROR'],
    ['fails later', () => failingFeed(leaky), ['first'], 'INTERNAL_SERVER_ERROR'],
    ['throws what is no error', () => failingFeed(() => 'S7'), ['first'], 'INTERNAL_SERVER_ERROR'],
    ['gives no feed', () => 'S7', [], 'INTERNAL_SERVER_ERROR'],
  ])('stays open when a subscription %s', async (_name, feed, results, code) => {
    const server = await toy({ resolvers: { feed } });
    const socket = socketClient(server.url);
    const subscription = socket.subscribe('subscription { feed }');
    await expect(subscription.all()).rejects.toMatchObject({ code, message: expect.not.stringContaining('S7') });
    expect(subscription.results).toEqual(results);
    expect(await socket.codeOf('{ address }')).toBe('OK');
    expect(await server.metric('papayoo_subscriptions')).toBe(0);
  });

  it('says nothing of an event that fails, before or after its subscription is compiled', async () => {
    const events = Array(RUNS_BEFORE_COMPILING + 2).fill('event');
    async function* feed() {
      yield* events;
    }
    const server = await toy({ resolvers: { feed, event: failWith(leaky) } });
    const { socket } = await rawSocket(server.url);
    const frames = [];
    socket.on('message', (frame) => frames.push(String(frame)));
    socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload: { query: 'subscription { feed }' } }));
    await vi.waitFor(() => expect(frames.at(-1)).toContain('complete'), PATIENT);
    expect(frames.filter((frame) => frame.includes('INTERNAL_SERVER_ERROR'))).toHaveLength(events.length);
    expect([...frames, ...server.logged].join()).not.toMatch(/S7|H10|ab12/);
    socket.close();
  });

  it('pauses a feed whose event needs the database while it is away, and leaves no gap', async () => {
    const failures = [outage()];
    async function* feed() {
      yield* ['first', 'second', 'third'];
    }
    const event = (text) => (text === 'second' && failures.pop()) || text;
    const socket = socketClient((await toy({ resolvers: { feed, event } })).url);
    expect(await socket.subscribe('subscription { feed }').all()).toEqual(['first', 'second', 'third']);
    expect(failures).toEqual([]);
  });

  it('stays open when finding out who is asking throws', async () => {
    const socket = socketClient((await toy({ identify: failWith(leaky) })).url, 'ana');
    expect(await socket.codeOf('{ address }')).toBe('INTERNAL_SERVER_ERROR');
    expect(await socket.codeOf('{ address }')).toBe('INTERNAL_SERVER_ERROR');
  });

  const twice = JSON.stringify({ type: 'subscribe', id: 'é'.repeat(200), payload: { query: '{ address }' } });
  it.each([
    ['what is not JSON', ['{'], 4400],
    ['a message that only a server sends', ['{"type":"connection_ack"}'], 4400],
    [
      'a ping too deep to send back',
      [`{"type":"ping","payload":{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}}`],
      4400,
    ],
    ['a long id that is in use', [twice, twice], 4409],
  ])('is closed with the protocol’s own code, never 4500, for %s', async (_name, frames, code) => {
    const stall = () => new Promise((resolve) => setTimeout(resolve, 200));
    const { socket, closed } = await rawSocket((await toy({ resolvers: { address: stall } })).url);
    socket._socket.cork();
    for (const frame of frames) socket.send(frame);
    socket._socket.uncork();
    expect(await closed).toMatchObject({ code });
  });
});

describe('the log', () => {
  function logged(fields) {
    const lines = [];
    createLogger('info', { write: (line) => lines.push(line) }).error(fields, 'Failed');
    return lines.join();
  }

  it('holds no field that is a secret or a card', () => {
    const line = logged({ gameId: 'g1', token: SECRET, input: { cards: ['S7'], password: 'hunter2' } });
    expect(line).toContain('g1');
    expect(line).not.toMatch(/ab12|S7|hunter2/);
  });

  it('holds no password from an address in an error or its cause', () => {
    const cause = new Error('Cannot reach postgresql://club:hunter2@db/papayoo');
    expect(logged({ error: new Error('Failed', { cause }) })).toMatch(/^(?!.*hunter2).*Cannot reach/);
  });

  it("keeps only the codes of the database's errors, which quote statements and rows", async () => {
    const database = await openTestDatabase(DATABASE_KINDS.at(-1));
    onTestFinished(database.close);
    const err = await database.prisma.$queryRaw`SELECT ${'hunter2'}::text::int`.catch((error) => error);
    expect(err.message).toContain('hunter2');
    expect(logged({ err })).toContain('22P02');
    expect(logged({ err })).not.toMatch(/hunter2|SELECT/);
  });
});
