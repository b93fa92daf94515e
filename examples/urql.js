import { cacheExchange, Client, fetchExchange, makeOperation, mapExchange, subscriptionExchange } from '@urql/core';
import { createResumingClient } from './resuming-socket.js';

/**
 * urql asks a query again after a mutation whose answer holds one of its types. That misses `true`, an empty list, and a
 * season that is listed as a SeasonSummary. With one name in common, every mutation refreshes every query.
 */
const refreshAfterMutations = mapExchange({
  onOperation: (operation) =>
    makeOperation(operation.kind, operation, { ...operation.context, additionalTypenames: ['Papayoo'] }),
});

/** `url` ends in /graphql. Node 20 must be given `webSocketImpl`, from the ws package. */
export function createUrql({ url, token, webSocketImpl }) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = createResumingClient({ url: url.replace(/^http/, 'ws'), connectionParams: headers, webSocketImpl });
  const subscriptions = subscriptionExchange({
    forwardSubscription: (request) => ({ subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }) }),
  });
  return new Client({
    url,
    fetchOptions: { headers },
    preferGetMethod: false,
    exchanges: [refreshAfterMutations, cacheExchange, fetchExchange, subscriptions],
  });
}

/** Every item of a list that gives `nodes`. Each page is read afresh, since old and new pages would not fit together. */
export async function* nodesOf(client, query, variables, pageIn) {
  for (let after = null, hasNextPage = true; hasNextPage;) {
    const { data, error } = await client.query(query, { ...variables, after }, { requestPolicy: 'network-only' });
    if (error) throw error;
    yield* pageIn(data).nodes;
    ({ endCursor: after, hasNextPage } = pageIn(data).pageInfo);
  }
}
