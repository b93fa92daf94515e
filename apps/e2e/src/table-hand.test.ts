import { isMyTurn, makeMove, seatState } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, expectAccessibleInBothThemes, inBrowser, OUTAGE } from './browser';
import { cardIn, chooseCard, handOf, nextTurn, playableIn, showing } from './table-player';
import { seatPeople } from './table-people';
import { createWitness, logOf } from './table-witness';

inBrowser('the hand', (site) => {
  /** A suit is led, and only seat 4 is to play before seat 1. */
  async function justBeforeMyTurn() {
    const table = await seatPeople(site, 4, { passing: 'NONE' });
    const state = await table.playUntil(({ waitingFor }, played) => waitingFor[0] === 4 && [1, 2].includes(played % 4));
    expect(state.phase, 'the seed must give a round that comes to this').toBe('PLAYING');
    return { table, seq: state.seq };
  }

  it('fits 20 cards on a phone, and plays only a card that is touched twice', async () => {
    const table = await seatPeople(site, 3);
    const page = await site.open(table.path, { as: table.me, screen: 'phone', language: 'fr' });
    await nextTurn(page);
    const strips = await handOf(page).evaluateAll((cards) =>
      cards.map((card) => card.getBoundingClientRect().toJSON()),
    );
    expect(strips).toHaveLength(20);
    expect(strips.filter(({ width, right, bottom }) => width < 30 || right > 360 || bottom > 740)).toEqual([]);
    await expectAccessibleInBothThemes(page);

    await showing(page, (await table.playUntil((state) => state.legalCards.length > 2)).seq);
    const before = await table.myPlays();
    const [slipped, meant] = await playableIn(page).evaluateAll((cards) => cards.map((card) => card.value));
    await cardIn(page, slipped).tap();
    const { x, y, width, height } = await cardIn(page, meant).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await cardIn(page, meant).waitFor({ state: 'detached' });
    expect(await table.myPlays()).toEqual([...before, meant]);
  });

  it('plays one card for a double click, and chooses no other', async () => {
    const table = await seatPeople(site, 3, { passing: 'NONE' });
    await table.playUntil(isMyTurn);
    const page = await site.open(table.path, { as: table.me });
    const card = await playableIn(page).first().getAttribute('value');
    const { x, y } = await cardIn(page, card).boundingBox();
    await page.mouse.click(x + 30, y + 40);
    await cardIn(page, card).waitFor({ state: 'detached' });
    // The second click comes late enough to land on the card that has slid into the first one's place.
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await page.locator('[aria-pressed=true][value]').count()).toBe(0);
    await showing(page, (await table.playUntil(isMyTurn)).seq);
    expect(await table.myPlays()).toEqual([card]);
  });

  it('plays a card chosen ahead once, with a second tab open, and shows the last trick again', async () => {
    const { table, seq } = await justBeforeMyTurn();
    const page = await site.open(table.path, { as: table.me, screen: 'phone' });
    const second = await page.context().newPage();
    await second.goto(table.path);
    await showing(page, seq);
    const before = await table.myPlays();
    const card = await chooseCard(page, 'finger');
    await page.getByRole('button', { name: 'Undo' }).waitFor();
    await makeMove(table.people[3], table.id, await seatState(table.people[3], table.id));
    await cardIn(second, card).waitFor({ state: 'detached' });
    await cardIn(page, card).waitFor({ state: 'detached' });
    expect(await table.myPlays()).toEqual([...before, card]);

    await showing(page, (await table.playUntil((_, turn) => turn % 4 === 0)).seq);
    await page.getByRole('button', { name: 'Last trick' }).tap();
    await page.getByRole('dialog').locator(`[data-card=${card}]`).waitFor();
    await expectAccessible(page);
  });

  it('comes through a reload and a server restart with nothing missed or played twice', async () => {
    const table = await seatPeople(site, 8, { passing: 'NONE' });
    const witness = createWitness();
    const page = await site.open(table.path, {
      as: table.me,
      screen: 'phone',
      prepare: witness.watch,
      expectedErrors: OUTAGE,
    });
    await page.locator('[data-connection=live]').waitFor();
    const { seq } = await table.playUntil(isMyTurn);
    await page.reload();
    await showing(page, seq);
    await page.locator('[data-connection=live]').waitFor();
    await expectAccessible(page);

    await site.server.stop();
    await page.locator('[data-connection=lost]').waitFor();
    const card = await chooseCard(page, 'finger');
    await site.server.restart();
    await cardIn(page, card).waitFor({ state: 'detached' });
    await showing(page, (await table.playUntil(isMyTurn)).seq);

    expect(await table.myPlays()).toEqual([card]);
    const later = (await logOf(table.me, table.id)).map((event) => event.seq).filter((each) => each > seq);
    expect(witness.fed.filter((each) => each > seq)).toEqual(later);
  });
});
