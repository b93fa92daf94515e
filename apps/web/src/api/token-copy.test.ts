import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

const PLAYER = { id: 'old', name: 'Mamie' };
const NO_ANSWERS = {
  'no network': () => Promise.reject(new TypeError('Failed to fetch')),
  'a timeout': () => Promise.reject(new DOMException('Too slow', 'TimeoutError')),
  'a 503 in JSON': () => Response.json({ errors: [{ message: 'Starting' }] }, { status: 503 }),
  'a portal’s page': () => new Response('<html>'),
  'other JSON': () => Response.json({}),
};

/** A page whose storage is empty. `server.recall` is how the server answers for its cookie. */
async function openPage(recall) {
  const server = { recall, heard: [] };
  vi.stubGlobal('fetch', async (url, { headers, body }) => {
    const action = url === '/session' ? headers['x-papayoo-page'] : /(?:query|mutation) (\w+)/.exec(body)[1];
    server.heard.push(action);
    if (action === 'recall') return server.recall();
    return Response.json({ data: { me: PLAYER, signInAsGuest: { token: 'new', player: { id: 'new' } } } });
  });
  vi.resetModules();
  const page = { ...(await import('./session')), ...(await import('./token')), ...(await import('./connection')) };
  (await import('./token-copy')).keepTokenCopy();
  return { server, ...page };
}

it.each(Object.entries(NO_ANSWERS))('makes no guest and keeps the cookie after %s', async (_, recall) => {
  const { server, ensurePlayer, request, token } = await openPage(recall);
  await expect(ensurePlayer('Léa')).rejects.toMatchObject({ code: 'UNREACHABLE' });
  await expect(request('mutation SignIn { x }', {})).rejects.toMatchObject({ code: 'UNREACHABLE' });
  expect(new Set(server.heard)).toEqual(new Set(['recall']));
  expect(token.get()).toBeNull();

  server.recall = () => Response.json({ token: 'old' });
  expect(await ensurePlayer('Léa')).toEqual(PLAYER);
  expect(token.get()).toBe('old');
  expect(server.heard).not.toContain('SignInAsGuest');
});

it('makes a guest once the server has said that there is no session', async () => {
  const { ensurePlayer, token } = await openPage(() => Response.json({ token: null }));
  expect(await ensurePlayer('Léa')).toEqual({ id: 'new' });
  expect(token.get()).toBe('new');
});
