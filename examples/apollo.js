import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { possibleTypes, typePolicies } from './apollo-cache.js';
import { createResumingClient } from './resuming-socket.js';

/** `url` ends in /graphql. Node 20 must be given `webSocketImpl`, from the ws package. */
export function createApollo({ url, token, webSocketImpl }) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = createResumingClient({ url: url.replace(/^http/, 'ws'), connectionParams: headers, webSocketImpl });
  const link = ApolloLink.split(
    ({ operationType }) => operationType === 'subscription',
    new GraphQLWsLink(socket),
    new HttpLink({ uri: url, headers }),
  );
  return new ApolloClient({ link, cache: new InMemoryCache({ typePolicies, possibleTypes }) });
}

/** For `fetchMore`, on a root field that gives `nodes`. The same page, fetched twice, is added once. */
export const nextPageOf = (field, data) => ({
  variables: { after: data[field].pageInfo.endCursor },
  updateQuery(shown, { fetchMoreResult: { [field]: page }, variables }) {
    if (shown[field].pageInfo.endCursor !== variables.after) return shown;
    return { ...shown, [field]: { ...page, nodes: [...shown[field].nodes, ...page.nodes] } };
  },
});
