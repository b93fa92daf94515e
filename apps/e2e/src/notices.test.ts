import { openTable, playSeat } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser } from './browser';
import { seatPeople } from './table-people';
import { handOf } from './table-player';

const press = (page, name) => page.getByRole('button', { name }).tap();
const REVOKED = /status of 401/;

inBrowser('notices', (site) => {
  it('lie over a table without moving the hand, in whole words, and can be put aside', async () => {
    const { me, people, path } = await seatPeople(site, 4, { visibility: 'PRIVATE' });
    const page = await site.open(path, { as: me, screen: 'phone', language: 'fr', expectedErrors: REVOKED });
    await page.setViewportSize({ width: 320, height: 568 });
    const card = handOf(page).last();
    await card.waitFor();
    const usual = await card.boundingBox();
    await press(page, 'Plus');
    await page.getByLabel('Grandes cartes').check();
    await page.keyboard.press('Escape');
    await page.reload();
    await card.waitFor();
    const before = await card.boundingBox();
    expect(before.height).toBeGreaterThan(usual.height * 1.2);

    const other = await openTable(people[1], { bots: 0 });
    await people[1].query(`mutation { invitePlayer(gameId: "${other}", playerId: "${me.id}") { status } }`);
    const words = page.getByText('vous garde une place');
    expect((await words.boundingBox()).width).toBeGreaterThan(200);
    expect(await card.boundingBox()).toEqual(before);
    await expectAccessible(page);
    await press(page, 'Mettre les avis de côté');
    await words.waitFor({ state: 'hidden' });
    await press(page, 'Afficher les avis');
    await words.waitFor();

    await me.query('mutation { signOutEverywhere }');
    await page.getByRole('heading', { name: 'Aucune session n’est ouverte' }).waitFor();
    const signIn = page.getByRole('main').getByRole('link', { name: 'Se connecter' });
    expect(await signIn.getAttribute('href')).toContain(encodeURIComponent(path));
  });

  it('bring a rematch to any page, until it is answered', async () => {
    const people = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => site.server.guest(name)));
    const [ada, bo, cy] = people;
    const id = await openTable(ada, { seatCount: 8, guests: [bo, cy], visibility: 'PRIVATE' });
    await Promise.all(people.map((person) => playSeat(person, id)));
    const page = await site.open('/rules/', { as: bo, screen: 'phone' });
    const { rematch } = await ada.query(`mutation { rematch(gameId: "${id}") { game { id } } }`);
    await press(page, 'Play again');
    await page.waitForURL(new RegExp(rematch.game.id));
    await page.getByRole('button', { name: 'Leave the table' }).waitFor();

    const later = await site.open('/', { as: cy, screen: 'phone' });
    await press(later, 'No, thanks');
    await later.getByText('offers a rematch').waitFor({ state: 'detached' });

    const replay = await site.open(`/games/${id}/?step=20`, { as: cy });
    const other = await openTable(ada, { bots: 0 });
    await ada.query(`mutation { invitePlayer(gameId: "${other}", playerId: "${cy.id}") { status } }`);
    await replay.getByText('a seat for you').waitFor();
    const { y, height } = await replay.locator('[data-step]').boundingBox();
    expect(y + height).toBeCloseTo(replay.viewportSize().height, 0);
  });

  it('tell a page that never saw its place in the queue that it has lost it', async () => {
    const page = await site.open('/queue/', { screen: 'phone' });
    await press(page, 'Find a table');
    await page.getByText('Nobody else is waiting yet.').waitFor();
    await page.goto('about:blank');
    await site.server.services.database.prisma.pairingTicket.deleteMany();
    await page.goto(`${site.server.url}/queue/`);
    await page.getByText('This device did not answer in time').waitFor();
    await press(page, 'Find a table');
    await page.getByText('Nobody else is waiting yet.').waitFor();
    expect(await page.getByText('did not answer').count()).toBe(0);
  });
});
