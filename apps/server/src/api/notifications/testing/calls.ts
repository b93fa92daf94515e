import { ask, type Client } from '../../testing/scene';

export const subscribe = (client: Client, input: object) =>
  ask(client, 'mutation ($input: PushSubscriptionInput!) { addPushSubscription(input: $input) }', { input });

export const choose = (client: Client, input: object) =>
  ask(client, 'mutation ($input: NotificationChoicesInput!) { setNotificationChoices(input: $input) }', { input });
