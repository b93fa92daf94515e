import { createECDH, randomBytes } from 'node:crypto';
import { ask, mutate, type Stage } from './stage';

export const PUSH_HOST = 'push.invalid';

/** A device with its owner's choices, and a paused webhook with a message waiting. Neither is ever called. */
export async function freezeDeliveries({ server, keepAnswer }: Stage): Promise<void> {
  const admin = await server.guest('Wanda');
  const input = {
    endpoint: `https://${PUSH_HOST}/1`,
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const reader = await server.guest('Nadia');
  await ask(reader, 'mutation ($input: PushSubscriptionInput!) { addPushSubscription(input: $input) }', { input });
  const choices = 'muted: [NUDGES], timeZone: "Europe/Paris", quietFrom: 1320, quietUntil: 480';
  await ask(reader, `mutation { setNotificationChoices(input: { ${choices} }) }`);
  keepAnswer(reader, '{ myNotifications { publicKey muted timeZone quietFrom quietUntil devices { id current } } }');

  await mutate(server.admin, `setRole(playerId: "${admin.id}", role: ADMIN)`);
  const { webhook } = await ask<{ webhook: { id: string } }>(
    admin,
    'mutation { createWebhook(url: "https://hooks.invalid/", topics: [EVENINGS]) { webhook { id } } }',
  );
  await mutate(admin, `changeWebhook(id: "${webhook.id}", input: { paused: true })`);
  await mutate(admin, `testWebhook(id: "${webhook.id}")`);
  keepAnswer(admin, '{ webhooks { id url topics paused deliveries { nodes { id body status } } } }');
}
