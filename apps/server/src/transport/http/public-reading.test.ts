import { httpClient, openTable, socketClient, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { isOnTheInternet } from './public-reading';

const origin = 'https://blog.example';
const LIST = '{ games { nodes { id } } }';

it.each([
  ['https://club.example', true],
  ['http://203.0.113.9:4000', true],
  ['http://192.168.1.20:4000', false],
  ['http://[fd00::1]:4000', false],
  ['http://127.0.0.1:4000', false],
  ['http://salon:4000', false],
  ['http://salon.local.', false],
  [null, false],
])('takes %s for an address on the internet: %s', (url, expected) => {
  expect(isOnTheInternet(url)).toBe(expected);
});

describe('a public server', () => {
  let server, ada, ended, open;
  beforeAll(async () => {
    server = await startTestServer({ publicUrl: 'https://club.example' });
    ada = await server.guest();
    [ended, open] = [await openTable(ada, { bots: 0 }), await openTable(ada, { bots: 0 })];
    await server.services.games.abandon(ended, 'BY_ADMIN');
  });
  afterAll(() => server.close());

  const get = (query, headers = {}) => fetch(`${server.url}/graphql?query=${encodeURIComponent(query)}`, { headers });
  const cachingOf = async (...args) => (await get(...args)).headers.get('cache-control');
  const game = (id, name = 'game') => `${name}: game(id: "${id}") { id }`;

  it('answers a query with no token from any origin, and nothing else', async () => {
    const headers = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    };
    for (const response of [
      await fetch(`${server.url}/graphql`, { method: 'OPTIONS', headers }),
      await get(LIST, { origin }),
    ]) {
      expect([response.ok, response.headers.get('access-control-allow-origin')]).toEqual([true, origin]);
      expect(response.headers.has('access-control-allow-credentials')).toBe(false);
    }
    const page = httpClient(server.url, null, { origin });
    expect((await page.query(LIST)).games.nodes).toHaveLength(2);
    const refusal = { extensions: { reason: 'ORIGIN' } };
    await expect(page.query('mutation { signInAsGuest(name: "Eve") { token } }')).rejects.toMatchObject(refusal);
    await expect(httpClient(server.url, ada.token, { origin }).query(LIST)).rejects.toMatchObject(refusal);
    await expect(socketClient(server.url, null, { origin }).query(LIST)).rejects.toThrow();
  });

  it('lets a cache keep an answer that holds only what has ended, for visitors alone', async () => {
    const { headers } = await get(`{ __typename ${game(ended)} }`);
    expect([headers.get('cache-control'), headers.get('vary')]).toEqual([
      'public, max-age=300',
      expect.stringMatching(/authorization, Origin/),
    ]);
    const set = (await ada.query('mutation { createChallenge { id } }')).createChallenge.id;
    const ofSet = `{ dealSet(id: "${set}") { id } }`;
    const others = [
      cachingOf(`{ ${game(open)} }`),
      cachingOf(`{ ${game('nosuchgame')} }`),
      cachingOf(`{ ${game(ended)} ${game(open, 'other')} }`),
      cachingOf(`{ ${game(ended)} playersWaiting }`),
      cachingOf(`{ game(id: "${ended}") { state(at: 999) { seq } } }`),
      cachingOf(`{ ${game(ended)} }`, { authorization: `Bearer ${ada.token}` }),
      cachingOf(ofSet),
    ];
    expect(await Promise.all(others)).toEqual(others.map(() => 'no-store'));
    await ada.query(`mutation { closeChallenge(id: "${set}") { id } }`);
    expect(await cachingOf(ofSet)).toBe('public, max-age=300');
  });

  it('does neither once signing up needs an invitation', async () => {
    const admit = (policy) => server.services.accounts.admission.set(policy, async () => {});
    await admit('VISITORS_WATCH');
    onTestFinished(() => admit('ANYONE'));
    expect([(await get(LIST, { origin })).status, await cachingOf(`{ ${game(ended)} }`)]).toEqual([403, 'no-store']);
  });
});
