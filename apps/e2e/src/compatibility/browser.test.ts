import { playSeat } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { inBrowser } from '../browser';
import { button, heading, totalsOn, writeRound } from '../evening-steps';
import { handOf } from '../table-player';
import { ask } from './freeze/stage';
import { RELEASES } from './release';

for (const { version, facts, frozenAt, read, restored } of RELEASES.filter(({ has }) => has('browser.json'))) {
  const { player, game, privateSheet, sharedSheet } = facts.browser;
  const storage = JSON.parse(read('browser.json'));
  const visit = { screen: 'phone', prepare: (page) => page.clock.setSystemTime(frozenAt) };

  inBrowser(
    `what a phone stored with release ${version}`,
    (site) => {
      it('opens in its language and theme, sends its outbox, and carries on its sheets and its game', async () => {
        const page = await site.open('/rules/', { ...visit, storage: { ...storage, cookies: [] } });
        await page.locator('html[lang=fr][data-theme=dark]').waitFor();
        const onServer = `{ scoreSheet(id: "${sharedSheet.split('/')[2]}") { totals } }`;
        await expect
          .poll(() => ask(site.server.anonymous, onServer), { timeout: 60_000 })
          .toEqual({ totals: [100, 60, 300, 40] });

        await page.goto(sharedSheet);
        await expect(page.getByLabel('Béa').inputValue()).resolves.toBe('40+20');
        await writeRound(page, 3, [10, '40+20', 80, 100]);
        await expect.poll(() => totalsOn(page)).toEqual([110, 120, 380, 140]);

        await page.goto(privateSheet);
        await writeRound(page, 2, [0, 100, 100, 50]);
        await heading(page, /Nina/).waitFor();
        expect(await totalsOn(page)).toEqual([100, 160, 150, 90]);

        await page.goto(`/games/${game.id}/`);
        await expect.poll(() => handOf(page).count(), { timeout: 60_000 }).toBe(17);
        await page.goto('about:blank');
        await Promise.all([player.token, game.host].map((token) => playSeat(site.server.as(token), game.id)));
        await page.goto(`/games/${game.id}/?step=1`);
        await button(page, 'Vérifier').tap();
        // The pass and three cards.
        await page
          .getByRole('dialog')
          .getByText(/4 reçus signés/)
          .waitFor();
      });

      it('is recognised by its cookie when its storage has been cleared', async () => {
        // The cookie's name ends with the server's port.
        const cookies = storage.cookies.map((cookie) => ({
          ...cookie,
          name: cookie.name.replace(/\d+$/, new URL(site.server.url).port),
          expires: -1,
        }));
        const page = await site.open('/rules/', { ...visit, screen: 'desktop', storage: { cookies, origins: [] } });
        await page.getByRole('link', { name: player.name }).waitFor();
      });
    },
    restored,
  );
}
