import { IS_LONG_RUN, isMyTurn, openTable, seatState } from '@papayoo/testing';
import { expect, it, vi } from 'vitest';
import { inBrowser } from './browser';
import { layoutFaults } from './layout-faults';
import { expectToFit, SIZES } from './screen-sizes';
import { seatPeople } from './table-people';
import { playableIn, showing } from './table-player';

// What fits depends on who deals, leads and wins, so every run has the same deals.
vi.mock('@papayoo/proof', async (original) => {
  const proof = await original();
  const deals = { from: 'SET', setId: '56', first: 1 };
  return { ...proof, chanceFor: (_, own) => proof.chanceFor(deals, { ...own, setSecret: '00'.repeat(32) }) };
});

const SHEET = { selector: '[data-phase] section[aria-labelledby]' };
const DIALOG = { selector: 'dialog', mayScroll: true };

/** French takes more room, so the short run tries English only at the last size. */
const SIZES_IN = { fr: SIZES, en: IS_LONG_RUN ? SIZES : SIZES.slice(-1) };

/** Each screen is tried in both languages. The page follows the choice as it would another tab's. */
async function expectToFitInBoth(page, screen, part?) {
  for (const language of ['fr', 'en']) {
    await page.evaluate((chosen) => {
      localStorage.setItem('papayoo.language', JSON.stringify(chosen));
      dispatchEvent(new StorageEvent('storage', { key: 'papayoo.language' }));
    }, language);
    await page.locator(`html[lang=${language}]`).waitFor();
    await expectToFit(page, `${screen} ${language}`, { ...part, sizes: SIZES_IN[language] });
  }
}

inBrowser('the table on small screens', (site) => {
  // Eight seats make the fullest table. The largest hand, at three, is also tried in table-hand.test.ts.
  it.each(IS_LONG_RUN ? [3, 4, 8] : [8])(
    'shows every screen of play whole, at %i seats',
    async (seats) => {
      const table = await seatPeople(site, seats, { rounds: 3, turnSeconds: 600 });
      const last = table.people.at(-1);
      const page = await site.open(table.path, { as: table.me, screen: 'phone' });
      const fits = (screen, part?) => expectToFitInBoth(page, `${seats} ${screen}`, part);
      const press = (name) => page.getByRole('button', { name }).tap();
      const reach = async (stop) => showing(page, (await table.playUntil(stop)).seq);
      const send = (player, call) => player.query(`mutation ($id: ID!) { ${call} { __typename } }`, { id: table.id });

      await page.getByRole('timer').first().waitFor();
      await fits('ecart');

      await reach((state) => state.phase === 'PLAYING');
      await fits('die');

      await reach((_, played) => played === seats - 1);
      await send(last, 'vote(gameId: $id, proposal: END_AFTER_ROUND)');
      await page.getByRole('button', { name: 'Agree' }).waitFor();
      await fits('trick and vote');
      await press('Decline');

      await reach((state, played) => isMyTurn(state) && played >= 2 * seats);
      await playableIn(page).first().tap();
      await fits('my turn');

      await send(last, 'sendChat(gameId: $id, text: "Qui a le Papayoo ? Pas moi, je le jure.")');
      await press(/^Chat/);
      await page.getByText('Qui a le Papayoo').waitFor();
      await fits('chat');
      await press('Your turn');

      for (const drawer of seats === 8 ? ['Scores', 'Last trick', 'More'] : []) {
        await press(drawer);
        await fits(drawer, DIALOG);
        await page.keyboard.press('Escape');
      }

      await reach((state) => state.round === 2);
      await fits('round result', SHEET);
      await press('Continue');

      await table.playUntil((state) => state.phase === 'PLAYING');
      for (const player of table.people) await send(player, 'vote(gameId: $id, proposal: END_AFTER_ROUND)');
      await Promise.all(table.people.slice(1).map((player) => send(player, 'vote(gameId: $id, proposal: PAUSE)')));
      await send(table.me, 'leaveGame(gameId: $id)');
      await page.getByRole('button', { name: 'Take my seat back' }).waitFor();
      await page.getByRole('strong').getByText('The game is paused.').waitFor();
      await fits('stand-in');
      await press('Take my seat back');
      await press('Resume');
      await page.getByRole('button', { name: 'Resume' }).waitFor({ state: 'detached' });

      await table.playUntil(() => false);
      await page.reload();
      await page.getByRole('button', { name: 'Rematch' }).waitFor();
      await page.locator('[data-swept]').waitFor();
      await fits('result', SHEET);
    },
    240_000,
  );

  it('still fits when the longest name takes the Papayoo, and the last trick is swept to a near seat', async () => {
    const table = await seatPeople(site, 8, { rounds: 1, turnSeconds: 600 });
    const page = await site.open(table.path, { as: table.me, screen: 'phone', language: 'fr' });
    await table.playUntil((_, played) => played === 15);
    await table.people.at(-1).query(`mutation { vote(gameId: "${table.id}", proposal: PAUSE) { __typename } }`);
    await showing(page, (await seatState(table.me, table.id)).seq);
    await page.getByRole('button', { name: 'Accepter' }).waitFor();
    await page.getByText(/pris par .Gustave/).waitFor();
    await expectToFit(page, 'long name');

    await table.playUntil(() => false);
    await page.getByRole('button', { name: 'Revanche' }).waitFor();
    await page.locator('[data-swept]').waitFor();
    await expectToFit(page, 'swept', SHEET);
  });

  it('shows the waiting room whole, and opens the game at its top however far that was scrolled', async () => {
    const [host, guest] = await Promise.all(
      ['Ada', 'Gustave the Unabbreviated'].map((name) => site.server.guest(name)),
    );
    const id = await openTable(host, { seatCount: 8, guests: [guest], bots: 2 });
    const visitor = await site.open(`/games/${id}/`, { screen: 'phone' });
    await visitor.getByLabel('Your name').waitFor();
    await expectToFitInBoth(visitor, 'invitation', { mayScroll: true });

    const page = await site.open(`/games/${id}/`, { as: host, screen: 'phone' });
    await page.getByLabel('Invite link', { exact: true }).waitFor();
    await expectToFitInBoth(page, 'waiting room', { mayScroll: true });
    await page.getByRole('button', { name: 'Fill with bots' }).tap();
    await playableIn(page).first().waitFor();
    await expectToFit(page, 'after the waiting room');
    await visitor.locator('[data-phase=PASSING]').waitFor();
    await expectToFitInBoth(visitor, 'spectator');
  });

  it('would find text that is small, cut, covered or scrolled away', async () => {
    const page = await site.open('about:blank', { screen: 'phone' });
    await page.setContent(`<!doctype html><main><p style="font-size: 11px">small</p>
      <p style="width: 2em; overflow: hidden">abbreviated</p>
      <p><i>beneath</i><b style="position: absolute; left: 0; width: 9em; background: red">lid</b></p>
      <p style="margin-top: 100vh">far</p></main>`);
    expect(await page.evaluate(layoutFaults, { selector: 'main', mayScroll: false })).toEqual([
      'the page scrolls',
      '"small" is 11.0 px',
      '"abbreviated" is cut',
      '"beneath" is covered by "lid"',
      '"far" is off the screen',
    ]);
  });
});
