import { hasPostgres, startPushService, startTestServer } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { ask, person } from '../testing/scene';
import { subscribe } from './testing/calls';

it.skipIf(!hasPostgres)('two servers share one key, and send each notification once between them', async () => {
  const push = await startPushService();
  const first = await startTestServer({ ...push.settings, database: 'postgres' });
  const second = await startTestServer({ ...push.settings, place: first.place });
  onTestFinished(() => second.close().then(first.close).then(push.close));
  const servers = [first, second];
  const ada = await person(first, 'Ada');
  const keys = await Promise.all(servers.map((each) => ask(each.as(ada.token), '{ myNotifications { publicKey } }')));
  expect(keys[0]).toEqual(keys[1]);

  const phones = [push.device(), push.device(), push.device()];
  for (const { input } of phones) await subscribe(ada, input);
  const paths = Array.from({ length: 10 }, (_, index) => `/games/${index}/`);
  const items = paths.map((path) => ({ playerId: ada.id, kind: 'YOUR_TURN', path, occasion: '1' }));
  await Promise.all(servers.map(({ services }) => services.tableLife.news.keep(services.database.prisma, items)));
  await Promise.all(servers.map(push.settle));
  for (const { received } of phones) expect(received.map(({ path }) => path).sort()).toEqual(paths);
});
