import { openTable, playGame, playSeat } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, expectAccessibleInBothThemes, inBrowser, OUTAGE } from './browser';

const OPTIONS = 'seatCount rounds passing eightSeatDeck visibility turnSeconds status';

inBrowser('the home page', (site) => {
  /** The game that a page has just gone to, as its player sees it. */
  async function gameAt(page) {
    await page.waitForURL(/\/games\/\w+\//);
    const player = site.server.as(await page.evaluate(() => JSON.parse(localStorage.getItem('papayoo.token'))));
    const { game } = await player.query(
      `query ($id: ID!) { game(id: $id) { ${OPTIONS} events(first: 5) { __typename } standings { player { botLevel } } } }`,
      { id: new URL(page.url()).pathname.split('/')[2] },
    );
    const events = game.events.map((event) => event.__typename);
    return { ...game, events, levels: game.standings.map(({ player }) => player.botLevel), player };
  }

  it('seats a newcomer against bots in one press, over plain HTTP, with their entropy added first', async () => {
    const page = await site.open('/', { lan: true });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByRole('button', { name: 'Play against bots' }).dblclick();

    const game = await gameAt(page);
    expect(game).toMatchObject({ status: 'RUNNING', turnSeconds: null, levels: [null, 'NORMAL', 'NORMAL', 'NORMAL'] });
    expect(game.events.slice(0, 4)).toEqual(['GameCreated', 'PlayerJoined', 'EntropyAdded', 'PlayerJoined']);
    expect((await game.player.query('{ games(filter: { mine: true }) { nodes { id } } }')).games.nodes).toHaveLength(1);

    await page.goBack();
    await page.getByRole('region', { name: 'Waiting for you' }).getByText('Your turn').waitFor();
  });

  it('opens an unlisted table for friends in one press, whose options change under a guest, in French on a phone', async () => {
    const page = await site.open('/', { screen: 'phone', language: 'fr' });
    await page.getByRole('button', { name: 'Jouer entre amis' }).tap();
    expect(await gameAt(page)).toMatchObject({
      status: 'OPEN',
      visibility: 'UNLISTED',
      turnSeconds: null,
      levels: [null],
    });

    const guest = await site.open(page.url(), { screen: 'phone' });
    await guest.getByRole('button', { name: 'Take a seat' }).tap();
    await guest.getByRole('button', { name: 'Leave the table' }).waitFor();
    await page.getByRole('button', { name: 'Modifier les options' }).tap();
    await page.getByText('Chacun garde sa place').waitFor();
    expect(await page.getByLabel('Amicale').isDisabled()).toBe(true);
    await page.getByRole('spinbutton', { name: 'Manches' }).fill('2');
    await page.getByLabel('Privée').check();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Enregistrer les options' }).dblclick();
    await guest.getByText('The host has changed the options since you sat down.').waitFor();
    await guest.getByText('2 rounds').waitFor();
    await expect.poll(() => page.getByLabel('Lien d’invitation').inputValue()).toContain('?invite=');
  });

  it('creates a table with every option, and a clock that is on by default only in public', async () => {
    const page = await site.open('/new/', { screen: 'phone' });
    const option = (group, name) =>
      page.getByRole('group', { name: group, exact: true }).getByLabel(name, { exact: true });
    expect(await option('Turn clock', 'Off').isChecked()).toBe(true);
    await option('Who can find it', 'Public').check();
    expect(await option('Turn clock', 'On').isChecked()).toBe(true);
    await option('Who can find it', 'Private').check();
    expect(await option('Turn clock', 'Off').isChecked()).toBe(true);

    await option('Turn clock', 'On').check();
    await page.getByLabel('Seconds a turn').fill('600');
    await option('Seats', '8').check();
    await option('Bots', '2').check();
    await option('Bots’ level', 'Easy').check();
    await option('Length', '3 deals each').check();
    await option('Passing (the écart)', 'Rotating').check();
    await option('Cards removed at eight', 'The 7s').check();
    await expectAccessibleInBothThemes(page);
    await page.getByRole('button', { name: 'Open the table' }).click();

    expect(await gameAt(page)).toMatchObject({
      seatCount: 8,
      rounds: 24,
      passing: 'ROTATING',
      eightSeatDeck: 'WITHOUT_SEVENS',
      visibility: 'PRIVATE',
      turnSeconds: 600,
      levels: [null, 'EASY', 'EASY'],
    });
  });

  it('shows tables as they open, start and finish, across a restart, with names as text', async () => {
    const page = await site.open('/', { expectedErrors: OUTAGE });
    const region = (name) => page.getByRole('region', { name });
    const offers = () => page.getByRole('main').getByRole('listitem').allInnerTexts();
    await page.getByRole('link', { name: 'Challenge your friends' }).waitFor();
    expect((await offers()).join()).not.toMatch(/Public tables|Play now|Replay a game/);

    const host = await site.server.guest('<img src=x> ليلى');
    await openTable(host, { bots: 0, visibility: 'UNLISTED', seatCount: 7 });
    const gameId = await openTable(host, { bots: 1 });
    await region('With others').getByRole('link', { name: 'Public tables' }).click();
    await region('Waiting for players').getByText('<img src=x> ليلى').waitFor();
    await region('Waiting for players').getByText('1 free seat').waitFor();
    expect(await page.getByRole('heading', { level: 3 }).allTextContents()).toEqual(['1 free seat']);
    await expectAccessibleInBothThemes(page);

    await site.server.stop();
    await page.getByText('Reconnecting…').waitFor();
    await site.server.restart();
    await host.query('mutation ($gameId: ID!) { addBot(gameId: $gameId) { id } }', { gameId });
    await region('Being played').getByText('Round 1 of 1').waitFor();

    await playSeat(host, gameId);
    await page.getByRole('banner').getByRole('button', { name: 'Play' }).click();
    await page.getByRole('link', { name: 'Home' }).click();
    await region('Alone').getByRole('link', { name: 'Replay a game' }).waitFor();
    await expectAccessibleInBothThemes(page);
    await region('Alone').getByRole('link', { name: 'Replay a game' }).click();
    await page.waitForURL(`/games/${gameId}/`);
  });

  it('fits two screens of a small phone, however much waits, with the reader’s turn first', async () => {
    const [ada, bo, cy] = await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => site.server.guest(name)));
    await playGame(ada, { seatCount: 8, visibility: 'UNLISTED' });
    await openTable(ada, { guests: [bo, cy], visibility: 'UNLISTED' });
    for (let more = 0; more < 4; more++) await openTable(ada, { bots: 0, visibility: 'UNLISTED' });
    await openTable(bo, { bots: 0 });

    for (const [as, language] of [
      [undefined, 'fr'],
      [ada, 'fr'],
      [ada, 'en'],
    ]) {
      await cy.query('mutation { joinQueue { status } }');
      const page = await site.open('/', { as, language, screen: 'phone' });
      await page.setViewportSize({ width: 360, height: 640 });
      const waiting = page.getByRole('main').getByRole('region').first().getByRole('listitem');
      await expect
        .poll(() => page.getByRole('main').getByRole('listitem').count(), { timeout: 25_000 })
        .toBe(as ? 15 : 11);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(2 * 640);
      if (language === 'fr') continue;
      expect(await waiting.first().innerText()).toMatch(/With .?Bo.? and .?Cy[^]*Your turn/);
      await page.getByRole('button', { name: 'Show all' }).tap();
      expect(await waiting.count()).toBe(5);
      await expectAccessibleInBothThemes(page);
    }
  });

  it('follows the browser’s language and theme until the reader chooses, and remembers the choice', async () => {
    const page = await site.open('/rules/', { language: 'fr', theme: 'dark', screen: 'phone' });
    await page.getByRole('heading', { name: 'Comment jouer' }).waitFor();
    await page.locator('html[lang=fr][data-theme=dark]').waitFor();
    await page.getByRole('button', { name: 'Menu' }).click();
    await expectAccessibleInBothThemes(page);

    await page.getByRole('button', { name: 'Passer au thème sombre' }).click();
    await page.getByRole('button', { name: 'English' }).click();
    await page.reload();
    await page.getByRole('heading', { name: 'How to play' }).waitFor();
    await page.locator('html[lang=en][data-theme=dark]').waitFor();
    await expect.poll(() => page.title()).toBe('How to play · Papayoo');
  });

  it('would fail these tests with an injected script, which the page refuses, or a nameless button', async () => {
    const errors = [];
    const page = await site.open('/nowhere', { expectedErrors: { test: (error) => errors.push(error) } });
    await page.getByRole('heading').evaluate((heading) => {
      heading.after(
        document.createElement('button'),
        Object.assign(document.createElement('script'), { text: 'ran = 1' }),
      );
    });
    await expect(expectAccessible(page)).rejects.toMatchObject({ actual: [expect.stringContaining('button-name')] });
    expect(errors.join()).toContain('Content Security Policy');
    expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  });

  it('leads back from a page that does not exist, by keyboard', async () => {
    const page = await site.open('/nowhere', { expectedErrors: /status of 404/ });
    await page.getByRole('heading', { name: 'No such page' }).waitFor();
    await expectAccessibleInBothThemes(page);
    await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Play against bots' }).waitFor();
  });
});
