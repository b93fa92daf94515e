import { ApiError, unreachable } from './error';

const TIMEOUT_MS = 30_000;

/** Null if it does not redirect. The question carries no token. */
async function redirectOf(url: string): Promise<URL | null> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"query":"{ __typename }"}',
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(unreachable(url)));
  await response.body?.cancel().catch(() => undefined);
  const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null;
  return location !== null && URL.canParse(location, url) ? new URL(location, url) : null;
}

/**
 * Where to send operations. `fetch` drops the token at a redirect and a socket follows none, so it is settled first. Only the
 * step from http to https on the same host is taken: the token goes to no host that its owner has not named.
 */
export async function endpointBehind(url: string): Promise<string> {
  const [from, to] = [new URL(url), await redirectOf(url)];
  if (to === null) return url;
  const isSamePlace = to.hostname === from.hostname && to.pathname === from.pathname;
  if (isSamePlace && from.protocol === 'http:' && to.protocol === 'https:') {
    return endpointBehind(to.origin + to.pathname);
  }
  const root = to.origin + to.pathname.replace(/\/graphql$/, '');
  const message = `${url} redirects to ${root}. If that is your server, give that address instead.`;
  throw new ApiError({ message, extensions: { code: 'UNREACHABLE' } });
}
