import { expect, it } from 'vitest';
import { targetOf } from './endpoint';

// `targetOf` only reads text, so none of these is looked up or called.

it('takes the browsers’ push services, and holds them to public addresses', () => {
  const hosts = [
    'fcm.googleapis.com',
    'updates.push.services.mozilla.com',
    'web.push.apple.com',
    'db5.notify.windows.com',
  ];
  expect(hosts.map((host) => targetOf(`https://${host}/x`, [])?.mayBePrivate)).toEqual(hosts.map(() => false));
});

it.each([
  'http://fcm.googleapis.com/x',
  'https://fcm.googleapis.com:8443/x',
  'https://fcm.googleapis.com.example.org/x',
  'https://fcm.googleapis.com@example.org/x',
  'https://name:word@fcm.googleapis.com/x',
  'https://example.org\\@fcm.googleapis.com/x',
  'https://example.org/web.push.apple.com',
  'https://notpush.apple.com/x',
  'https://127.0.0.1/x',
  'http://push.test:8443/x',
  'https://push.test/x',
  'push.test:8443',
])('refuses %s', (endpoint) => {
  expect(targetOf(endpoint, ['push.test:8443'])).toBeNull();
});
