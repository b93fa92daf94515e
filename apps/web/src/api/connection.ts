import { BROWSER, type ConnectionStatus, createConnection } from '@papayoo/client';
import { createValue, useStored } from '../storage/stored';
import { forgetUnshown } from './cache';
import { dropRefusedToken, token } from './token';
import { tokenKnown } from './token-copy';

export const connectionStatus = createValue<ConnectionStatus>('idle');
export const useConnection = (): ConnectionStatus => useStored(connectionStatus);

/** Null for as long as there is only one server. */
let table: string | null = null;

const connection = createConnection({
  platform: BROWSER,
  url: '/graphql',
  socketUrl() {
    // Next's dev server cannot proxy the socket, so there it goes to the API's own port.
    const origin = (process.env.NODE_ENV === 'development' && process.env.NEXT_PUBLIC_API_URL) || location.origin;
    return `${origin.replace(/^http/, 'ws')}/graphql${table === null ? '' : `?game=${table}`}`;
  },
  token: token.get,
  onTokenRefused: dropRefusedToken,
  onStatus: connectionStatus.set,
  patient: false,
  namesGames: () => table !== null,
});

export const { subscribe, reconnect } = connection;
export const { onWake } = BROWSER;

token.watch(reconnect);

/** Names a game on the socket and in its requests, so that a balancer can keep its table on one server. */
export function gatherAt(gameId: string): void {
  if (table === gameId) return;
  table = gameId;
  reconnect();
}

/**
 * Sends one query or mutation, once. Any error in the answer is thrown as an `ApiError`. A mutation waits until it is known
 * who sends it, since it may open a session in place of one that only the cookie holds.
 */
export const request: typeof connection.request = (operation, variables, options) =>
  /^\s*mutation\b/.test(operation.toString())
    ? tokenKnown()
        .then(() => connection.request(operation, variables, options))
        .finally(forgetUnshown)
    : connection.request(operation, variables, options);

/** Sends a command until its outcome is known. Every attempt carries the same id, so it is stored at most once. */
export const command: typeof connection.command = (operation, variablesFor) =>
  connection.command(operation, variablesFor).finally(forgetUnshown);
