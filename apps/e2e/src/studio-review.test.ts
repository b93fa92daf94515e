import { playGame, playSeat } from '@papayoo/testing';
import { expect, it, vi } from 'vitest';
import { doubleTap, expectAccessible, expectAccessibleInBothThemes, inBrowser } from './browser';
import { button, cardsIn, importRecord, reachStep, recordOf } from './studio-steps';

const REVIEW = `query ($id: ID!) { game(id: $id) { inviteCode review { status rounds { moves {
  seq seat trick grade played { cards loss } best { cards } reason { code }
} } } } }`;

inBrowser(
  'the review in the studio',
  (site) => {
    const faultsOf = (visitor, id) =>
      vi.waitFor(
        async () => {
          const { review } = (await visitor.query(REVIEW, { id })).game;
          expect(review.status).toBe('DONE');
          return review.rounds[0].moves.filter(({ reason, seat }) => reason && seat === 1);
        },
        { timeout: 100_000, interval: 200 },
      );
    const card = (page, name) => page.locator(`dialog button:has([data-card=${name}])`);

    it('shows a beginner their worst mistake on a phone, unasked, and lets them solve it from their profile', async () => {
      const ada = await site.server.guest('Ada');
      const id = await playGame(ada, { seatCount: 5 });
      const page = await site.open(`/games/${id}/`, { screen: 'phone', as: ada });
      await page.getByRole('link', { name: 'My worst mistake' }).tap();
      const faults = (await faultsOf(ada, id)).sort((a, b) => b.played.loss - a.played.loss);
      expect(
        faults.some(({ trick }) => trick),
        'the seed must deal Ada a round in which she plays a card badly',
      ).toBe(true);

      await reachStep(page, faults[0].seq);
      await page.keyboard.press('Home');
      await button(page, 'My worst mistake').click();
      await reachStep(page, faults[0].seq);
      const verdict = page.locator(`[data-verdict=${faults[0].grade}]`);
      expect(await verdict.innerText()).toContain(`about ${Math.round(faults[0].played.loss)} points`);
      const marked = await cardsIn(page.locator('[data-highlighted]'));
      expect(marked).toEqual(faults[0].best.cards.filter((each) => !faults[0].played.cards.includes(each)));
      for (const [width, height] of [
        [320, 568],
        [740, 360],
        [360, 740],
      ]) {
        await page.setViewportSize({ width, height });
        await vi.waitFor(async () => {
          for (const part of [page.locator('[data-highlighted]').first(), verdict, button(page, 'Try again')]) {
            const box = await part.boundingBox();
            expect([box.y >= 0, box.y + box.height <= height, box.x + box.width <= width]).toEqual([true, true, true]);
          }
        }, 30_000);
      }
      await expectAccessible(page);

      await button(page, 'Try again').click();
      await doubleTap(button(page, 'Show the answer'));
      expect(await page.locator('dialog [data-settled]').count()).toBe(1);

      await page.goto(`/players/${ada.id}/`);
      await page.getByText('Your commonest mistake').waitFor();
      await page.getByRole('button', { name: /^Try \d+ mistakes? again/ }).click();
      const { move } = (await ada.query('{ myMistakes { move { played { cards } best { cards } } } }')).myMistakes[0];
      await card(page, move.played.cards[0]).click();
      await page.getByText('That is the card that was played').waitFor();
      await card(page, move.best.cards[0]).click();
      await page.getByText('is the best card').waitFor();
      await expectAccessible(page);
      await vi.waitFor(async () => {
        expect((await ada.query('{ myMistakes { solved } }')).myMistakes.at(-1).solved).toBe(true);
      }, 30_000);
    });

    it('reviews a private game for a guest with its code, and ends a practice beside the real round', async () => {
      const [ada, bo] = [await site.server.guest('Ada'), await site.server.guest('Bo')];
      const id = await importRecord(ada, recordOf({ seatCount: 4, rounds: 1 }), 'PRIVATE');
      const { inviteCode } = (await ada.query(REVIEW, { id })).game;
      const page = await site.open(`/games/${id}/?invite=${inviteCode}`, { as: bo });
      await button(page, 'Review this game').click();
      const faults = await faultsOf(ada, id);
      const fault = faults.find(({ trick }) => trick);
      await button(page, 'Next mistake').waitFor();
      for (const { seq } of faults.slice(0, faults.indexOf(fault) + 1)) {
        await button(page, 'Next mistake').click();
        await reachStep(page, seq);
      }
      expect(await page.locator('i[data-tone]').count()).toBe(faults.length);
      expect(await page.locator('[aria-current=step]').getAttribute('aria-label')).toMatch(
        new RegExp(fault.grade, 'i'),
      );
      await page.getByRole('img', { name: /could expect \d+ points at first/ }).waitFor();
      await expectAccessibleInBothThemes(page);

      await page.getByLabel('Point of view').selectOption('2');
      await page.locator('[data-verdict]').waitFor({ state: 'detached' });
      await page.getByLabel('Point of view').selectOption('');
      await page.getByLabel('Point of view').focus();
      await page.keyboard.press('ArrowLeft');
      await reachStep(page, fault.seq - 1);
      await page.keyboard.press('ArrowRight');

      await page.getByRole('tab', { name: 'Summary' }).click();
      await page.getByRole('heading', { name: 'What decided the game' }).waitFor();
      await button(page, 'Share').click();
      expect(await page.locator('dialog input').first().inputValue()).toContain(
        `invite=${inviteCode}&step=${fault.seq}&panel=review`,
      );
      await page.keyboard.press('Escape');
      await button(page, 'Show me').click();
      await page.getByText('One imagined deal').waitFor();
      expect(await cardsIn(page.locator('dialog li[data-own]'))).toEqual(fault.best.cards);
      await page.keyboard.press('Escape');

      await button(page, 'Try again').click();
      await button(page, 'Play on against bots').click();
      await page.waitForURL((url) => !url.pathname.includes(id));
      await page.getByRole('group', { name: 'Chloé' }).waitFor();
      const practice = new URL(page.url()).pathname.split('/')[2];
      await playSeat(bo, practice);
      await page.getByText(/^This time: \d+/).waitFor();
      const back = await page.getByRole('link', { name: 'See the real game' }).getAttribute('href');
      expect(back).toBe(`/games/${id}/?invite=${inviteCode}&step=${fault.seq - 1}`);
      await button(page, 'Retry').click();
      await page.waitForURL((url) => !url.pathname.includes(practice));
      await page.locator(`[data-seat="1"] [data-card=${fault.played.cards[0]}]`).waitFor();
    });
  },
  { seed: 1 },
);
