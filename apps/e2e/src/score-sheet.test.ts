import { expect, it } from 'vitest';
import { expectAccessible, expectAccessibleInBothThemes, inBrowser, OUTAGE } from './browser';
import { button, heading, link, totalsOn, typePoints, writeRound } from './evening-steps';

const PHONE = { screen: 'phone', expectedErrors: OUTAGE };
const PATIENT = { timeout: 60_000 };

async function startSheet(page, rounds) {
  await link(page, 'Keep the score').tap();
  for (const [index, name] of ['Ada', 'Béa', 'Cy', 'Dan'].entries())
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  await page.getByLabel('Number of rounds').fill(String(rounds));
  await page.getByLabel('First dealer').selectOption('Dan');
  await button(page, 'Start the sheet').tap();
  await page.getByText('Dan deals 15 cards each, and leads. Pass 5 cards to the left.').waitFor();
}

inBrowser('a score sheet', (site) => {
  it('is kept from the home page to the result, with no account and no network', async () => {
    const page = await site.open('/', { ...PHONE, installed: true });
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null), PATIENT).toBe(true);
    await page.context().setOffline(true);
    await page.reload();
    await startSheet(page, 2);
    await button(page, 'Roll the die').tap();
    await page.getByText(/^Papayoo: 7 of/).waitFor();

    await typePoints(page, [100, '40+20', 50, 33]);
    await button(page, 'Save round 1').tap();
    await page.getByText('That makes 243: 7 too few.').waitFor();
    await page.reload();
    await expect(page.getByLabel('Béa').inputValue()).resolves.toBe('40+20');
    await expectAccessible(page);
    await writeRound(page, 1, [100, 60, 50, '']);

    await page.getByText('Ada deals').waitFor();
    await page.getByRole('radio', { name: 'Tap cards' }).check();
    for (const [name, cards] of Object.entries({
      Ada: ['Payoo 20', 'Papayoo'],
      Béa: ['Payoo 3'],
      Cy: ['Payoo 19', 'Payoo 1'],
    })) {
      await page.getByRole('radio', { name }).check();
      for (const card of cards) await button(page, card).tap();
    }
    await expectAccessibleInBothThemes(page);
    await button(page, 'Save round 2').tap();
    await heading(page, 'Béa wins').waitFor();
    expect(await totalsOn(page)).toEqual([160, 63, 70, 207]);

    await button(page, 'Correct round 1').tap();
    await writeRound(page, 1, [100, 70, 40]);
    await page.reload();
    await heading(page, 'Cy wins').waitFor();
    expect(await page.locator('del').allInnerTexts()).toEqual([
      expect.stringContaining('60'),
      expect.stringContaining('50'),
    ]);
    await expectAccessible(page);
    expect(await site.server.services.database.prisma.sheet.count()).toBe(0);
  });

  it('keeps each sheet its own points, and comes back from the server after the browser has cleared its storage', async () => {
    const page = await site.open('/', PHONE);
    await startSheet(page, 4);
    await writeRound(page, 1, [250]);
    await typePoints(page, [17]);
    const first = page.url();
    await page.goto('/');
    await startSheet(page, 4);
    await typePoints(page, [42]);
    await page.getByText('Private, backed up').waitFor();
    await page.goto(first);
    await expect(page.getByLabel('Ada').inputValue()).resolves.toBe('17');
    await page.getByText('Private, backed up').waitFor();
    await heading(await site.open(first), 'No such score sheet').waitFor();

    await page.goto('about:blank');
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.clearDataForOrigin', {
      origin: site.server.url,
      storageTypes: 'local_storage,indexeddb',
    });
    await page.goto('/sheets/');
    await heading(page, 'Backed up, and not on this device').waitFor();
    await expectAccessible(page);
    await page.locator(`a[href="${new URL(first).pathname}"]`).tap();
    await expect.poll(() => totalsOn(page), PATIENT).toEqual([250, 0, 0, 0]);

    await button(page, 'Options').click();
    await button(page, 'Remove from this device').click();
    await button(page, 'Remove from this device').click();
    const { sheetBackup } = site.server.services.database.prisma;
    await expect.poll(() => sheetBackup.count({ where: { sheetId: first.split('/')[4] } }), PATIENT).toBe(0);
  });

  it('is live once shared, sends once what was written offline, and asks when two phones disagree', async () => {
    const ada = await site.open('/', PHONE);
    await startSheet(ada, 4);
    await writeRound(ada, 1, [250]);
    await button(ada, 'Share').tap();
    await button(ada, 'Make a link').tap();
    const bea = await site.open(await ada.getByLabel('Link to the sheet').inputValue(), { ...PHONE, language: 'fr' });
    await ada.keyboard.press('Escape');
    await heading(bea, 'Manche 2 sur 4').waitFor();

    await bea.context().setOffline(true);
    await writeRound(bea, 2, [0, 0, 250]);
    await writeRound(bea, 3, [0, 0, 0]);
    await bea.getByText('2 à envoyer').waitFor();
    await writeRound(ada, 2, [0, 250]);
    await ada.getByText('Live', { exact: true }).waitFor();
    await bea.context().setOffline(false);

    await heading(ada, 'Round 2 was written in different ways').waitFor();
    await heading(bea, 'La manche 2 a été notée de plusieurs façons').waitFor();
    await expectAccessible(bea);
    await button(bea, 'Garder celle-ci').last().tap();
    await expect.poll(() => totalsOn(ada), PATIENT).toEqual([250, 0, 250, 250]);
    expect(await site.server.services.database.prisma.sheetEvent.count({ where: { type: 'RoundWritten' } })).toBe(5);
  });
});
