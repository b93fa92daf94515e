import { isMyTurn, makeMove, openTable, seatState } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser } from './browser';
import { expectToFit } from './screen-sizes';
import { seatPeople } from './table-people';
import { cardIn, chooseCard, handOf, nextTurn } from './table-player';

const HOUR = 3_600_000;
const SLOW = { turnSeconds: 86_400, visibility: 'UNLISTED' };
/** How far the server's clock has been put forward. */
let later = 0;

const press = (page, name) => page.getByRole('button', { name, exact: true }).last().tap();
const leftIn = (page) => page.locator('[role=toolbar] [data-chosen]');

inBrowser(
  'a slow table',
  (site) => {
    it('is opened from the home page, and its host chooses the pace in plain words', async () => {
      const page = await site.open('/', { screen: 'phone', language: 'fr' });
      await page.getByRole('button', { name: 'Jouer à notre rythme' }).tap();
      await page.getByText(/1\sjour par tour/).waitFor();
      await page.getByLabel(/3\sjours/).tap();
      await page.getByText(/3\sjours par tour/).waitFor();
      await expectAccessible(page);
      await expectToFit(page, 'slow waiting room fr', { mayScroll: true });
    });

    it('shows what I missed, keeps the cards that I leave, and takes me to my next game', async () => {
      const { id, me, people, path, playUntil } = await seatPeople(site, 4, SLOW);
      await playUntil((state, played) => played > 4 && isMyTurn(state) && [1, 2].includes(state.trick.length));
      const other = await openTable(me, { ...SLOW, guests: people.slice(1, 3), turnSeconds: 604_800 });
      later += 2 * HOUR;
      const slowSeat = async () =>
        (await me.query(`{ game(id: "${id}") { mySlowSeat { leftCards playsForcedCards } } }`)).game.mySlowSeat;

      const page = await site.open('/', { screen: 'phone', as: me });
      await page
        .getByRole('listitem')
        .filter({ hasText: 'hours left' })
        .getByRole('link', { name: /^With .?Bo/ })
        .tap();
      await page.getByRole('group', { name: 'Since your last move' }).getByText('On the table now').waitFor();
      await expectAccessible(page);
      await expectToFit(page, 'slow recap', { selector: '[role=toolbar]' });
      await nextTurn(page);
      await cardIn(page, await chooseCard(page, 'finger')).waitFor({ state: 'detached' });
      await page.getByText('When you have no choice').waitFor();
      await expectToFit(page, 'slow offer', { selector: '[role=toolbar]' });

      const ends = [handOf(page).first(), handOf(page).last()];
      const left = await Promise.all(ends.map((card) => card.getAttribute('value')));
      // A press straight after a move is ignored, and a script is quicker than a person.
      while ((await leftIn(page).count()) === 0) await ends[0].tap();
      await ends[1].tap();
      await page.getByText('The one that follows suit').first().waitFor();
      await press(page, 'Yes');
      await page.waitForURL(`**/games/${other}/`);
      expect(await slowSeat()).toEqual({ leftCards: left, playsForcedCards: true });

      await makeMove(me, other, await seatState(me, other));
      await page.goto(path);
      await expect.poll(() => leftIn(page).count(), { timeout: 20_000 }).toBe(2);
      await page.getByRole('button', { name: 'Notify me' }).waitFor();
      await expectToFit(page, 'slow left cards', { selector: '[role=toolbar]' });
      await press(page, 'Not now');
      // Nudge would slide into Undo's place, where a quick press counts as the second half of a double tap.
      await press(page, 'Nudge');
      await page.getByText('Your nudge has been sent.').waitFor();
      expect(await page.getByRole('button', { name: 'Nudge' }).count()).toBe(0);
      await press(page, 'Undo');
      await expect.poll(async () => (await slowSeat()).leftCards, { timeout: 20_000 }).toEqual([]);

      await press(page, 'More');
      await press(page, 'Put the table aside');
      later += 30 * 24 * HOUR;
      const friend = await site.open(path, { as: people[1], language: 'fr' });
      await friend.getByText('Cette table est mise de côté').waitFor();
      await expectToFit(friend, 'slow aside fr', { selector: '[role=toolbar]' });
      await friend.getByRole('button', { name: 'Reprendre' }).click();
      await page.getByText('This table is put aside').waitFor({ state: 'hidden' });
      expect((await seatState(me, id)).waitingFor).toHaveLength(1);
    });
  },
  { now: () => Date.now() + later },
);
