import { framesOf } from '@papayoo/engine';
import { parseRecord } from '@papayoo/record';
import { openTable, playSeat, seatState } from '@papayoo/testing';
import { beforeAll, expect, it } from 'vitest';
import { expectAccessible, expectAccessibleInBothThemes, inBrowser, SCREENS } from './browser';
import {
  button,
  cardsIn,
  importRecord,
  pressAlong,
  reachStep,
  recordOf,
  seqsOf,
  shownStep,
  swipe,
} from './studio-steps';

const record = recordOf({ seatCount: 4, rounds: 2 });
const reading = parseRecord(record);
if (!reading.ok) throw new Error(reading.fault.message);
const { events } = reading;
const frames = framesOf(events);
const [firstDeal, secondDeal] = seqsOf(events, 'CardsDealt');
const [firstRoll] = seqsOf(events, 'DieRolled');
const tricks = seqsOf(events, 'TrickWon');

inBrowser('the replay studio', (site) => {
  let path = '';
  beforeAll(async () => {
    path = `/games/${await importRecord(await site.server.guest('Ada'), record)}/`;
  });

  it('opens on the first deal, and steps by buttons, keys, timeline, list and chart with no request', async () => {
    const page = await site.open(path);
    expect(await shownStep(page)).toBe(firstDeal);
    await page.getByText('Imported, unproved').waitFor();
    expect((await cardsIn(page.getByRole('region', { name: 'Card table' }))).length).toBe(60);
    await expectAccessibleInBothThemes(page);
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));

    for (const [name, step] of [
      ['Next step', firstDeal + 1],
      ['Next round', secondDeal],
      ['Previous trick', tricks[14] + 1],
      ['Previous step', tricks[14]],
      ['Previous round', firstDeal],
      ['Next trick', firstRoll - 1],
    ] as const) {
      await button(page, name).click();
      await reachStep(page, step);
    }
    for (const [key, step] of [
      ['ArrowRight', firstRoll],
      ['ArrowDown', tricks[0]],
      ['Shift+ArrowRight', tricks[1]],
      ['ArrowLeft', tricks[1] - 1],
      ['PageDown', secondDeal],
      ['End', events.length],
      ['Home', firstDeal],
    ] as const) {
      await page.keyboard.press(key);
      await reachStep(page, step);
    }

    await page.getByRole('slider', { name: 'Timeline' }).fill(String(tricks[3]));
    await reachStep(page, tricks[3]);
    const fell = tricks.find((seq) =>
      frames[seq - 1].tricks.at(-1).plays.some(({ card }) => card === frames[seq - 1].papayoo),
    );
    const mark = await page.locator('[data-kind=papayoo]').first().boundingBox();
    await page.mouse.click(mark.x + mark.width / 2, mark.y + mark.height / 2);
    await reachStep(page, fell);

    await page.getByRole('button', { name: /^The die shows/ }).click();
    await reachStep(page, firstRoll);
    await page.getByRole('tab', { name: 'Scores' }).click();
    await pressAlong(page.getByRole('img', { name: /points through the game/ }), 0.75);
    await page.getByRole('group', { name: 'Score sheet' }).waitFor();
    expect(Math.abs((await shownStep(page)) - (firstDeal + (events.length - firstDeal) * 0.75))).toBeLessThan(2);
    await expectAccessible(page);
    expect(requests).toEqual([]);
  });

  it('plays by itself to the end, and stops there', async () => {
    const page = await site.open(`${path}?step=${events.length - 3}`);
    await page.getByLabel('Speed').selectOption('4');
    await button(page.getByRole('main'), 'Play').click();
    await reachStep(page, events.length);
    await button(page.getByRole('main'), 'Play').waitFor();
  });

  it('keeps the step and the point of view in the address, through a reload and Back', async () => {
    const page = await site.open(`${path}?step=${tricks[2]}`);
    await reachStep(page, tricks[2]);
    const entries = await page.evaluate(() => history.length);
    // More changes than the address bar is allowed at once.
    for (let pressed = 0; pressed < 40; pressed++) await page.keyboard.press('ArrowRight');
    await reachStep(page, tricks[2] + 40);
    expect(await page.evaluate(() => history.length)).toBe(entries);

    await page.getByLabel('Point of view').selectOption('3');
    await page.waitForURL(/seat=3/);
    await page.goBack();
    await page.waitForFunction(() => document.querySelector('[data-narrowed]') === null);
    await page.goForward();
    await page.reload();
    await reachStep(page, tricks[2] + 40);
    expect(await page.getByLabel('Point of view').inputValue()).toBe('3');

    await page.keyboard.press('ArrowRight');
    await reachStep(page, tricks[2] + 41);
    await page.locator('header a[href="/rules/"]').click();
    await page.getByRole('heading', { name: 'How to play' }).waitFor();
    await page.goBack();
    await reachStep(page, tricks[2] + 41);
  });

  it('draws only the cards that the chosen seat knew, and puts that seat at the bottom', async () => {
    const step = tricks[4] + 2;
    const { seats, trick, tricks: taken, papayoo } = frames[step - 1];
    const played = [...taken.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
    const known = new Set([...seats[1].dealt, ...seats[1].received, ...played, papayoo]);
    const page = await site.open(`${path}?step=${step}&seat=2`);
    const unknownCards = async () => (await cardsIn(page.locator('body'))).filter((card) => !known.has(card));

    await reachStep(page, step);
    expect(await cardsIn(page.locator('[data-seat]').last())).toEqual(seats[1].hand);
    expect(await unknownCards()).toEqual([]);
    await page.getByRole('tab', { name: 'Cards' }).click();
    const ecarts = await cardsIn(page.getByRole('tabpanel'));
    expect(ecarts).toEqual([...seats[0].passed, ...seats[1].passed]);
    await page.getByText('Has none:').first().waitFor();
    await expectAccessible(page);

    await page.getByLabel('Point of view').selectOption('');
    await page.waitForURL((url) => !url.searchParams.has('seat'));
    expect((await unknownCards()).length).toBeGreaterThan(0);
  });

  it('opens a running round when it is scored, with no reload, and goes back to live in one click', async () => {
    const [ada, bo] = await Promise.all([site.server.guest('Ada'), site.server.guest('Bo')]);
    const id = await openTable(ada, { guests: [bo], seatCount: 8, rounds: 2 });
    const { seats, seq } = await seatState(bo, id);
    const page = await site.open(`/games/${id}/?step=${seq}`, { as: bo });
    await page.getByText('This round is still being played').waitFor();
    expect(await cardsIn(page.locator('[data-seat]').last())).toEqual(seats[1].hand);
    expect(new Set(await cardsIn(page.locator('body')))).toEqual(new Set(seats[1].hand));

    const hidden = (await seatState(ada, id)).seats[0].hand;
    await Promise.all([ada, bo].map((player) => playSeat(player, id, ({ round }) => round === 2)));
    await page.locator(`[data-seat="1"] [data-card="${hidden[0]}"]`).waitFor();
    expect(await shownStep(page)).toBe(seq);

    await page.getByRole('link', { name: 'Back to live' }).click();
    await page.locator('[data-step]').waitFor({ state: 'detached' });
    await page.getByRole('region', { name: 'Card table' }).getByText('Round 2 of 2').waitFor();
  });

  it.each([
    ['replay', '?step=999'],
    ['table', ''],
  ])('never shows a player the %s as a spectator while it learns whose token it has', async (_, place) => {
    const [ada, bo] = await Promise.all([site.server.guest('Ada'), site.server.guest('Bo')]);
    const id = await openTable(ada, { guests: [bo] });
    const page = await site.open('about:blank', { as: bo });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/graphql', async (route) => {
      if (route.request().postData().includes('query Me ')) await released;
      await route.fallback();
    });
    const following = new Promise((resolve) =>
      page.on('websocket', (socket) =>
        socket.on('framesent', ({ payload }) => payload.includes('gameEvents') && resolve(null)),
      ),
    );
    await page.goto(`/games/${id}/${place}`);
    await following;
    expect(await page.locator('[data-seat]').count()).toBe(0);

    release();
    expect(await page.locator('[data-seat]').last().getAttribute('data-seat')).toBe('2');
  });

  it('fits a phone in French, with the table and the controls together, and steps by swipe', async () => {
    const page = await site.open(path, { screen: 'phone', language: 'fr' });
    await page.getByText('Importée, non prouvée').waitFor();
    const table = await page.getByRole('region', { name: 'Table de jeu' }).boundingBox();
    const controls = await page.getByRole('region', { name: 'Commandes de lecture' }).boundingBox();
    expect(table.y + table.height).toBeLessThanOrEqual(controls.y + 1);
    expect(controls.y + controls.height).toBeLessThanOrEqual(SCREENS.phone.height + 1);

    await swipe(page, { x: 260, y: 330 }, -150);
    await reachStep(page, firstDeal + 1);
    await page
      .getByRole('status')
      .getByText(/passe .* à/)
      .waitFor();
    await swipe(page, { x: 100, y: 330 }, 150);
    await reachStep(page, firstDeal);
    await expectAccessible(page);
  });
});
