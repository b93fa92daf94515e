import { REAL_WORLD } from '@papayoo/guard';
import { openTable, playGame, playSeat } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser, OUTAGE } from './browser';
import { expectToFit } from './screen-sizes';
import { cardIn, handOf, nextTurn, playableIn } from './table-player';

const press = (page, name) => page.getByRole('button', { name }).last().tap();
const advisedIn = (page) => page.locator('[role=toolbar] [data-advised]');

inBrowser('a family on phones', (site) => {
  it('learns by playing, and is stopped from straying', async () => {
    const page = await site.open('/', { screen: 'phone', language: 'fr' });
    await page.getByRole('link', { name: 'Apprendre en jouant' }).tap();
    const next = page.getByRole('button', { name: 'Suite', disabled: false });
    await next.waitFor();
    await expectAccessible(page);
    await next.tap();
    await cardIn(page, 'S2').tap();
    await page.getByText('choisissez cette fois').waitFor();
    await expectToFit(page, 'lesson ecart fr');
    for (const card of await advisedIn(page).all()) await card.tap();
    await press(page, 'Passer 5/5');

    for (const card of ['S9', 'D1', 'D2', 'P15', 'H7']) {
      await next.tap();
      await advisedIn(page).and(cardIn(page, card)).waitFor();
      if (card === 'S9') {
        await cardIn(page, 'H1').tap({ force: true });
        await page.getByText('c’est la couleur demandée').first().waitFor();
        await expectToFit(page, 'lesson trick fr');
      }
      await cardIn(page, card).tap();
      await press(page, /^Jouer/);
    }
    await page.getByText('40 points pour Léa').waitFor();
    await next.tap();
    await press(page, 'Passer au score');
    await page.getByRole('heading', { name: 'Vous gagnez' }).waitFor();
  });

  it('plays to a score against bots, with a hint, sound and a wakeful screen, and quits', async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        window.felt = [];
        navigator.vibrate = () => window.felt.push('vibration') > 0;
        // As Safari does, it refuses all but a request that a gesture is making.
        navigator.wakeLock.request = async () => {
          if (window.event?.type !== 'click') throw new DOMException('No gesture', 'NotAllowedError');
          window.felt.push('awake');
          return { released: false, release() {} };
        };
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (when) {
          window.felt.push('sound');
          start.call(this, when);
        };
      });
    const page = await site.open('/', { screen: 'phone', prepare });
    await page.getByRole('link', { name: 'Choose the bots' }).tap();
    await page.getByLabel('To a score').check();
    await press(page, 'Open the table');
    await page.getByRole('heading', { name: 'Round 1 · to 300' }).waitFor({ state: 'attached' });

    await press(page, 'Hint');
    await advisedIn(page).nth(4).waitFor();
    for (const card of await advisedIn(page).all()) await card.tap();
    await press(page, 'Pass 5/5');
    await page.locator('[data-phase=PLAYING]').waitFor();
    await nextTurn(page);
    await press(page, 'Hint');
    await page.getByText('The expert plays').first().waitFor();
    expect(await advisedIn(page).and(playableIn(page)).count()).toBe(1);
    expect(await page.locator('p[data-urgent] small').count()).toBe(0);
    await expectToFit(page, 'hint');
    expect(new Set(await page.evaluate(() => window.felt))).toEqual(new Set(['awake', 'sound', 'vibration']));

    await page.getByRole('link', { name: 'Home' }).tap();
    await page.getByRole('region', { name: 'Waiting for you' }).getByText('Your turn').waitFor();
    expect(await page.locator('main h2').first().textContent()).toBe('Waiting for you');
    await page.getByRole('link', { name: 'Round 1' }).tap();
    for (const name of ['More', 'Quit this game', /^Quit$/]) await press(page, name);
    await page.getByRole('region', { name: 'Alone' }).waitFor();
    await page.getByRole('region', { name: 'Waiting for you' }).waitFor({ state: 'hidden' });
  });

  it('lets the host give a latecomer a bot’s seat', async () => {
    const host = await site.server.guest('Ada');
    const id = await openTable(host, { seatCount: 8, rounds: 2 });
    const late = await site.open(`/games/${id}/`, { screen: 'phone', language: 'fr' });
    await late.getByText('La partie a commencé').waitFor();
    await expectToFit(late, 'latecomer fr');
    await press(late, 'Demander une place');
    await late.getByLabel('Votre nom').fill('Mamie');
    await press(late, 'Demander à l’hôte');

    const ada = await site.open(`/games/${id}/`, { as: host, screen: 'phone' });
    await press(ada, 'Agree');
    await late.getByText(/^Vous remplacez/).waitFor();
    await expectToFit(late, 'promised fr');
    await press(late, 'Renoncer');
    await press(late, 'Demander une place');
    await press(late, 'Demander à l’hôte');
    await press(ada, 'Agree');
    await press(ada, 'More');
    await ada.getByRole('button', { name: /^Do not seat .?Mamie/ }).waitFor();
    await ada.keyboard.press('Escape');
    await late.getByText(/^Vous remplacez/).waitFor();
    expect(await ada.getByRole('button', { name: 'Hint' }).count()).toBe(0);
    await playSeat(host, id, ({ round }) => round === 2);
    await playableIn(late).nth(6).waitFor();
    await ada.getByRole('group', { name: 'Mamie' }).waitFor();
  });

  it('keeps an invitation through signing in, and shows everyone a new name and a new link', async () => {
    const [host, member] = await Promise.all([site.server.guest('Ada'), site.server.guest('Bo')]);
    await member.query('mutation { register(handle: "family-bo", password: "correct horse") { id } }');
    const id = await openTable(host, { bots: 0, visibility: 'PRIVATE' });
    const ada = await site.open(`/games/${id}/`, { as: host, screen: 'phone' });
    await ada.getByRole('img', { name: 'QR code' }).waitFor();
    const link = await ada.getByLabel('Invite link').inputValue();

    const bo = await site.open(link, { screen: 'phone' });
    await bo.getByRole('link', { name: 'I already have one' }).tap();
    await bo.getByLabel('Handle').fill('family-bo');
    await bo.getByLabel('Password').fill('correct horse');
    await bo.keyboard.press('Enter');
    await press(bo, 'Take a seat');
    await press(bo, 'Change my name');
    await bo.getByLabel('Your name').fill('Papi');
    await press(bo, 'Save');
    await ada.getByText('Papi', { exact: true }).waitFor();

    await press(ada, 'Make a new link');
    await bo.waitForURL((url) => url.href !== link);
    for (const page of [ada, bo]) await expect.poll(() => page.getByLabel('Invite link').inputValue()).toBe(bo.url());
  });

  it('keeps a result and read chat through a reload, and watches a rematch that is full', async () => {
    const [ada, bo] = await Promise.all([site.server.guest('Ada'), site.server.guest('Bo')]);
    const id = await openTable(ada, { seatCount: 8, guests: [bo] });
    await Promise.all([playSeat(ada, id), playSeat(bo, id)]);
    const say = (text) => ada.query(`mutation { sendChat(gameId: "${id}", text: "${text}") { number } }`);
    await say('Again?');
    const { rematch } = await ada.query(`mutation { rematch(gameId: "${id}") { game { id } } }`);
    for (let bots = 0; bots < 7; bots++) await ada.query(`mutation { addBot(gameId: "${rematch.game.id}") { id } }`);

    const page = await site.open(`/games/${id}/`, { as: bo, screen: 'phone' });
    await press(page, /^Chat.*1 unread/);
    await page.getByText('Again?').waitFor();
    await page.getByRole('textbox', { name: 'Message' }).fill('Half a th');
    await press(page, 'Close');
    await page.reload();
    await say('Too late');
    await page.getByRole('img', { name: '1 unread' }).waitFor();
    await press(page, /^Chat/);
    await page.getByText('Too late').waitFor();
    expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('Half a th');
    await bo.query(`mutation { blockPlayer(playerId: "${ada.id}") }`);
    await page.getByText('Too late').waitFor({ state: 'detached' });
    await bo.query(`mutation { unblockPlayer(playerId: "${ada.id}") }`);
    await page.getByText('Too late').waitFor();
    await press(page, 'Close');
    await press(page, 'Join the rematch');
    await page.getByText('The game has begun.').waitFor();
  });

  it('starts an arranged table as its people arrive, and leaves its pause to the organiser', async () => {
    const people = await Promise.all([site.server.guest('Ada'), site.server.guest('Colette')]);
    const { games } = site.server.services;
    const id = REAL_WORLD.random.id();
    const seats = [...people.map((person) => ({ playerId: person.id })), { bot: 'EASY' }];
    const terms = { entropySeconds: 600, ifAbsent: 'PLAY', belongsTo: { kind: 'TEST', id: 'test' } };
    await games.arrange({ id, options: { seatCount: 3 }, seats, ...terms });
    const page = await site.open(`/games/${id}/`, { as: people[0], screen: 'phone' });
    await page.getByText(/Waiting for .Colette/).waitFor();
    await expectToFit(page, 'starting fr', { mayScroll: true });
    await people[1].query(`mutation { addEntropy(gameId: "${id}", entropy: "dé") { seq } }`);
    await handOf(page).first().waitFor();

    await games.direct(id, { type: 'Pause' });
    await page.getByText('The organiser has paused').waitFor();
    await press(page, 'More');
    await page.getByLabel('Sounds and vibration').waitFor();
    expect(await page.getByRole('button', { name: /Resume|Propose|Quit/ }).count()).toBe(0);
  });

  it('brings a notice into view, and takes back “cannot be reached” once the server can be', async () => {
    const ada = await site.server.guest('Ada');
    await playGame(ada, { seatCount: 8 });
    const page = await site.open('/', { as: ada, screen: 'phone', expectedErrors: OUTAGE });
    await page
      .getByRole('region', { name: 'Your last games' })
      .getByRole('link', { name: /won|shared/ })
      .waitFor();
    await page.getByRole('link', { name: 'Account:' }).tap();
    await page.getByLabel('Name', { exact: true }).fill('Adèle');
    await page.context().setOffline(true);
    await page.getByLabel('Name', { exact: true }).evaluate((input) => {
      scrollTo(0, document.body.scrollHeight);
      input.form.requestSubmit();
    });
    const notice = page.getByRole('alert').filter({ hasText: 'cannot be reached' }).first();
    await expect.poll(async () => (await notice.boundingBox()).y).toSatisfy((y) => y > 0 && y < 700);
    await page.context().setOffline(false);
    await page.getByText('The server is back').waitFor();
  });
});
