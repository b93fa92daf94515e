import { openTable } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser } from './browser';

const REVOKED = /status of 401/;
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();

inBrowser('people', (site) => {
  const asAdmin = (field) => site.server.admin.query(`mutation { ${field} { __typename } }`);

  it('report waiting-room chat, and every open page follows what the staff then do', async () => {
    const [marie, double, mod] = [
      await site.server.guest('Marie'),
      await site.server.guest('Мarie'),
      await site.server.guest('Mod'),
    ];
    const id = await openTable(marie, { guests: [double], bots: 0 });
    await double.query(`mutation { sendChat(gameId: "${id}", text: "Imbécile") { number } }`);

    const room = await site.open(`/games/${id}/`, { as: marie, screen: 'phone' });
    await see(room, '#2');
    await press(room, 'Block or report');
    await room.getByRole('button', { name: /^Block .Мarie/ }).click();
    await room.getByRole('button', { name: /^Unblock/ }).waitFor();
    await room.getByLabel('What is wrong?').fill('An insult');
    await expectAccessible(room);
    await press(room, 'Send to the moderators');
    await see(room, 'Your complaint has been sent.');
    await room.keyboard.press('Escape');

    const accused = await site.open('/account/', { as: double, language: 'fr', expectedErrors: REVOKED });
    const desk = await site.open('/desk/', { as: mod });
    await see(desk, 'That is for this server’s moderators or admins.');
    await asAdmin(`setRole(playerId: "${mod.id}", role: MODERATOR)`);
    await desk.getByRole('link', { name: 'Someone was abusive' }).click();
    await press(desk, 'Claim');
    await see(desk, 'Imbécile');
    await press(desk, 'Rule');
    await desk.getByLabel('Measure', { exact: true }).selectOption('RESET_NAME');
    await desk.getByLabel('Reason').fill('Pas de ça ici');
    await expectAccessible(desk);
    await press(desk, 'Give the ruling');

    await see(room, 'Incognito');
    await accused.getByRole('link', { name: 'Lire' }).waitFor();
    await press(accused, 'Enregistrer le nom');
    await see(accused, 'Ce nom a été choisi par la modération');
    await asAdmin(`suspendPlayer(playerId: "${double.id}", hours: 1, reason: "Encore")`);
    await see(accused, 'Votre compte est suspendu');
    await double.query('mutation { eraseAccount }');
    await see(room, 'Erased player');
    await room.getByText('Imbécile').waitFor({ state: 'detached' });
  });

  it('a guest outlasts cleared storage by the cookie, and a lost browser by the recovery code', async () => {
    const page = await site.open('/account/', { as: await site.server.guest('Mamie') });
    const unfold = (within, title) => within.locator('summary', { hasText: title }).click();
    await unfold(page, 'If you lose this browser');
    await press(page, 'Make a recovery code');
    const code = await page.getByLabel('Your recovery code').inputValue();
    await expect.poll(async () => (await page.context().cookies()).length).toBe(1);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await unfold(page, 'If you lose this browser');
    await see(page, 'You have a recovery code.');

    const other = await site.open('/account/', { screen: 'phone', expectedErrors: REVOKED });
    await unfold(other, 'Played as a guest elsewhere?');
    await other.getByLabel('Recovery code or personal link').fill(code.toLowerCase());
    await press(other, 'Use this code');
    await unfold(other, 'If you lose this browser');
    await see(other, 'You have a recovery code.');
    expect(await other.getByLabel('Name', { exact: true }).inputValue()).toBe('Mamie');

    await press(other, 'Sign out');
    await press(other.getByRole('dialog'), 'Sign out');
    await see(other, 'Sign in, or just play');
    await expect.poll(() => other.context().cookies()).toEqual([]);
  });
});
