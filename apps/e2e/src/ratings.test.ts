import { playSeat } from '@papayoo/testing';
import { expect, it } from 'vitest';
import * as scene from '../../server/src/api/moderation/testing/scene';
import { expectAccessible, inBrowser } from './browser';

const clock = Date.now();

inBrowser(
  'ratings and Play now',
  (site) => {
    async function member(name) {
      const person = await site.server.guest(name);
      const data = { handle: name, handleKey: name.toLowerCase() };
      await site.server.services.database.prisma.player.update({ where: { id: person.id }, data });
      return person;
    }
    const gameIdOn = (page) => page.waitForURL(/\/games\/\w+/).then(() => /games\/(\w+)/.exec(page.url())[1]);

    it('a rated game shows its change, then on the profile, and a void takes it back with a notice', async () => {
      const ada = await member('Ada');
      const page = await site.open('/new/', { as: ada, screen: 'phone' });
      await page.getByRole('radio', { name: 'Private' }).check();
      await page.getByRole('radio', { name: 'Rated' }).check();
      await page.getByRole('spinbutton', { name: 'Rounds' }).fill('1');
      await page.getByRole('group', { name: 'Bots' }).getByRole('radio', { name: '3' }).check();
      await page.locator('button[type=submit]').click();
      const id = await gameIdOn(page);
      await page.locator('[data-card]').first().waitFor();
      await playSeat(ada, id);

      const changes = page.getByRole('status', { name: 'Ratings' });
      await changes.getByRole('listitem').waitFor();
      const { rating } = await scene.ask(ada, `{ profile(playerId: "${ada.id}") { rating { value } } }`);
      expect(await changes.innerText()).toContain(`${Math.round(rating.value)}?`);
      await changes.getByRole('link', { name: 'Ada' }).click();
      await page.getByText('From 1 rated game (1 round).').waitFor();
      await expectAccessible(page);

      await scene.dispute(ada, id);
      await scene.settle(site.server.admin, id, { kind: 'VOID' });
      const notice = page.getByText('no rated game of yours counts any more');
      await notice.waitFor();
      await page.getByText('Your rating starts with your first rated game.').waitFor();
      await page.getByRole('button', { name: 'OK' }).click();
      await notice.waitFor({ state: 'detached' });
    });

    it('one tap queues, a reload keeps the place, and bots fill the table of two who each add entropy', async () => {
      const ada = await site.open('/queue/', { screen: 'phone' });
      await ada.getByRole('button', { name: 'Find a table' }).click();
      await ada.getByText('Nobody else is waiting yet.').waitFor();
      const bob = await site.open('/', { language: 'fr' });
      await bob.getByRole('main').getByRole('link', { name: 'Jouer maintenant' }).click();
      await bob.getByRole('button', { name: 'Trouver une table' }).click();
      await bob.getByText('1 autre personne attend.').waitFor();
      await ada.getByText('1 other player is waiting.').waitFor();
      await ada.reload();
      await ada.getByText('1 other player is waiting.').waitFor();
      await expectAccessible(ada);

      const { pairingTicket } = site.server.services.database.prisma;
      await pairingTicket.updateMany({ data: { joinedAt: new Date(clock - 20_000) } });
      await ada.getByRole('button', { name: 'Start now, and fill up with bots' }).click();
      const [id, same] = await Promise.all([ada, bob].map(gameIdOn));
      expect(same).toBe(id);
      const { state } = await scene.gameOf(site.server.anonymous, id, 'state { phase seats { hasEntropy } }');
      expect([state.phase, state.seats.filter(({ hasEntropy }) => hasEntropy).length]).toEqual(['PASSING', 2]);
      for (const page of [ada, bob]) {
        const kept = await page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `papayoo.keepsake.${id}`);
        expect(kept).toMatchObject({ commitment: expect.any(String), entropy: [expect.any(String)] });
      }
    });
  },
  // It stands still, so that a slow machine is not taken for a player who has gone.
  { now: () => clock },
);
