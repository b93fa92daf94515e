// A graphql-ws client, for Apollo or urql, whose subscriptions go on from where they were after a lost connection.
import { createClient } from 'graphql-ws';

/** `allEvents` goes on from a cursor, `gameEvents` from a seq and `chatMessages` from a number. Select that field. */
const placeOf = (result) => result?.cursor ?? result?.seq ?? result?.number;

const TOKEN_REFUSED = 4403;

export function createResumingClient(options) {
  const client = createClient({
    retryAttempts: Infinity,
    shouldRetry: (cause) => cause?.code !== TOKEN_REFUSED,
    retryWait: (tries) =>
      new Promise((done) => setTimeout(done, Math.min(250 * 2 ** tries, 10_000) * (1 + Math.random()))),
    ...options,
  });
  return {
    ...client,
    subscribe(payload, sink) {
      // graphql-ws sends this same object again each time that it reconnects.
      const variables = { ...payload.variables };
      const hasAfter = /\$after\b/.test(payload.query);
      return client.subscribe(
        { ...payload, variables },
        {
          next(result) {
            if (hasAfter) variables.after = placeOf(Object.values(result.data ?? {})[0]) ?? variables.after;
            sink.next(result);
          },
          error: (error) => sink.error(error),
          complete: () => sink.complete(),
        },
      );
    },
  };
}
