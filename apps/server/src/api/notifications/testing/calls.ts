import { ask, type Client } from '../../testing/scene';

export const subscribe = (client: Client, input: object) =>
  ask(client, 'mutation ($input: PushSubscriptionInput!) { addPushSubscription(input: $input) }', { input });

export const choose = (client: Client, input: object) =>
  ask(client, 'mutation ($input: NotificationChoicesInput!) { setNotificationChoices(input: $input) }', { input });

export const look = (client: Client, path: string, looking = true) =>
  ask(client, 'mutation ($path: String!, $looking: Boolean!) { lookAtPage(path: $path, looking: $looking) }', {
    path,
    looking,
  });

export const invite = (host: Client, gameId: string, { id }: { id: string }) =>
  ask(host, `mutation { invitePlayer(gameId: "${gameId}", playerId: "${id}", seconds: 86400) { status } }`);
