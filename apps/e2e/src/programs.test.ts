import { connectOn } from '@papayoo/client';
import { openTable } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { expectAccessible, inBrowser } from './browser';

const press = (within, name) => within.getByRole('button', { name }).click();
const region = (page, name) => page.getByRole('region', { name });

inBrowser('invitations and programs', (site) => {
  it('makes a program, seats it at a private table, and invites a friend who comes from another page', async () => {
    const [ada, bo] = [await site.server.guest('Ada'), await site.server.guest('Bo')];
    const host = await site.open('/advanced/', { as: ada });
    await host.getByLabel('The program’s name').fill('Tin');
    await press(host, 'Make a program');
    const token = await host.getByRole('textbox', { name: /^Token of/ }).inputValue();
    const program = await connectOn({ WebSocket }, { url: site.server.url, token });
    onTestFinished(program.close);
    void program.play({
      pass: ({ hand, passCount }) => hand.slice(0, passCount),
      play: ({ legalCards }) => legalCards[0],
    });
    await region(host, 'Your programs').getByText('Online', { exact: true }).waitFor();

    const id = await openTable(ada, { bots: 0, visibility: 'PRIVATE' });
    await host.goto(`/games/${id}/`);
    await press(region(host, 'Programs online'), /^Seat .*Tin/);
    await region(host, 'Seats').getByRole('img', { name: 'Program' }).waitFor();
    const friend = await site.open('/rules/', { as: bo, screen: 'phone', language: 'fr' });
    await host.getByLabel('Name or handle').fill('bo');
    await press(host, /^Invite .*Bo/);
    await host.getByText(/^Seat kept until/).waitFor();
    await friend.getByText('vous garde une place').waitFor();
    for (const page of [host, friend]) await expectAccessible(page);

    await press(friend, 'Prendre la place');
    await friend.waitForURL(`**/games/${id}/`);
    await friend.getByRole('group', { name: 'Tin (prog.)' }).getByRole('img', { name: 'Programme' }).waitFor();
    const { game } = await ada.query(`{ game(id: "${id}") { status state { seats { hasEntropy } } } }`);
    expect(game).toEqual({ status: 'RUNNING', state: { seats: Array(3).fill({ hasEntropy: true }) } });
  });

  it('makes a token that only reads, and expires', async () => {
    const page = await site.open('/advanced/', { as: await site.server.guest('Cy') });
    await page.getByLabel('What is it for?').fill('Statistics');
    await page.getByLabel('What it may do').selectOption('Read');
    await page.getByLabel('How long it lasts').selectOption('30 days');
    await press(page, 'Make a token');
    const reader = site.server.as(await page.getByRole('textbox', { name: 'Your new token' }).inputValue());
    expect((await reader.query('{ account { apiTokens { scopes expiresAt } } }')).account.apiTokens).toEqual([
      { scopes: ['READ'], expiresAt: expect.any(String) },
    ]);
  });
});
