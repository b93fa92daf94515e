import { readFile } from 'node:fs/promises';
import { verifySet } from '@papayoo/deal-sets/verify';
import { playSeat } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser } from './browser';

inBrowser('deal sets', (site) => {
  const gameIdOf = async (page) => {
    await page.waitForURL(/\/games\/\w+\//);
    return new URL(page.url()).pathname.split('/')[2];
  };

  it('start from the home page, and resume the same game', async () => {
    const page = await site.open('/', { screen: 'phone', language: 'fr' });
    await page.getByRole('link', { name: 'Donnes du jour' }).click();
    await page.getByRole('button', { name: 'Jouer les donnes' }).click();
    const id = await gameIdOf(page);
    await page.goto('/daily/');
    const resume = page.getByRole('button', { name: 'Reprendre la donne 1 sur 4' });
    await resume.waitFor();
    await expectAccessible(page);
    await resume.click();
    expect(await gameIdOf(page)).toBe(id);
  });

  it('take a challenge from its form to a comparison and its proof', { timeout: 240_000 }, async () => {
    const ada = await site.server.guest('Ada');
    const page = await site.open('/daily/', { as: ada, screen: 'phone' });
    await page.getByRole('radio', { name: '1', exact: true }).check({ force: true });
    await page.getByRole('button', { name: 'Create a challenge' }).click();
    await page.getByRole('heading', { name: /Ada.’s challenge/ }).waitFor();
    await page.getByRole('button', { name: 'Play the deals' }).click();
    const id = await gameIdOf(page);
    await page.locator('[data-phase=PASSING]').waitFor();
    await playSeat(ada, id);
    await page.getByRole('heading', { name: /^You took \d+ points?$/ }).waitFor();
    expect(await page.getByRole('button', { name: 'Rematch' }).count()).toBe(0);
    await page.getByRole('link', { name: 'See how you did' }).click();

    await page.getByRole('button', { name: 'Copy my result' }).click();
    expect(await page.locator('pre').innerText()).toMatch(/^Papayoo · .*\n⬜ · First to finish\nhttp\S+$/);
    const compare = page.getByRole('link', { name: 'Compare with the expert', exact: true });
    await compare.waitFor();
    await expectAccessible(page);
    await compare.click();
    await page.getByText('This is the first move that differs.').waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Next move' }).click();
    await page.getByRole('button', { name: 'First difference' }).waitFor();

    await page.getByRole('link', { name: 'Standings' }).click();
    await page.waitForURL(/\/deals\//);
    const friend = await site.open(new URL(page.url()).pathname, { screen: 'phone' });
    await friend.getByLabel('Your name').fill('Bob');
    await friend.getByRole('button', { name: 'Play the deals' }).click();
    await friend.locator('[data-phase=PASSING]').waitFor();
    await friend.getByRole('button', { name: 'More' }).click();
    await friend.getByText('no bot plays for you').waitFor();
    expect(await friend.getByLabel('Link for others').inputValue()).toBe(page.url());
    expect(await friend.getByRole('button', { name: 'Leave my seat' }).count()).toBe(0);

    await page.getByRole('button', { name: 'Close now' }).click();
    await page.getByRole('dialog').getByText('Bob').waitFor();
    await page.getByRole('button', { name: 'Close the challenge' }).click();
    await page.getByText('Proof that everyone had the same cards').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download the proof' }).click(),
    ]);
    const lines = (await readFile(await download.path(), 'utf8')).split('\n');
    expect((await verifySet(lines, { gameIds: [id] })).faults).toEqual([]);
  });
});
