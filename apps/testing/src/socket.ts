import type { GraphQLFormattedError } from 'graphql';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { type Answer, ApiError, apiUrl, type Client, clientOf, dataOf, type Variables } from './client';

export interface Closing {
  readonly code: number;
  readonly reason: string;
}

export class SocketClosed extends Error {
  override readonly name = 'SocketClosed';
  constructor(readonly closing: Closing) {
    super(`The socket closed with ${closing.code} ${closing.reason}`);
  }
}

/** A subscription. Its results are the value of its one root field. */
export interface Feed<Result> extends AsyncIterable<Result> {
  /** All that have come so far. */
  readonly results: readonly Result[];
  /** The first result, past or to come, that matches. Rejects if the feed ends without one. */
  until(matches: (result: Result) => boolean): Promise<Result>;
  /** Every result, once the feed completes or is stopped. Rejects with an `ApiError` or a `SocketClosed`. */
  all(): Promise<readonly Result[]>;
  stop(): void;
}

/** A graphql-ws client on one connection. It never reconnects. */
export interface SocketClient extends Client {
  subscribe<Result = unknown>(query: string, variables?: Variables): Feed<Result>;
  readonly closed: Promise<Closing>;
  /** Cuts the connection with no goodbye, as a lost network does. */
  drop(): void;
}

export const socketUrl = (url: string): string => apiUrl(url).replace(/^http/, 'ws');

function createFeed<Result>(stop: () => void) {
  const results: Result[] = [];
  let end: { error?: Error } | null = null;
  const waiting: (() => void)[] = [];
  const wake = () => {
    for (const resolve of waiting.splice(0)) resolve();
  };

  async function* read(): AsyncGenerator<Result> {
    for (let index = 0; ; index++) {
      while (index >= results.length) {
        if (end?.error) throw end.error;
        if (end) return;
        await new Promise<void>((resolve) => waiting.push(resolve));
      }
      yield results[index] as Result;
    }
  }

  const feed: Feed<Result> = {
    results,
    stop,
    [Symbol.asyncIterator]: read,
    async until(matches) {
      for await (const result of read()) if (matches(result)) return result;
      throw new Error(`The feed completed after ${results.length} results, none of which matched`);
    },
    async all() {
      const reader = read();
      while (!(await reader.next()).done);
      return results;
    },
  };

  return {
    feed,
    push(result: Result) {
      if (!end) results.push(result);
      wake();
    },
    finish(error?: Error) {
      end ??= { error };
      wake();
    },
  };
}

export function socketClient(
  url: string,
  token: string | null = null,
  headers: Record<string, string> = {},
): SocketClient {
  const socket = new WebSocket(socketUrl(url), 'graphql-transport-ws', { headers });
  const closed = new Promise<Closing>((resolve) => {
    socket.on('error', () => undefined).once('close', (code, reason) => resolve({ code, reason: reason.toString() }));
  });
  const connection = createClient({
    url: socket.url,
    webSocketImpl: Object.assign(
      function sameSocket() {
        return socket;
      },
      { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 },
    ),
    connectionParams: token === null ? {} : { authorization: `Bearer ${token}` },
    lazy: false,
    retryAttempts: 0,
    onNonLazyError: () => undefined,
  });

  const pending = new Set<(error: Error) => void>();
  const lost = closed.then((closing) => {
    const error = new SocketClosed(closing);
    for (const fail of pending) fail(error);
    return error;
  });

  function operate<Data>(
    query: string,
    variables: Variables | undefined,
    next: (answer: Answer<Data>) => void,
    end: (error?: Error) => void,
  ) {
    if (socket.readyState > socket.OPEN) {
      void lost.then(end);
      return () => undefined;
    }
    pending.add(end);
    return connection.subscribe(
      { query, variables },
      {
        next: (answer) => next(answer as Answer<Data>),
        error(error) {
          if (!Array.isArray(error)) return;
          pending.delete(end);
          next({ errors: error as GraphQLFormattedError[] });
        },
        complete() {
          if (socket.readyState === socket.OPEN && pending.delete(end)) end();
        },
      },
    );
  }

  const send = <Data>(query: string, variables?: Variables) =>
    new Promise<Answer<Data>>((resolve, reject) => {
      operate<Data>(query, variables, resolve, (error) => error && reject(error));
    });

  return {
    ...clientOf(send),
    closed,
    drop: () => socket.terminate(),
    subscribe<Result>(query: string, variables?: Variables) {
      const sink = createFeed<Result>(() => {
        stop();
        sink.finish();
      });
      const next = (answer: Answer<Record<string, Result>>) => {
        if (answer.errors) sink.finish(new ApiError(answer.errors));
        else sink.push(Object.values(dataOf(answer))[0] as Result);
      };
      const stop = operate(query, variables, next, (error) => sink.finish(error));
      return sink.feed;
    },
  };
}
