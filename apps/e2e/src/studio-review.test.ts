import { expect, it } from 'vitest';
import { expectAccessibleInBothThemes, inBrowser } from './browser';
import { button, cardsIn, importRecord, reachStep, recordOf } from './studio-steps';

const REVIEW = `query ($id: ID!) { game(id: $id) { review { rounds { moves {
  seq seat grade played { cards } best { cards } reason { code }
} } } } }`;

inBrowser('the review in the studio', (site) => {
  it('is made on request, leads from mistake to mistake, and lets one be tried again', async () => {
    const id = await importRecord(await site.server.guest('Ada'), recordOf({ seatCount: 8, rounds: 1 }));
    const page = await site.open(`/games/${id}/`);
    await page.getByRole('tab', { name: 'Review' }).click();
    await page.getByText('agreement is no evidence of cheating').waitFor();
    await button(page, 'Review this game').click();
    await page.getByRole('table', { name: 'Summary' }).waitFor();

    const { game } = await site.server.anonymous.query(REVIEW, { id });
    const faults = game.review.rounds[0].moves.filter(({ reason }) => reason);
    expect(faults.length).toBeGreaterThan(2);
    expect(await page.locator('i[data-tone]').count()).toBe(faults.length);
    for (const { seq } of faults.slice(0, 2)) {
      await button(page, 'Next mistake').click();
      await reachStep(page, seq);
    }
    const [, fault] = faults;
    expect(await cardsIn(page.getByText('was better, by about'))).toEqual(expect.arrayContaining(fault.best.cards));
    expect(await cardsIn(page.locator('[data-played]'))).toEqual(fault.played.cards);
    await expectAccessibleInBothThemes(page);

    await page.getByRole('tab', { name: 'Moves' }).click();
    await page
      .locator('[aria-current=step]')
      .getByRole('img', { name: new RegExp(fault.grade, 'i') })
      .waitFor();
    await page.getByRole('tab', { name: 'Review' }).click();
    await page.getByLabel('Point of view').selectOption(String((fault.seat % 8) + 1));
    await page.getByText('would show another player’s cards').waitFor();
    await page.getByLabel('Point of view').selectOption('');

    await button(page, 'Try this move again').click();
    await button(page, 'Play from here').click();
    await page.waitForURL((url) => url.pathname !== `/games/${id}/`);
    const hand = page.locator(`[data-seat="${fault.seat}"]`);
    await hand.getByText('(you)').waitFor();
    for (const card of [...fault.played.cards, ...fault.best.cards])
      await hand.locator(`[data-card=${card}]`).waitFor();
  });
});
