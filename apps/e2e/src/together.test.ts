import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { storeGame } from '../../server/src/api/testing/scene';
import { expectAccessible, inBrowser, OUTAGE } from './browser';
import { button, cardsIn, reachStep, seqsOf } from './studio-steps';

/** A club's own site, on another origin. Returns its address. */
async function clubPage(html) {
  const club = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(`<link rel="icon" href="data:,">${html}`),
  );
  await once(club.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => club.close().closeAllConnections());
  return `http://127.0.0.1:${club.address().port}/`;
}

/** Without the marks that keep a name's writing direction to itself. */
async function notesOn(page) {
  const lines = await page.getByRole('group', { name: 'Notes on this step' }).locator('p').allInnerTexts();
  return lines.map((line) => line.replace(/[\u2068\u2069]/g, '').trim());
}

inBrowser('replays with others', (site) => {
  it('takes two players through a game, and shows the moment and their notes on another site', async () => {
    const { server } = site;
    const [ada, bo] = [await server.guest('Ada'), await server.guest('Bo')];
    const id = await storeGame(server, [ada, bo], { seatCount: 8 });
    const events = (await server.services.games.logOf(id)).events.slice();
    const [dealt] = seqsOf(events, 'CardsDealt');
    const { seq: lead, card } = events.find(({ type }) => type === 'CardPlayed');

    let line;
    const prepare = (page) => page.routeWebSocket('**/graphql', (socket) => (line = socket).connectToServer());
    const phone = await site.open(`/games/${id}/`, {
      ...{ as: bo, screen: 'phone', language: 'fr' },
      ...{ prepare, expectedErrors: OUTAGE },
    });
    await button(phone, 'Revoir ensemble').waitFor();
    const desk = await site.open(`/games/${id}/`, { as: ada });
    await button(desk, 'Go through it together').click();
    await phone.getByText(/Vous suivez .Ada/).waitFor();
    await desk.getByText('You lead 1 other.').waitFor();

    // Ada leads and points, through a cut in Bo's connection.
    await desk.keyboard.press('ArrowRight');
    await reachStep(phone, dealt + 1);
    await line.close({ code: 1001 });
    await desk.getByRole('slider').fill(String(lead));
    await desk.locator(`section[data-seq="${lead}"] [data-card="${card}"]`).click();
    const pointed = phone.locator(`[data-card="${card}"][data-pointed]`);
    expect(await pointed.evaluate((each) => getComputedStyle(each).boxShadow)).toContain('rgb(224, 33, 138)');
    await desk.getByPlaceholder('Message').fill('Why this card?');
    await desk.keyboard.press('Enter');
    await phone.getByText('Why this card?').waitFor();
    await expectAccessible(phone);

    // Bo wanders off and comes back, and then leads.
    await phone.keyboard.press('End');
    await phone.getByRole('button', { name: /Rejoindre .Ada/ }).tap();
    await reachStep(phone, lead);
    await desk.getByRole('button', { name: /Hand over to .Bo/ }).click();
    await phone.getByText('Vous menez').waitFor();
    await phone.keyboard.press('ArrowRight');
    await reachStep(desk, lead + 1);

    await desk.getByRole('tab', { name: 'Notes' }).click();
    await desk.getByLabel(`Note on step ${lead + 1}`).fill('Kept to myself');
    await button(desk, 'Add the note').click();
    await phone.getByRole('tab', { name: 'Notes' }).tap();
    await phone.getByLabel(`Note sur le coup ${lead + 1}`).fill('<b>Trop haut</b>');
    await phone.getByRole('radio', { name: 'Pour tous' }).tap();
    await button(phone, 'Ajouter la note').tap();

    await expect
      .poll(() => notesOn(desk), { timeout: 25_000 })
      .toEqual([expect.stringContaining('Ada Kept to myself'), 'Bo <b>Trop haut</b>']);
    await desk.locator(`[data-comment="${lead + 1}"]`).waitFor();
    await expectAccessible(desk);

    await button(desk, 'Share').click();
    const picture = desk.getByAltText(`The table at step ${lead + 1}`);
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(1200);
    const code = await desk.getByLabel('Code for your own site').inputValue();

    // In Ada's own browser, the frame still knows nothing of her.
    const club = await desk.context().newPage();
    await club.goto(await clubPage(code));
    const viewer = club.frameLocator('iframe');
    const table = `section[data-seq="${lead + 1}"]`;
    await viewer.locator(table).waitFor();
    expect(await notesOn(viewer)).toEqual(['Bo <b>Trop haut</b>']);
    expect((await cardsIn(viewer.locator(table))).sort()).toEqual((await cardsIn(desk.locator(table))).sort());
    await expect(viewer.locator('main').evaluate(() => localStorage.length)).rejects.toThrow('sandboxed');
    await viewer.getByRole('slider').press('ArrowRight');
    await viewer.locator(`section[data-seq="${lead + 2}"]`).waitFor();
  });
});
