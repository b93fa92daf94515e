import { readFile } from 'node:fs/promises';
import { parseRecord } from '@papayoo/record';
import { openTable, playGame } from '@papayoo/testing';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { expectAccessible, expectAccessibleInBothThemes, holdAnswer, inBrowser } from './browser';

/** Chromium logs the HTTP status with which a revoked token is refused. */
const REVOKED = /status of 401/;

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const signedInAs = (page, name) => page.getByRole('banner').getByText(name, { exact: true }).waitFor();

const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

async function send(page, region, fields, button) {
  const form = page.getByRole('region', { name: region });
  for (const [label, value] of Object.entries(fields))
    await form.getByLabel(label, { exact: true }).filter({ visible: true }).fill(value);
  await press(form, button);
}

const signIn = (page, Handle, Password) => send(page, 'Already have an account?', { Handle, Password }, 'Sign in');

inBrowser('an account', (site) => {
  async function member(name) {
    const player = await site.server.guest(name);
    await player.query('mutation ($name: String!) { register(handle: $name, password: "first password") { id } }', {
      name,
    });
    return player;
  }

  it('grows from a guest to a handle that signs in elsewhere, and a new password signs the others out', async () => {
    const page = await site.open('/account/', { expectedErrors: REVOKED });
    await page.getByRole('region', { name: 'New here?' }).waitFor();
    await expectAccessibleInBothThemes(page);
    await send(page, 'New here?', { Name: 'Ada' }, 'Continue as a guest');
    await signedInAs(page, 'Ada');
    const tab = await page.context().newPage();
    // The new tab asks who it is, and gets the old name only after the change.
    const check = await holdAnswer(tab, 'query Me');
    await tab.goto('/rules/');
    await check.answered;

    await send(page, 'Your name', { Name: '<b>Ада</b>' }, 'Save the name');
    await signedInAs(tab, '<b>Ада</b>');
    await check.release();
    await send(page, 'Keep your games', { Handle: 'ada', Password: 'short' }, 'Create my account');
    await page.getByText('A password needs at least 8 characters.').waitFor();
    await signedInAs(tab, '<b>Ада</b>');
    await send(page, 'Keep your games', { Password: 'first password' }, 'Create my account');
    await page.getByText('Your account is ready.').waitFor();

    const phone = await site.open('/account/', { screen: 'phone' });
    await signIn(phone, 'ADA', 'wrong password');
    await phone.getByText('That handle and password do not match.').waitFor();
    await signIn(phone, 'ADA', 'first password');
    const passwords = { 'Current password': 'first password', 'New password': 'second password' };
    await unfold(phone, 'Change your password');
    await send(phone, 'Signing in', passwords, 'Change the password');
    await phone.getByText('Your password is changed').waitFor();
    await expectAccessibleInBothThemes(phone);

    await page.reload();
    await page.getByText('You have been signed out of this browser.').waitFor();
    await signedInAs(tab, 'Sign in');
    await signIn(page, 'ada', 'second password');
    await signedInAs(tab, '<b>Ада</b>');
  });

  it('is carried to another browser by a link that works once, and asks before replacing a guest', async () => {
    const page = await site.open('/account/', { as: await site.server.guest('Grace'), lan: true });
    await unfold(page, 'Carry on in another browser');
    await press(page, 'Make a personal link');
    const url = await page.getByLabel('Your personal link').inputValue();
    await press(page, 'Copy');
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await page.getByLabel('Handle').first().press('ControlOrMeta+v');
    expect(await page.getByLabel('Handle').first().inputValue()).toBe(url);

    const other = await site.open(url, { as: await site.server.guest('Stranger'), lan: true });
    await other.getByText('that guest and their games are left behind').waitFor();
    await press(other, 'Sign in here');
    await expectAccessibleInBothThemes(other);
    await signedInAs(other, 'Stranger');
    await other.getByLabel('Yes, replace who is signed in here').check();
    await press(other, 'Sign in here');
    await signedInAs(other, 'Grace');
    await other.waitForURL('/');

    await other.goto(url);
    await other.getByText('This link has been used or has expired.').waitFor();
  });

  it('lends a token to a program and takes it back, and gives its games as records', async () => {
    const alan = await site.server.guest('Alan');
    const gameId = await playGame(alan, { seatCount: 8, visibility: 'PRIVATE' });
    const page = await site.open('/account/', { as: alan });
    await page.getByRole('main').getByRole('link', { name: 'Advanced' }).click();
    await page.getByRole('link', { name: 'Open a file' }).waitFor();
    await expectAccessibleInBothThemes(page);
    await send(page, 'API tokens', { 'What is it for?': 'my bot' }, 'Make a token');
    const program = site.server.as(await page.getByLabel('Your new token').inputValue());
    expect(await program.query('{ me { id } }')).toEqual({ me: { id: alan.id } });
    await press(page, 'Revoke my bot');
    await page.getByLabel('Your new token').waitFor({ state: 'detached' });
    expect(await program.codeOf('{ me { id } }')).toBe('UNAUTHENTICATED');

    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download all my games')]);
    const files = Object.entries(unzipSync(await readFile(await download.path())));
    expect(files.map(([name, bytes]) => [name.slice(11), parseRecord(bytes).ok])).toEqual([[`${gameId}.txt`, true]]);
  });

  it('signs out everywhere, and is erased only with its password', async () => {
    const edsger = await member('edsger');
    const page = await site.open('/account/', { expectedErrors: REVOKED });
    const dialog = page.getByRole('dialog');
    await signIn(page, 'edsger', 'first password');
    await press(page, 'Sign out everywhere');
    await press(dialog, 'Sign out everywhere');
    await signedInAs(page, 'Sign in');
    expect(await edsger.codeOf('{ me { id } }')).toBe('UNAUTHENTICATED');

    await signIn(page, 'edsger', 'first password');
    await press(page, 'Erase my account');
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
    await page.keyboard.press('Enter');
    await dialog.getByLabel('Password').fill('wrong password');
    await press(dialog, 'Erase it for good');
    await dialog.getByText('That is not your current password.').waitFor();
    await expectAccessible(page);
    await dialog.getByLabel('Password').fill('first password');
    await press(dialog, 'Erase it for good');
    await page.getByText('Your account has been erased.').waitFor();
    await page.goto(`/players/${edsger.id}/`);
    await page.getByRole('heading', { name: 'Erased player' }).waitFor();
  });

  it('takes a new password from a reset link, and the admin’s role from the first start’s link', async () => {
    const { id } = await member('barbara');
    const { link } = await site.server.admin.query(
      'mutation ($id: ID!) { link: createResetLink(playerId: $id) { path } }',
      { id },
    );
    const page = await site.open(link.path);
    await page.getByLabel('New password').fill('second password');
    await press(page, 'Save and sign in');
    await page.waitForURL('/');
    expect(
      await site.server.anonymous.codeOf(
        'mutation { signIn(handle: "barbara", password: "second password") { token } }',
      ),
    ).toBe('OK');

    await page.goto(/\S+\/link\/#\S+/.exec(site.server.greeting.join('\n'))[0]);
    await press(page, 'Become an admin');
    await page.getByRole('navigation').getByRole('link', { name: 'Admin' }).waitFor();
    await signedInAs(page, 'barbara');
  });

  it('needs an invitation where the server asks for one', async () => {
    const id = await openTable(await site.server.guest('Host'), { bots: 0 });
    await site.server.restart({ invitationOnly: true });
    await site.server.admin.query('mutation { setAdmission(admission: VISITORS_WATCH) }');
    const page = await site.open(`/games/${id}/`, { language: 'fr' });
    await page.getByText('Connectez-vous pour prendre place').waitFor();
    expect(await page.getByText('Aucun compte').count()).toBe(0);
    await page.goto('/');
    await page.getByText('Ce serveur est sur invitation.').waitFor();
    const { link } = await site.server.admin.query('mutation { link: createInvitation { path } }');
    await page.goto(link.path);
    await page.getByLabel('Nom').fill('Hypatie');
    await press(page, 'Rejoindre');
    await signedInAs(page, 'Hypatie');
    await page.getByRole('button', { name: 'Jouer contre des robots' }).waitFor();
  });
});
