import { request } from 'node:http';
import { REQUEST_LIMITS } from '@papayoo/guard';
import { httpClient, OVER_LIMIT, playGame, rawSocket, socketClient, startTestServer } from '@papayoo/testing';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { buildApiSchema } from '../../api/schema';
import { FIELD_COSTS } from './cost';
import { everythingIn } from '../testing/selections';

const schema = buildApiSchema();
const ALL_EVENTS = `events(first: 1000) ${everythingIn(schema, 'GameEvent')}`;
const GAME = 'query ($id: ID!) { game(id: $id) { id } }';
const PLAY = 'mutation ($card: Card!) { playCard(input: { gameId: "g", card: $card }) { seq } }';
const AFTER = 'query ($after: Int) { game(id: "g") { events(after: $after) { seq } } }';

let server, ana, socket, id;
beforeAll(async () => {
  server = await startTestServer();
  ana = await server.guest('Ana');
  socket = ana.socket();
  id = await playGame(ana, { seatCount: 8 });
});
afterAll(() => server.close());

/** Sends it both ways, checks that the answers are the same, and gives the first error. */
async function refusalOf(query, variables) {
  const answer = await ana.send(query, variables);
  expect(await socket.send(query, variables)).toEqual(answer);
  return answer.errors[0];
}

describe('both transports refuse alike', () => {
  it.each([
    ['a syntax error', 'GRAPHQL_PARSE_FAILED', '{ me {'],
    ['an unknown field', 'GRAPHQL_VALIDATION_FAILED', '{ you }'],
    ['fragments in a ring', 'GRAPHQL_VALIDATION_FAILED', '{ ...A } fragment A on Query { ...A }'],
    ['two operations and no name', 'OPERATION_RESOLUTION_FAILURE', 'query A { me { id } } query B { me { id } }'],
    ['a missing variable', 'BAD_USER_INPUT', GAME],
    ['a null where only a default may stand', 'BAD_USER_INPUT', AFTER, { after: null }],
    ['a number out of range in a variable', 'BAD_USER_INPUT', AFTER, { after: 2 ** 31 }],
    ['a number out of range as a literal', 'BAD_USER_INPUT', '{ game(id: "g") { state(at: 2147483648) { seq } } }'],
    ['a bad card in a variable', 'BAD_USER_INPUT', PLAY, { card: 'S11' }],
    ['a card that is no string', 'BAD_USER_INPUT', PLAY, { card: { suit: 'S' } }],
    ['a bad card as a literal', 'BAD_USER_INPUT', 'mutation { playCard(input: { gameId: "g", card: "X1" }) { seq } }'],
    ['a NUL in a variable', 'BAD_USER_INPUT', GAME, { id: 'a\0' }],
    ['a lone surrogate in a variable', 'BAD_USER_INPUT', GAME, { id: '\ud800' }],
    [
      'a NUL deep in a variable',
      'BAD_USER_INPUT',
      'query ($f: GameFilter) { games(filter: $f) { nodes { id } } }',
      { f: { playerId: '\0' } },
    ],
    ['a NUL as a literal', 'BAD_USER_INPUT', '{ game(id: "\0") { id } }'],
    ['an escaped NUL', 'BAD_USER_INPUT', '{ game(id: "\\u0000") { id } }'],
    ['a lone surrogate as a literal', 'BAD_USER_INPUT', '{ game(id: "\udc00") { id } }'],
    ['an escaped lone surrogate', 'BAD_USER_INPUT', '{ game(id: "\\ud800") { id } }'],
    ['a malformed cursor', 'BAD_USER_INPUT', '{ games(after: "?") { nodes { id } } }'],
    ['a game that does not exist', 'NOT_FOUND', PLAY, { card: '7♠' }],
  ])('%s, with %s', async (_name, code, query, variables) => {
    const { field, ...others } = (await refusalOf(query, variables)).extensions;
    expect([others, field !== undefined]).toEqual([{ code }, code === 'BAD_USER_INPUT']);
  });

  it.each([...OVER_LIMIT, ['cost', `{ game(id: "g") { a: ${ALL_EVENTS} b: ${ALL_EVENTS} } }`]])(
    'what is past %s, and name the limit',
    async (limit, query, variables) => {
      expect(await refusalOf(query, variables)).toMatchObject({
        message: expect.stringContaining(`(${limit})`),
        extensions: { code: 'LIMIT_EXCEEDED', limit },
      });
    },
  );

  it('a body or a frame past requestBytes', async () => {
    const variables = { id: 'x'.repeat(REQUEST_LIMITS.requestBytes) };
    await expect(ana.query(GAME, variables)).rejects.toMatchObject({ extensions: { limit: 'requestBytes' } });
    await expect(ana.socket().query(GAME, variables)).rejects.toMatchObject({
      closing: { code: 1009, reason: expect.stringContaining('requestBytes') },
    });
  });

  it('by the cost of this request’s variables, not of the last one’s', async () => {
    const query = 'query ($first: Int!) { games(first: $first) { nodes { events { seq } } } }';
    expect(await socket.codeOf(query, { first: 1 })).toBe('OK');
    expect((await refusalOf(query, { first: 100 })).extensions.limit).toBe('cost');
  });

  it('without quoting a long value back whole', async () => {
    expect((await refusalOf(PLAY, { card: 'x'.repeat(500_000) })).message).toMatch(/^.{1,601}$/s);
  });
});

