import { createHash } from 'node:crypto';
import { openTable } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser, OUTAGE } from './browser';
import { expectToFit } from './screen-sizes';
import { handOf } from './table-player';

inBrowser('an invitation, before the app has arrived', (site) => {
  async function invitation(options = {}, name = 'Ada') {
    const host = await site.server.guest(name);
    const id = await openTable(host, { seatCount: 4, bots: 2, ...options });
    const { game } = await host.query('query ($id: ID!) { game(id: $id) { inviteCode } }', { id });
    const path = `/games/${id}/${game.inviteCode ? `?invite=${game.inviteCode}` : ''}`;
    const names = async () => {
      const { game } = await host.query('query ($id: ID!) { game(id: $id) { state { seats { player { name } } } } }', {
        id,
      });
      return game.state.seats.map(({ player }) => player?.name);
    };
    return { host, id, path, names };
  }

  /** Opens the page, whose scripts then travel until `arrive` is called. */
  async function slowly(path, visit = {}) {
    const page = await site.open('about:blank', { screen: 'phone', ...visit });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
    const asked = page.waitForResponse('**/graphql');
    await page.goto(site.server.url + path, { waitUntil: 'commit' });
    await (await asked).finished();
    const arrive = async () => {
      release();
      await page.locator('#content').waitFor();
      expect(await page.locator('#early-join').count()).toBe(0);
    };
    return { page, arrive };
  }

  it('is waited out by the other suites, when the app draws only after the page has loaded', async () => {
    const { path } = await invitation();
    const prepare = (page) =>
      page.addInitScript(() => {
        const find = document.getElementById.bind(document);
        window.looks = 0;
        document.getElementById = (id) => (id === 'content' && ++window.looks <= 3 ? null : find(id));
      });
    const page = await site.open(path, { prepare });
    expect(await page.evaluate(() => window.looks)).toBeGreaterThan(3);
  });

  it('seats a newcomer once, at a private table, and keeps what proves the deal', async () => {
    const table = await invitation({ visibility: 'PRIVATE' }, '<b>$& Gustave le Magnifique</b>');
    const { page, arrive } = await slowly(table.path, { language: 'fr', theme: 'dark' });
    await page.getByRole('heading', { name: /^Chez .<b>\$& Gustave le Magnifique<\/b>.$/ }).waitFor();
    await expectAccessible(page);
    await expectToFit(page, 'early-join fr');
    await page.getByLabel('Votre nom').fill(' Bo ');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await expect.poll(table.names).toContain('Bo');

    await arrive();
    await expect.poll(() => handOf(page).count()).toBe(15);
    const kept = JSON.parse(await page.evaluate((id) => localStorage.getItem(`papayoo.keepsake.${id}`), table.id));
    const { game } = await table.host.query(
      'query ($id: ID!) { game(id: $id) { commitment events { ... on EntropyAdded { digest } } } }',
      { id: table.id },
    );
    expect(kept.entropy).toHaveLength(1);
    expect(JSON.stringify(game.events)).toContain(createHash('sha256').update(kept.entropy[0]).digest('hex'));
    expect(kept.commitment).toBe(game.commitment);
    await page.reload();
    await expect.poll(() => handOf(page).count()).toBe(15);
  });

  it('seats someone who is signed in under their own name', async () => {
    const table = await invitation();
    const { page, arrive } = await slowly(table.path, { as: await site.server.guest('Chloé') });
    await page.getByText(/You will play as .Chloé/).waitFor();
    await expectAccessible(page);
    await expectToFit(page, 'early-join en');
    await page.getByRole('button', { name: 'Take a seat' }).tap();
    await arrive();
    await expect.poll(() => handOf(page).count()).toBe(15);
    expect(await table.names()).toContain('Chloé');
  });

  it('hands a half-typed name to the app, with the focus', async () => {
    const table = await invitation();
    const { page, arrive } = await slowly(table.path);
    const signIn = await page.getByRole('link', { name: 'I already have an account' }).getAttribute('href');
    expect(signIn).toBe(`/account/?next=${encodeURIComponent(table.path)}`);
    await page.getByLabel('Your name').pressSequentially('Ém');
    await arrive();
    await page.getByRole('link', { name: 'I already have one' }).waitFor();
    await page.keyboard.type('ile\n');
    await expect.poll(table.names).toContain('Émile');
  });

  it('asks again for a seat when the first request was lost', async () => {
    const table = await invitation();
    const { page, arrive } = await slowly(table.path, { expectedErrors: OUTAGE });
    const lost = page.waitForEvent('requestfailed');
    await page.route('**/graphql', (route) => route.abort(), { times: 1 });
    await page.getByLabel('Your name').fill('Bo');
    await page.getByRole('button', { name: 'Take a seat' }).tap();
    await lost;
    await page.getByText('The server did not answer.').waitFor();
    await arrive();
    await expect.poll(table.names).toContain('Bo');
  });

  it('says that a name is refused, leaves the app to say why, and loses nothing of it', async () => {
    const table = await invitation();
    const { page, arrive } = await slowly(table.path);
    await page.getByLabel('Your name').fill('x'.repeat(80));
    await page.getByRole('button', { name: 'Take a seat' }).tap();
    await page.getByRole('alert').getByText('That name was refused.').waitFor();
    await expectAccessible(page);
    await arrive();
    await expect.poll(() => page.locator('main [role=alert]').allInnerTexts()).toEqual([expect.stringContaining('40')]);
    expect(await page.getByLabel('Your name').inputValue()).toBe('x'.repeat(80));
  });

  it('offers no seat to the host, at a full table, or without a private table’s code', async () => {
    const [open, full, closed] = await Promise.all(
      [{}, { bots: 3 }, { visibility: 'PRIVATE' }].map((each) => invitation(each)),
    );
    for (const [path, visit] of [[open.path, { as: open.host }], [full.path], [`/games/${closed.id}/`]]) {
      const { page, arrive } = await slowly(path, visit);
      await page.evaluate('window.earlyJoin.log.answer.then(() => new Promise((done) => setTimeout(done, 200)))');
      expect(await page.locator('#early-join').count()).toBe(0);
      await arrive();
    }
  });
});
