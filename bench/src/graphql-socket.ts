import { once } from 'node:events';
import { WebSocket } from 'ws';
import { fail } from './workload';

interface Message {
  readonly type: string;
  readonly id?: string;
  readonly payload?: { data?: unknown; errors?: unknown };
}

export type GraphqlSocket = Awaited<ReturnType<typeof connect>>;

/**
 * A bare client of the graphql-transport-ws protocol. The load generator shares its cores with the server, so every
 * server's clients do the least that its protocol allows. Any error ends the benchmark.
 */
export async function connect(url: string, token?: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
    perMessageDeflate: false,
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} }));
  await once(socket, 'message');

  const listeners = new Map<string, (data: never) => void>();
  let ids = 0;
  const lost = (code: number, reason: Buffer) => fail(`A socket closed with ${code} ${reason.toString()}`);
  socket.on('close', lost);
  socket.on('message', (bytes: Buffer) => {
    const { type, id = '', payload } = JSON.parse(bytes.toString()) as Message;
    if (type === 'error' || payload?.errors) fail(bytes.toString());
    else if (type === 'next') listeners.get(id)?.(payload?.data as never);
    else if (type === 'complete') listeners.delete(id);
  });

  /** The listener states the shape that its own query selects. */
  function send(query: string, variables: object, listener?: (data: never) => void): void {
    const id = String(ids++);
    if (listener) listeners.set(id, listener);
    socket.send(JSON.stringify({ type: 'subscribe', id, payload: { query, variables } }));
  }

  return {
    send,
    ask: <Data>(query: string, variables: object = {}) =>
      new Promise<Data>((resolve) => send(query, variables, resolve)),
    close(): void {
      socket.off('close', lost);
      socket.terminate();
    },
  };
}
