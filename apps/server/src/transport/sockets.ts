import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { overLimit, Refused, REQUEST_LIMITS } from '@papayoo/guard';
import { handleProtocols } from 'graphql-ws';
import { WebSocket, WebSocketServer } from 'ws';
import type { Backlog } from './backlog';
import { httpHeadOf } from './errors';
import { Line } from './line';
import type { Peers } from './peer';
import { bearerToken } from './pipeline';
import { createProtocol, type ProtocolOptions, TRY_AGAIN_LATER, type Visitor } from './protocol';
import { countUploads } from './upload';

const GOING_AWAY = 1001;
const TOO_BIG = 1009;
const PULSE_MS = 30_000;
/** Sockets are pinged a share at a time, so that ten thousand never make one long pause. */
const PULSE_SHARES = 30;

/** ws closes on a frame that is too big without saying what the limit is. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === TOO_BIG ? `LIMIT_EXCEEDED: ${overLimit('requestBytes').message}` : reason);
  }
}

export function refuseUpgrade(connection: Duplex, status: number, errors: readonly object[]): void {
  const body = JSON.stringify({ errors });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  connection.on('error', () => undefined);
  connection.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => connection.destroy());
}

export interface SocketOptions extends ProtocolOptions {
  readonly peers: Peers;
  readonly backlog: Backlog;
  readonly pulseMs?: number | undefined;
}

export function createSockets(options: SocketOptions) {
  const { pipeline, tally, metrics, peers, backlog, pulseMs = PULSE_MS } = options;
  const protocol = createProtocol(options);
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    maxPayload: REQUEST_LIMITS.requestBytes,
    WebSocket: ExplainingSocket,
    handleProtocols,
  });

  const shares = Array.from({ length: PULSE_SHARES }, () => new Set<Line>());
  let opened = 0;
  let beats = 0;
  const pulse = setInterval(() => {
    for (const line of shares[beats++ % PULSE_SHARES] ?? []) {
      if (!line.checkPulse()) metrics.dropped.inc({ reason: 'silent' });
    }
  }, pulseMs / PULSE_SHARES).unref();

  function open(socket: WebSocket, connection: Duplex, address: string, token: Visitor['token']) {
    const line = new Line(socket, connection, backlog);
    const share = shares[opened++ % PULSE_SHARES];
    share?.add(line);
    metrics.sockets.inc();
    void line.closed.then(() => {
      share?.delete(line);
      metrics.sockets.dec();
    });

    const refuse = (error: unknown) =>
      line.close(TRY_AGAIN_LATER, `LIMIT_EXCEEDED: ${pipeline.formatError(error).message}`);

    // A browser cannot read a refused handshake, so the socket is opened and then closed with the reason.
    try {
      void line.closed.then(tally.hold('socketsByAddress', address));
    } catch (error) {
      refuse(error);
      return;
    }
    const delivered = countUploads(
      socket,
      connection,
      (bytes) => tally.hold('requestBytesByAddress', address, bytes),
      refuse,
    );

    const visitor: Visitor = {
      line,
      address,
      token,
      message: '',
      subscriptions: new Set(),
      subscriptionCount: 0,
      costly: Promise.resolve(),
    };
    const onClosed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (message) => line.send(message),
        // A reason can quote the caller's operation id, and a close frame holds 123 bytes.
        close: (code = GOING_AWAY, reason = '') => {
          line.close(code, reason.replace(/[^ -~]/g, '?').slice(0, 123));
        },
        onMessage: (deliver) => {
          line.onMessage((message) => {
            delivered();
            visitor.message = message;
            return deliver(message);
          });
        },
      },
      visitor,
    );
    void line.closed.then(() => onClosed());
  }

  return {
    upgrade: (request: IncomingMessage, connection: Duplex, head: Buffer): void => {
      try {
        if (!/^\/graphql\/?(\?|$)/.test(request.url ?? '')) throw new Refused('NOT_FOUND', 'Connect to /graphql.');
        peers.checkOrigin(request);
      } catch (error) {
        const errors = pipeline.formatRefusal(error);
        refuseUpgrade(connection, httpHeadOf(errors).status, errors);
        return;
      }
      const address = peers.addressOf(request);
      const token = bearerToken(request.headers.authorization);
      server.handleUpgrade(request, connection, head, (socket) => {
        open(socket, connection, address, token);
      });
    },

    async close(): Promise<void> {
      clearInterval(pulse);
      server.close();
      const lines = shares.flatMap((share) => [...share]);
      for (const line of lines) line.close(GOING_AWAY, 'The server is shutting down. Connect again.');
      await Promise.all(lines.map((line) => line.closed));
    },
  };
}
