import { createTournament, openTable, startPushService, startWebhookReceiver, tell } from '@papayoo/testing';
import { afterAll, expect, it } from 'vitest';
import { person } from '../../server/src/api/testing/scene';
import { expectAccessible, inBrowser } from './browser';

const PATIENT = { timeout: 60_000 };
const [push, receiver] = await Promise.all([startPushService(), startWebhookReceiver()]);
afterAll(() => Promise.all([push.close(), receiver.close()]));

/** Takes the place of the browser's own push service, which is on the internet. */
function subscribeWith({ endpoint, ...keys }) {
  const held = (applicationServerKey) => ({
    endpoint,
    options: { applicationServerKey },
    toJSON: () => ({ keys }),
    unsubscribe: async () => sessionStorage.removeItem('push key'),
  });
  PushManager.prototype.getSubscription = async () => {
    const key = sessionStorage.getItem('push key');
    return key && held(Uint8Array.from(key.split(',')));
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.setItem('push key', applicationServerKey.join());
    return held(applicationServerKey);
  };
}

inBrowser(
  'what is sent while nobody is looking',
  (site) => {
    it('notifications are offered to someone who waits, shown once for a page, and ended by signing out', async () => {
      const { server } = site;
      const [host, zoe, phone] = [await server.guest('Léa'), await person(server, 'Zoé'), push.device()];
      const id = await createTournament(host);
      await tell(zoe, id, 'joinTournament');
      async function prepare(opening) {
        await opening.context().grantPermissions(['notifications']);
        await opening.addInitScript(subscribeWith, phone.input);
      }
      const page = await site.open(`/tournaments/${id}/`, {
        as: zoe,
        language: 'fr',
        screen: 'phone',
        installed: true,
        expectedErrors: /status of 401/,
        prepare,
      });
      await page.getByRole('button', { name: 'Me prévenir' }).click();
      await page.getByRole('link', { name: 'Choisir les heures' }).click(PATIENT);
      await page.getByLabel('Ne rien envoyer pendant les heures calmes').uncheck();
      await page.getByRole('button', { name: 'Enregistrer mes choix' }).click();
      await page.getByText('Vos choix sont enregistrés.').waitFor();
      await expectAccessible(page);

      const gameId = await openTable(host, { bots: 0 });
      await host.query(`mutation { invitePlayer(gameId: "${gameId}", playerId: "${zoe.id}") { status } }`);
      await push.settle(server);
      const session = await page.context().newCDPSession(page);
      const registered = new Promise((resolve) =>
        session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
      );
      await session.send('ServiceWorker.enable');
      const { registrationId } = await registered;
      const shown = () =>
        page.evaluate(async () =>
          (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, tag }) => [title, tag]),
        );
      for (const [more, title] of [
        [{}, 'On vous invite à une table'],
        [{ title: 'Plus récent' }, 'Plus récent'],
      ]) {
        const data = JSON.stringify({ ...phone.received[0], ...more });
        await session.send('ServiceWorker.deliverPushMessage', { origin: server.url, registrationId, data });
        await expect.poll(shown, PATIENT).toEqual([[title, `/games/${gameId}/`]]);
      }

      const { prisma } = server.services.database;
      await page.goto(`/games/${gameId}/`);
      await expect.poll(shown, PATIENT).toEqual([]);
      await expect.poll(() => prisma.pageLook.findMany(), PATIENT).toMatchObject([{ path: `/games/${gameId}/` }]);
      await zoe.query('mutation { signOut }');
      await page.waitForFunction(() => sessionStorage.getItem('push key') === null);
      expect(await prisma.pushDevice.count()).toBe(0);
    });

    it('an admin adds a webhook, reads why a test failed, and sends it again', async () => {
      const inbox = receiver.inbox();
      inbox.replies.push({ status: 503, headers: { 'retry-after': '3600' }, text: '<b>Closed</b>' });
      const page = await site.open('/admin/', { as: await person(site.server, 'Root', 'ADMIN'), screen: 'phone' });
      await page.getByRole('link', { name: 'Manage webhooks' }).click();
      await page.getByRole('button', { name: 'Add a webhook' }).click();
      await page.getByLabel('Address').fill(inbox.url);
      await page.keyboard.press('Enter');
      expect(await page.getByLabel('Signing secret').inputValue()).toMatch(/^whsec_/);
      await page.keyboard.press('Escape');
      await page.getByRole('button', { name: 'Send a test' }).click();
      await page.locator('summary', { hasText: 'Answered 503' }).click();
      await page.getByText('<b>Closed</b>').waitFor();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Retry the undelivered message' }).click();
      await page.getByText('Delivered', { exact: true }).waitFor();
      expect(inbox.requests).toHaveLength(2);
    });
  },
  { ...push.settings, ...receiver.settings },
);