it('refuses a subscription past subscriptionBytes, and any over HTTP', async () => {
  const query = 'subscription ($id: ID!) { gameEvents(gameId: $id) { seq } }';
  const padded = socket.subscribe(query, { id, padding: 'x'.repeat(REQUEST_LIMITS.subscriptionBytes) });
  await expect(padded.all()).rejects.toMatchObject({ extensions: { limit: 'subscriptionBytes' } });
  expect(await ana.codeOf(query, { id })).toBe('BAD_REQUEST');
});

describe('honest heavy use passes', () => {
  const everything = {
    descriptions: true,
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    inputValueDeprecation: true,
  };
  it.each([
    ['introspection', getIntrospectionQuery(everything)],
    ['a thousand events with every field and the whole state', `query ($id: ID!) { game(id: $id) { ${ALL_EVENTS} } }`],
    [
      'a hundred games with their whole state',
      `{ games(first: 100) { nodes { state ${everythingIn(schema, 'GameState')} } } }`,
    ],
  ])('%s', async (_name, query) => {
    expect(await socket.query(query, { id })).toEqual(await ana.query(query, { id }));
  });

  it('and every field that has a cost of its own exists', () => {
    const names = Object.keys(FIELD_COSTS).map((name) => name.split('.'));
    expect(names.filter(([type, field]) => !schema.getType(type)?.getFields()[field])).toEqual([]);
  });
});

