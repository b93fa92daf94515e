import { hasPostgres, startTestServer, startWebhookReceiver } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { ask, person, storeGame } from '../testing/scene';

it.skipIf(!hasPostgres)('two servers send each message once between them', async () => {
  const receiver = await startWebhookReceiver();
  const first = await startTestServer({ ...receiver.settings, database: 'postgres' });
  const second = await startTestServer({ ...receiver.settings, place: first.place });
  onTestFinished(() => second.close().then(first.close).then(receiver.close));
  const [servers, inboxes, ada] = [[first, second], [receiver.inbox(), receiver.inbox()], await person(first, 'Ada')];
  for (const { url } of inboxes)
    await ask(first.admin, `mutation { createWebhook(url: "${url}", topics: [GAMES]) { secret } }`);

  const ids = await Promise.all([...servers, ...servers, ...servers].map((server) => storeGame(server, [ada])));
  await Promise.all(servers.map(receiver.settle));
  for (const { requests } of inboxes)
    expect(requests.map(({ body }) => JSON.parse(body).data.gameId).sort()).toEqual(ids.sort());
});
