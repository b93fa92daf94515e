import { addEntrants, readTournament, tell } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser, OUTAGE } from './browser';
import { button, heading, link, tokenOf, totalsOn, typePoints, writeRound } from './evening-steps';

const PHONE = { screen: 'phone', expectedErrors: OUTAGE };
const PATIENT = { timeout: 60_000 };

inBrowser('an untidy room', (site) => {
  it('keeps points with their people through a lost network, a swap, a leaver and a round entered twice', async () => {
    const olga = await site.open('/tournaments/', PHONE);
    await olga.getByLabel('Name of the tournament').fill('Club night');
    await olga.getByLabel('Rounds a sitting').selectOption('3');
    await olga.getByLabel('Your name').first().fill('Olga');
    await button(olga, 'Create the tournament').tap();
    await button(olga, 'Add names').waitFor();
    const [url, id] = [olga.url(), olga.url().split('/').at(-2)];
    const organiser = site.server.as(await tokenOf(olga));
    await addEntrants(organiser, id, ['Ada', 'Béa', 'Cy', 'Dan', 'Eve', 'Flo', 'Gus', 'Hal']);
    const [one, two] = (await tell(organiser, id, 'startSitting')).sittings[0].tables;
    const [[a, b, c, d], [e]] = [one.entrants, two.entrants];

    // She is told her table, and the network goes before she opens its sheet.
    const phone = await site.open(url, PHONE);
    await phone.getByLabel('Who are you?').selectOption(a.name);
    await button(phone, 'That is me').tap();
    await link(phone, 'Open the score sheet').waitFor();
    const kept = () => phone.evaluate(() => localStorage.getItem('papayoo.sheets-unsent'));
    await expect.poll(kept, PATIENT).not.toBeNull();
    const sheetPage = await (await fetch(`${site.server.url}/sheets/${one.sheetId}/`)).text();
    const scripts = [...sheetPage.matchAll(/<script src="([^"]+)" async/g)].map(([, path]) => site.server.url + path);
    const fetched = () => phone.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(scripts).not.toEqual([]);
    await expect.poll(fetched, PATIENT).toEqual(expect.arrayContaining(scripts));
    await phone.context().setOffline(true);
    await link(phone, 'Open the score sheet').tap();
    await writeRound(phone, 1, [10, 40, 80]);

    await button(olga, d.name).tap();
    await olga.getByLabel('Swap seats with').selectOption(e.name);
    await expectAccessible(olga);
    await button(olga, 'Swap').tap();
    await button(olga.getByRole('region', { name: 'Table 1' }), e.name).waitFor();
    await phone.context().setOffline(false);
    await heading(phone, 'Round 1 names someone who had left this table').waitFor();
    await link(olga, 'Settle table 1 of sitting 1').waitFor();
    await expectAccessible(phone);
    await button(phone, `It was ${e.name} who played`).tap();
    await expect.poll(() => totalsOn(phone), PATIENT).toEqual([10, 40, 80, 120]);

    // Someone leaves while the next round is being typed.
    await typePoints(phone, [100, '', 60]);
    await button(olga, b.name).tap();
    await button(olga, 'Has left').tap();
    await phone.getByText('The seats have changed').waitFor();
    expect(await phone.getByRole('textbox', { name: c.name }).inputValue()).toBe('60');
    await writeRound(phone, 2, []);
    await writeRound(phone, 3, [100, 60]);
    await button(phone, 'Correct round 2').tap();
    await button(phone, 'Cancel this round').tap();
    await writeRound(phone, 3, [0, 100]);
    await heading(phone, `${a.name} wins`).waitFor();
    expect(await totalsOn(phone)).toEqual([110, 40, 240, 360]);
    await expectAccessible(phone);
    const pointsOf = async () => {
      const { standings } = await readTournament(
        organiser,
        id,
        '{ standings { points roundsMissed entrant { name } } }',
      );
      return [a, b, d, e].map(({ name }) => standings.find(({ entrant }) => entrant.name === name));
    };
    const counted = [{ points: 110 }, { points: 40, roundsMissed: 2 }, { points: 0 }, { points: 360 }];
    await expect.poll(pointsOf, PATIENT).toMatchObject(counted);

    await button(olga, 'Cancel sitting 1').tap();
    await button(olga.getByRole('dialog'), 'Cancel sitting 1').tap();
    await phone.getByText('This sitting was cancelled').waitFor();
    await olga.getByRole('radio', { name: 'Tables' }).check();
    await button(olga, 'Put back').tap();
    await expect.poll(pointsOf, PATIENT).toMatchObject(counted);
  });
});
