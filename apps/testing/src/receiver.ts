import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { createPost, failed, type Post } from '@papayoo/delivery';
import { loopbackCertificate } from './certificate';

export interface Received {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly text?: string;
}

let made: ReturnType<typeof loopbackCertificate> | undefined;
const certificate = () => (made ??= loopbackCertificate());

const listening = new Set<string>();

/** How every test server sends. It reaches the receivers that this process has started, and connects to nothing else. */
export const TEST_POST: Post = (outgoing, stop) =>
  listening.has(outgoing.url.origin)
    ? createPost({ ca: certificate().cert })(outgoing, stop)
    : Promise.resolve(failed('UNREACHABLE'));

/** An HTTPS server on a free port of loopback. */
export async function startReceiver(answer: (request: Received) => Reply | Promise<Reply>) {
  const server = createServer(certificate(), (request, response) => {
    void buffer(request)
      .then((body) => answer({ path: request.url ?? '', headers: request.headers, body }))
      .catch((error: unknown): Reply => ({ status: 400, text: String(error) }))
      .then(({ status, headers, text }) => response.writeHead(status, headers).end(text));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `https://${host}`;
  listening.add(url);
  return {
    host,
    url,
    async close(): Promise<void> {
      listening.delete(url);
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