describe('a token', () => {
  it.each(['Bearer nonsense', 'Bearer', 'Basic YTpi', 'Bearer two words', 'Bearer é'])(
    'sent as "%s" is UNAUTHENTICATED on every operation, never anonymous',
    async (authorization) => {
      for (const client of [httpClient, socketClient].map((connect) => connect(server.url, null, { authorization }))) {
        for (const query of ['{ __typename }', '{', 'mutation { signInAsGuest(name: "Bo") { token } }']) {
          expect(await client.codeOf(query)).toBe('UNAUTHENTICATED');
        }
      }
    },
  );

  it.each([
    ['nothing', () => ({}), { data: { me: null } }],
    ['any letter case', () => ({ Authorization: `bearer ${ana.token}` }), { data: { me: { name: 'Ana' } } }],
    ['`headers`', () => ({ headers: { Authorization: `Bearer ${ana.token}` } }), { data: { me: { name: 'Ana' } } }],
    ['a wrong one', () => ({ authorization: 'Bearer nonsense' }), [{ extensions: { code: 'UNAUTHENTICATED' } }]],
    ['no string', () => ({ authorization: 7 }), [{ extensions: { code: 'UNAUTHENTICATED' } }]],
  ])('is read from connectionParams with %s', async (_name, params, payload) => {
    const raw = await rawSocket(server.url, params());
    raw.subscribe('1', '{ me { name } }');
    await vi.waitFor(() => expect(raw.frames[1]).toMatchObject({ payload }), { timeout: 60_000 });
  });

  it('that is revoked closes its sockets with 4403, after answering the one that revoked it', async () => {
    const bo = await server.guest('Bo');
    const [idle, leaving] = [bo.socket(), bo.socket()];
    await idle.query('{ me { id } }');
    expect(await leaving.query('mutation { signOut }')).toEqual({ signOut: true });
    expect(await Promise.all([idle.closed, leaving.closed])).toMatchObject([{ code: 4403 }, { code: 4403 }]);
    expect(await socket.codeOf('{ me { id } }')).toBe('OK');
  });
});

describe('GraphQL over HTTP', () => {
  it("passes every MUST of graphql-http's audit", async () => {
    const results = await auditServer({ url: `${server.url}/graphql` });
    const musts = results.filter(({ name }) => name.startsWith('MUST'));
    expect(musts.length).toBeGreaterThan(10);
    expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
  });

  const json = { 'content-type': 'application/json' };
  it.each([
    ['broken JSON', 400, '', { method: 'POST', headers: json, body: '{"query":' }],
    ['no body', 400, '', { method: 'POST' }],
    ['a batch', 400, '', { method: 'POST', headers: json, body: '[{"query":"{__typename}"}]' }],
    ['a form', 400, '', { method: 'POST', body: new URLSearchParams({ query: '{__typename}' }) }],
    ['a compressed body', 415, '', { method: 'POST', headers: { ...json, 'content-encoding': 'gzip' }, body: '{}' }],
    ['a mutation by GET', 405, '?query=mutation{signOut}', {}],
    ['a DELETE', 405, '', { method: 'DELETE' }],
  ])('answers %s with %i and a bare BAD_REQUEST', async (_name, status, search, init) => {
    const response = await fetch(`${server.url}/graphql${search}`, init);
    expect([response.status, await response.json()]).toEqual([
      status,
      { errors: [{ message: expect.any(String), extensions: { code: 'BAD_REQUEST' } }] },
    ]);
  });

  it('answers a request that offers to upgrade to HTTP/2', async () => {
    const headers = { ...json, connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const response = await new Promise((resolve) =>
      request(`${server.url}/graphql`, { method: 'POST', headers }, resolve).end('{"query":"{me{id}}"}'),
    );
    expect(JSON.parse((await response.toArray()).join(''))).toEqual({ data: { me: null } });
  });

  it('lets no cache keep an answer', async () => {
    expect((await fetch(`${server.url}/graphql?query={me{id}}`)).headers.get('cache-control')).toBe('no-store');
  });
});

it.each([
  ['{ games(first: 0) { nodes { id } } }', {}, 'first'],
  ['{ games(first: 99999999999) { nodes { id } } }', {}, 'first'],
  ['mutation { rename(name: " ") { id } }', {}, 'name'],
  ['mutation { createGame(input: { seatCount: 9 }) { id } }', {}, 'seatCount'],
  ['mutation { playCard(input: { gameId: "g", card: "Z9" }) { seq } }', {}, 'card'],
  ['mutation ($card: Card!) { playCard(input: { gameId: "g", card: $card }) { seq } }', { card: 'Z9' }, '$card'],
])('names the field at fault in %s', async (query, variables, field) => {
  await expect(ana.query(query, variables)).rejects.toMatchObject({ extensions: { code: 'BAD_USER_INPUT', field } });
});
