import { createTransport, type SubscriptionClient, type Transport } from '@graphiql/toolkit';
import { createClient } from 'graphql-ws';

const CLOSED = [{ message: 'The socket closed. Run the subscription again.' }];

/** Each subscription has a socket of its own, since credentials are sent once and the headers may have changed. */
const socketWith = (connectionParams: Record<string, string> = {}): SubscriptionClient => ({
  iterate(request) {
    const url = `${location.origin.replace(/^http/, 'ws')}/graphql`;
    const results = createClient({ url, connectionParams, retryAttempts: 0 }).iterate(request);
    const next = results.next.bind(results);
    // A refusal arrives as a thrown list, and is shown as any other answer.
    const asAnswer = (error: unknown) => ({ value: { errors: Array.isArray(error) ? error : CLOSED } });
    return Object.assign(results, { next: () => next().catch(asAnswer) }) as ReturnType<SubscriptionClient['iterate']>;
  },
});

const connect = (subscriptionClient?: SubscriptionClient) =>
  createTransport({
    url: '/graphql',
    supportedMethods: ['POST'],
    enableIncrementalDelivery: false,
    subscriptionClient,
  });

export const transport: Transport = {
  url: '/graphql',
  method: 'POST',
  supportedMethods: ['POST'],
  send: (request) => connect(socketWith(request.headers)).send(request),
};
