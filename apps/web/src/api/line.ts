import { type Client, createClient } from 'graphql-ws/client';
import { onWake } from './backoff';

const PING_EVERY_MS = 15_000;
const PONG_WITHIN_MS = 5000;
const ACK_WITHIN_MS = 10_000;

/** One WebSocket, from its opening to its first failure. */
export interface Line {
  readonly subscribe: Client['subscribe'];
  readonly close: () => void;
}

interface LineEvents {
  readonly connected: () => void;
  readonly lost: (closeCode: number | null) => void;
}

function socketUrl(): string {
  // Next's dev server cannot proxy the socket, so there it goes to the API's own port.
  const origin = (process.env.NODE_ENV === 'development' && process.env.NEXT_PUBLIC_API_URL) || location.origin;
  return `${origin.replace(/^http/, 'ws')}/graphql`;
}

/** graphql-ws is told not to retry: it would resubscribe with the first variables, and gives up on some close codes. */
export function openLine(bearer: string | null, events: LineEvents): Line {
  let socket: WebSocket | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  function close() {
    closed = true;
    clearTimeout(silence);
    stopWatching();
    window.removeEventListener('offline', lose);
    // Closing a socket that is still opening is reported in the console, so `opened` does it.
    if (socket) client.terminate();
  }
  function lose(cause?: unknown) {
    if (closed) return;
    close();
    events.lost(cause instanceof Object && 'code' in cause && typeof cause.code === 'number' ? cause.code : null);
  }
  function expectAnswer(withinMs: number) {
    clearTimeout(silence);
    silence = setTimeout(lose, withinMs);
  }

  const client = createClient({
    url: socketUrl(),
    connectionParams: bearer === null ? {} : { authorization: `Bearer ${bearer}` },
    lazy: false,
    retryAttempts: 0,
    keepAlive: PING_EVERY_MS,
    onNonLazyError: lose,
    on: {
      opened(opened) {
        socket = opened as WebSocket;
        if (closed) client.terminate();
      },
      connected: events.connected,
      ping: (received) => received || expectAnswer(PONG_WITHIN_MS),
      message: () => clearTimeout(silence),
      closed(event) {
        // Even without retries, the client reopens after a normal closure unless it is disposed of.
        client.dispose()?.catch(() => undefined);
        lose(event);
      },
    },
  });
  expectAnswer(ACK_WITHIN_MS);

  // After a phone has slept, a socket can look open long after the server has forgotten it.
  const stopWatching = onWake(() => {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send('{"type":"ping"}');
    expectAnswer(PONG_WITHIN_MS / 2);
  });
  window.addEventListener('offline', lose);

  return { subscribe: (payload, sink) => client.subscribe(payload, sink), close };
}
