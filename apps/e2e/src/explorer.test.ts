import { playGame } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { inBrowser } from './browser';

inBrowser('the explorer', (site) => {
  it('runs its starter query and a subscription over plain HTTP, and needs no other host', async () => {
    const gameId = await playGame(await site.server.guest('Ada'));
    const hosts = new Set();
    const page = await site.open('/graphql', {
      lan: true,
      prepare: (opened) => opened.context().on('request', (request) => hosts.add(new URL(request.url()).host)),
    });
    const result = page.locator('.result-window');
    const run = () => page.getByRole('button', { name: 'Run operation' }).click();

    await page.getByText('RecentGames').last().waitFor();
    await run();
    await result.getByText(gameId).waitFor();

    await page.getByText('Watch', { exact: true }).click();
    await page.getByText('"gameId"').click();
    await page.keyboard.press('End');
    for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowLeft');
    await page.keyboard.insertText(gameId);
    await run();
    await result.getByText('GameFinished').waitFor();

    hosts.delete('');
    expect([...hosts]).toEqual([new URL(page.url()).host]);
  });
});
