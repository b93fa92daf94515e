import { readFileSync } from 'node:fs';
import { playGame } from '@papayoo/testing';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { expectAccessible, inBrowser } from './browser';

const PASSWORD = 'a long password';

const press = (place, name) => place.getByRole('button', { name, exact: true }).click();

async function download(page, place, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(place, button)]);
  return readFileSync(await file.path());
}

inBrowser('people’s data', (site) => {
  it('is listed for a guest, who downloads it, and then has an admin export and erase it', async () => {
    const [admin, guest] = [await site.server.guest('Odile'), await site.server.guest('Hypatie')];
    await site.server.admin.query(`mutation { setRole(playerId: "${admin.id}", role: ADMIN) { id } }`);
    await admin.query(`mutation { register(handle: "odile", password: "${PASSWORD}") { id } }`);
    const gameId = await playGame(guest);

    const phone = await site.open('/', { as: guest, language: 'fr', screen: 'phone', expectedErrors: /401/ });
    await phone.getByRole('link', { name: 'Confidentialité' }).click();
    await phone.getByRole('region', { name: 'La discussion' }).getByText('Pendant 30 jours').waitFor();

    const desk = await site.open('/admin/', { as: admin });
    const panel = desk.getByRole('region', { name: 'People’s data' });
    await panel.getByLabel('Erase guests who stay away').selectOption('After 1 year');
    await press(panel, 'Save');
    await phone.getByText('effacé après 365 jours sans visite').waitFor();
    await expectAccessible(phone);

    await phone.getByRole('link', { name: 'Aller à mon compte' }).click();
    const files = unzipSync(await download(phone, phone, 'Télécharger mes données'));
    expect(Object.keys(files).sort()).toEqual([expect.stringContaining(`${gameId}.txt`), 'data.json']);
    expect(JSON.parse(strFromU8(files['data.json'])).data.game_seats).toMatchObject([{ game_id: gameId }]);

    const dialog = desk.getByRole('dialog');
    await panel.getByRole('searchbox').fill('hypatie');
    await panel.getByRole('button', { name: /Hypatie/ }).click();
    await press(panel, 'Export their data');
    await dialog.getByLabel('Your password').fill(PASSWORD);
    expect(JSON.parse(await download(desk, dialog, 'Export their data')).data.players).toMatchObject([
      { id: guest.id },
    ]);
    await press(panel, 'Erase their account');
    await dialog.getByLabel('Your password').fill(PASSWORD);
    await press(dialog, 'Erase for good');
    await panel.getByText('The account is erased.').waitFor();
    expect(await guest.codeOf('{ me { id } }')).toBe('UNAUTHENTICATED');
  });
});
