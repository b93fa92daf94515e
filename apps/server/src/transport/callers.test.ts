import { createRates, OPEN_LIMITS, RATES } from '@papayoo/guard';
import { httpClient, rawSocket, socketClient } from '@papayoo/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { networkOf } from './http/peer';
import { PATIENT, toy } from './testing/toy';

const FEED = 'subscription { feed }';
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const overLimit = (limit) => ({
  code: 'LIMIT_EXCEEDED',
  message: expect.stringContaining(limit),
  extensions: { limit },
});

/** Opens `count` subscriptions, on as few sockets as will hold them. */
async function subscribeMany(url, token, count, query = () => FEED) {
  const sockets = times(Math.ceil(count / OPEN_LIMITS.subscriptionsBySocket), () => socketClient(url, token));
  const feeds = times(count, (index) => sockets[index % sockets.length].subscribe(query(index)));
  await Promise.all(sockets.map((socket) => socket.query('{ address }')));
  return { sockets, feeds };
}

describe('what one caller has open', () => {
  it('is limited to so many subscriptions on a socket, and one that ends makes room', async () => {
    const server = await toy();
    const { sockets, feeds } = await subscribeMany(server.url, null, OPEN_LIMITS.subscriptionsBySocket);
    await expect(sockets[0].subscribe(FEED).all()).rejects.toMatchObject(overLimit('subscriptionsBySocket'));
    feeds[0].stop();
    sockets[0].subscribe(FEED);
    await sockets[0].query('{ address }');
    expect(await server.metric('papayoo_subscriptions')).toBe(OPEN_LIMITS.subscriptionsBySocket);
  });

  it.each([
    ['subscriptionsByPlayer', 'ana'],
    ['subscriptionsByAddress', null],
  ])('is limited by %s', async (limit, token) => {
    const server = await toy();
    await subscribeMany(server.url, token, OPEN_LIMITS[limit]);
    expect(await server.metric('papayoo_subscriptions')).toBe(OPEN_LIMITS[limit]);
    await expect(socketClient(server.url, token).subscribe(FEED).all()).rejects.toMatchObject(overLimit(limit));
  });

  it('counts the text of a subscription once, however many share it', async () => {
    const { url } = await toy();
    const padded = (name) => `subscription ${name} { feed }`.padEnd(OPEN_LIMITS.subscriptionTextByAddress / 32);
    await subscribeMany(url, null, 96, (index) => padded(`s${index % 32}`));
    await expect(socketClient(url).subscribe(FEED).all()).rejects.toMatchObject(overLimit('subscriptionTextByAddress'));
  });

  it.each([
    ['socketsByPlayer', 'ana'],
    ['socketsByAddress', null],
  ])('is limited by %s, with a close that names it', async (limit, token) => {
    const server = await toy();
    const connect = () => rawSocket(server.url, token ? { authorization: `Bearer ${token}` } : {});
    const sockets = await Promise.all(times(OPEN_LIMITS[limit], connect));
    expect(await (await connect()).closed).toEqual({ code: 1013, reason: expect.stringContaining(limit) });

    sockets[0].socket.close();
    await vi.waitFor(async () => expect(await server.metric('papayoo_sockets')).toBe(sockets.length - 1), PATIENT);
    expect((await connect()).frames).toEqual([{ type: 'connection_ack' }]);
  });

  it('is limited by requestBytesByAddress, over both transports together', async () => {
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const text = vi.fn(() => answered);
    const { url } = await toy({ resolvers: { text } });
    const variables = { padding: 'x'.repeat(OPEN_LIMITS.requestBytesByAddress / 16 - 1000) };
    const clients = [httpClient(url, null, { 'user-agent': '' }), socketClient(url)];
    const waiting = times(16, (index) => clients[index % 2].query('{ text }', variables));
    await vi.waitFor(() => expect(text).toHaveBeenCalledTimes(16), PATIENT);

    for (const client of clients) {
      await expect(client.query('{ address }', { padding: 'x'.repeat(20_000) })).rejects.toMatchObject(
        overLimit('requestBytesByAddress'),
      );
    }
    const unfinished = await rawSocket(url);
    unfinished.socket.send(variables.padding, { fin: false });
    expect(await unfinished.closed).toEqual({ code: 1013, reason: expect.stringContaining('requestBytesByAddress') });

    answer('done');
    await Promise.all(waiting);
    await Promise.all(times(16, (index) => clients[index % 2].query('{ text }', variables)));
  });

  it('is not counted when the rate limit is off', async () => {
    const server = await toy({ env: { PAPAYOO_RATE_LIMIT: 'off' } });
    await subscribeMany(server.url, 'ana', OPEN_LIMITS.subscriptionsByPlayer + 1);
    expect(await server.metric('papayoo_subscriptions')).toBe(OPEN_LIMITS.subscriptionsByPlayer + 1);
  });
});

