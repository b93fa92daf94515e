import { resolve } from 'node:path';
import { openTable, playSeat, startTestServer } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { layoutFaults } from './layout-faults';
import { logOf } from './table-witness';
import { hasWebKit, startWebKit } from './webkit';

const CHOOSABLE = '[role=toolbar][data-awaited] button[aria-disabled=false]';
const control = (words) => `//main//*[self::a or self::button][contains(., "${words}")]`;

it.skipIf(!hasWebKit)(
  'goes from an invitation to the result and the replay in WebKit, then keeps a score sheet',
  async () => {
    const server = await startTestServer({ webDir: resolve(process.env.WEB_DIR ?? 'dist/web') });
    onTestFinished(() => server.close());
    const page = await startWebKit();
    const has = (selector) => page.run((wanted) => document.querySelector(wanted) !== null, selector);

    const host = await server.guest('Ada');
    const id = await openTable(host, { seatCount: 8, bots: 6, visibility: 'UNLISTED' });
    await page.goto(`${server.url}/games/${id}/`);
    await page.run(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => window.errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
    });
    await page.type('input[name=name]', 'Bea');
    await page.click('button[type=submit]');
    await page.waitFor(CHOOSABLE);
    const hostPlays = playSeat(host, id);

    while (await has('[data-phase=PASSING] [role=toolbar][data-awaited]')) {
      const picked = await page.run(() => document.querySelectorAll('[role=toolbar] [aria-pressed=true]').length);
      if (picked === 3) break;
      await page.click(`${CHOOSABLE}[aria-pressed=false]`);
    }
    await page.click(control('Pass 3/3'));
    for (let held = 7; held > 0; held--) {
      await page.waitFor(`[data-phase=PLAYING] ${CHOOSABLE}`);
      const card = await page.run((selector) => document.querySelector(selector).value, CHOOSABLE);
      const inHand = `[role=toolbar] [value=${card}]`;
      // The table ignores a press that comes just after the last card, and a script is quicker than a person.
      while (await has(`${inHand}:not([data-chosen])`)) await page.click(inHand);
      await expect.poll(() => has(inHand), { timeout: 60_000 }).toBe(false);
    }
    await hostPlays;
    expect(await page.run(() => window.errors)).toEqual([]);

    await page.reload();
    await page.waitFor(control('Rematch'));
    expect(await page.run(layoutFaults, { selector: '[data-final]', mayScroll: true })).toEqual([]);
    await page.click(`//*[@data-final]//a[contains(., "Replay")]`);
    await page.waitFor('[data-phase=PASSING] [data-seat="1"] [data-card]');
    const plays = (await logOf(host, id)).filter(({ type, seat }) => type === 'CardPlayed' && seat === 8);
    expect(plays.map(({ actor }) => actor)).toEqual(Array(7).fill('PLAYER'));

    await page.goto(server.url);
    await page.click(control('Keep the score'));
    await page.click(control('Start the sheet'));
    await page.waitFor(control('Save round 1'));
    await page.type('input[inputmode=numeric]', '250');
    await page.click(control('Save round 1'));
    await page.waitFor(control('Save round 2'));
    await page.reload();
    await page.waitFor('//tfoot//td[. = "250"]');
    await page.waitFor('//*[. = "Private, backed up"]');
  },
  360_000,
);
