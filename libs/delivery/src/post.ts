import { lookup } from 'node:dns';
import { type IncomingMessage, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import { addressIn, isPublicAddress } from './address';

export interface Outgoing {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string | number>>;
  readonly body: Uint8Array | string;
  /** True only for a host that the server's settings list. Any other must be on the open internet. */
  readonly mayBePrivate: boolean;
}

export type Failure = 'TIMEOUT' | 'UNREACHABLE' | 'BAD_CERTIFICATE' | 'NOT_ALLOWED';

export type Answer =
  | { readonly status: number; readonly retryAfter: string | null; readonly text: string }
  | { readonly status: null; readonly failure: Failure };

/** Sends one POST, and never throws. It is an argument, as time is, so that a test decides where anything can go. */
export type Post = (outgoing: Outgoing, stop: AbortSignal) => Promise<Answer>;

export const TIMEOUT_MS = 15_000;
const KEPT_BYTES = 200;

export const failed = (failure: Failure): Answer => ({ status: null, failure });

/** For a command, which leaves all sending to the servers. */
export const NO_POST: Post = () => Promise.resolve(failed('NOT_ALLOWED'));

class NotPublic extends Error {}

/** The socket connects to the very addresses that were checked, so a name that changes its answer gains nothing. */
const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) {
      done(error, []);
      return;
    }
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    if (addresses.every(isPublicAddress)) done(null, found, family);
    else done(new NotPublic(), []);
  });
};

/** The status is the answer, so a body that is cut short, or never ends, does not undo it. */
async function read(response: IncomingMessage): Promise<Answer> {
  let start = Buffer.alloc(0);
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      start = Buffer.concat([start, chunk]);
      if (start.length >= KEPT_BYTES) break;
    }
  } catch {
    // What had come is kept.
  }
  const text = start.toString('utf8', 0, KEPT_BYTES).replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ');
  return { status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] ?? null, text: text.trim() };
}

function failureOf(error: NodeJS.ErrnoException): Failure {
  if (error instanceof NotPublic) return 'NOT_ALLOWED';
  if (error.name === 'AbortError') return 'TIMEOUT';
  return /CERT|UNABLE_TO_VERIFY/.test(error.code ?? '') ? 'BAD_CERTIFICATE' : 'UNREACHABLE';
}

/** Node's own client follows no redirect. `ca` is for tests, and takes the place of the system's authorities. */
export const createPost =
  ({ ca }: { ca?: string } = {}): Post =>
  async ({ url, headers, body, mayBePrivate }, stop) => {
    // An address in figures is not looked up.
    const address = addressIn(url);
    if (!mayBePrivate && address !== null && !isPublicAddress(address)) return failed('NOT_ALLOWED');
    const limit = new AbortController();
    const end = () => limit.abort();
    const timer = setTimeout(end, TIMEOUT_MS);
    stop.addEventListener('abort', end);
    try {
      const options = { method: 'POST', headers, ca, agent: false, signal: limit.signal };
      const request = url.protocol === 'https:' ? httpsRequest : httpRequest;
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        request(url, mayBePrivate ? options : { ...options, lookup: publicLookup }, resolve)
          .on('error', reject)
          .end(body);
      });
      return await read(response);
    } catch (error) {
      return failed(failureOf(error as NodeJS.ErrnoException));
    } finally {
      clearTimeout(timer);
      stop.removeEventListener('abort', end);
    }
  };