it('shares one rate between the transports, and keeps a player apart from the anonymous at their address', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const rates = createRates(Date.now);
  const { url } = await toy({ rates });
  const socket = socketClient(url, null, { 'user-agent': 'node' });
  await socket.query('{ text }', {});
  await httpClient(url).query('{ text }');
  await rates.take(
    'anonymousOperations',
    { address: '127.0.0.1', device: 'node' },
    RATES.anonymousOperations.points - 2,
  );

  const [response, refusal] = await Promise.all([fetch(`${url}/graphql?query={text}`), socket.send('{ text }')]);
  const extensions = { code: 'RATE_LIMITED', limit: 'anonymousOperations', retryAfterMs: 3 };
  expect(refusal.errors).toMatchObject([{ extensions }]);
  expect([response.status, response.headers.get('retry-after'), await response.json()]).toEqual([429, '1', refusal]);
  expect(await httpClient(url, 'ana').codeOf('{ text }')).toBe('OK');
});

it('rations the validation of large new queries, and not the use of known ones', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const client = httpClient((await toy({ rates: createRates(Date.now) })).url);
  const large = (name) => `query ${name} ($unused: [Int] = [${'1 '.repeat(3900)}]) { text }`;
  await client.query('{ text }');
  const codes = [];
  for (const name of 'ABCDEFG') codes.push(await client.codeOf(large(name)));
  expect(codes).toEqual([...Array(6).fill('GRAPHQL_VALIDATION_FAILED'), 'RATE_LIMITED']);
  expect(await client.codeOf('{ text }')).toBe('OK');
});

describe.each([
  ['HTTP', httpClient],
  ['a socket', socketClient],
])("a caller's address over %s", (_name, connect) => {
  it.each([
    ['', '127.0.0.1'],
    ['10.0.0.0/8', '127.0.0.1'],
    ['loopback', '192.0.2.2'],
    ['1', '192.0.2.2'],
    ['2', '192.0.2.1'],
  ])('with PAPAYOO_TRUST_PROXY=%s is %s', async (trusted, address) => {
    const { url } = await toy({ env: { PAPAYOO_TRUST_PROXY: trusted } });
    expect(await connect(url, null, { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' }).query('{ address }')).toEqual({
      address,
    });
  });
});

it.each([
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['192.0.2.7:5555', '192.0.2.7'],
  ['2001:db8:0:1:aaaa::1', '2001:db8:0:1::/64'],
  ['[2001:0DB8::9]:443', '2001:db8:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
])('counts %s as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

describe('the origin check', () => {
  const env = { PAPAYOO_PUBLIC_URL: 'https://club.example/', PAPAYOO_ALLOWED_ORIGINS: 'https://friend.example' };

  it('lets in the server’s own pages, its public address and the allowed origins', async () => {
    const { url } = await toy({ env });
    for (const origin of [url, 'https://club.example', 'https://friend.example']) {
      const response = await fetch(`${url}/graphql`, {
        method: 'OPTIONS',
        headers: { origin, 'access-control-request-method': 'POST' },
      });
      expect(response.headers.get('access-control-allow-origin')).toBe(origin);
      expect(await httpClient(url, null, { origin }).codeOf('{ text }')).toBe('OK');
      expect(await socketClient(url, null, { origin }).codeOf('{ text }')).toBe('OK');
    }
  });

  it.each(['https://other.example', 'http://club.example', 'http://127.0.0.1:1', 'null'])(
    'refuses %s',
    async (origin) => {
      const { url } = await toy({ env });
      expect(await httpClient(url, null, { origin }).codeOf('{ text }')).toBe('FORBIDDEN');
      await expect(rawSocket(url, {}, { origin })).rejects.toThrow('403');
    },
  );
});

describe('/metrics', () => {
  it.each([
    ['this machine', {}, {}, 200],
    ['a request that a proxy passed on', {}, { 'x-forwarded-for': '192.0.2.1' }, 401],
    ['this machine, once the server has a public address', { PAPAYOO_PUBLIC_URL: 'https://club.example' }, {}, 401],
    ['this machine, once there is a metrics token', { PAPAYOO_METRICS_TOKEN: 'scraper' }, {}, 401],
    ['the metrics token', { PAPAYOO_METRICS_TOKEN: 'scraper' }, { authorization: 'Bearer scraper' }, 200],
    ['an admin', { PAPAYOO_TRUST_PROXY: '1' }, { authorization: 'Bearer ADMIN' }, 200],
    ['a moderator', {}, { authorization: 'Bearer MODERATOR' }, 401],
  ])('answers %s', async (_name, env, headers, status) => {
    expect((await fetch(`${(await toy({ env })).url}/metrics`, { headers })).status).toBe(status);
  });

  it('counts operations and errors', async () => {
    const server = await toy();
    await socketClient(server.url).query('mutation { act }');
    await httpClient(server.url).send('{');
    expect(await server.metric('papayoo_operation_seconds_count{transport="socket",kind="mutation"}')).toBe(1);
    expect(await server.metric('papayoo_errors_total{code="GRAPHQL_PARSE_FAILED"}')).toBe(1);
  });
});

it.each([
  [200, 'ok', true, true],
  [503, 'starting', false, true],
  [503, 'no database', true, false],
])('/healthz answers %i, %s', async (code, status, ready, answers) => {
  const { url } = await toy({ isReady: () => ready, checkDatabase: async () => (answers ? 'ok' : 'no database') });
  const response = await fetch(`${url}/healthz`);
  expect([response.status, await response.json()]).toEqual([code, { status }]);
});
