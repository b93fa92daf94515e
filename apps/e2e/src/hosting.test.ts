import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playGame, runPapayoo, startTestServer } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible, inBrowser } from './browser';

const PASSWORD = 'a long password';
const CLUB = 'Les Amis du <b>Sept</b>';

const press = (place, name) => place.getByRole('button', { name, exact: true }).click();

async function downloadWithPassword(page, button) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Your password').fill(PASSWORD);
  const [download] = await Promise.all([page.waitForEvent('download'), press(dialog, button)]);
  return download;
}

inBrowser(
  'a volunteer with no shell',
  (site) => {
    it('goes from the printed link to a named, members-only club, whose backup restores on a new folder', async () => {
      const page = await site.open(/\S+\/link\/#\S+/.exec(site.server.greeting.join('\n'))[0]);
      await page.getByLabel('Name').fill('Odile');
      await press(page, 'Become an admin');
      await page.getByText('0 of 5 steps done').waitFor();
      await expectAccessible(page);

      const dialog = page.getByRole('dialog');
      async function step(name, fields) {
        await press(page, name);
        for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
        await page.keyboard.press('Enter');
        await page.getByRole('button', { name, exact: true }).waitFor({ state: 'detached' });
      }
      await step('Secure this account', { Handle: 'odile', Password: PASSWORD });
      await step('Name the site', { 'The site’s name': CLUB, 'Whom to ask for help': 'Odile, odile@example.org' });
      await page.reload();
      await step('Write the legal notice', { Host: 'Odile, at home', Publisher: 'Association du Sept' });
      await press(page, 'Save the signing key');
      const key = await downloadWithPassword(page, 'Download the key');

      await press(page, 'Invite the members');
      await dialog.getByLabel('This site is open to').selectOption('Members only');
      await press(dialog, 'Apply');
      await dialog.getByText('This choice is now in force.').waitFor();
      await press(dialog, 'Make an invitation link');
      await page.getByRole('heading', { name: 'Set up your site' }).waitFor({ state: 'detached' });
      const invitation = await dialog.getByLabel('The link to send').inputValue();
      await page.keyboard.press('Escape');

      const token = await page.evaluate(() => JSON.parse(localStorage.getItem('papayoo.token')));
      const gameId = await playGame(site.server.as(token), { visibility: 'PUBLIC' });
      const phone = await site.open(`/games/${gameId}`, { language: 'fr', screen: 'phone' });
      await phone.getByRole('heading', { name: 'Ce site est réservé à ses membres' }).waitFor();
      await phone.getByRole('banner').getByText(CLUB).waitFor();
      await phone.getByText('odile@example.org').first().waitFor();
      await expectAccessible(phone);
      await phone.getByRole('link', { name: 'Mentions légales' }).click();
      await phone.getByText('Association du Sept').waitFor();
      await phone.goto(invitation);
      await phone.getByLabel('Nom').fill('Hypatie');
      await press(phone, 'Rejoindre');
      await page.getByText('Used by 1 of 30 people').waitFor();

      await page.getByRole('link', { name: 'Name, rules and legal notice' }).click();
      await page.getByLabel('Announcement').fill('Tournoi vendredi');
      await press(page.getByRole('region', { name: 'Name, contact and rules' }), 'Save');
      await phone.getByText('Tournoi vendredi').waitFor();

      await page.goto('/admin/status/');
      await page.getByText('Daily ·').waitFor();
      await press(page, 'Back up now');
      await press(page.getByRole('listitem').filter({ hasText: 'On request' }), 'Download');
      const backup = await downloadWithPassword(page, 'Download the backup');
      await page.getByText(`downloaded the backup ${backup.suggestedFilename()}`).waitFor();
      await expectAccessible(page);

      site.server.services.logger.error({}, 'A fault that the test provokes');
      await page.goto('/rules/');
      await page.getByRole('link', { name: 'See the status' }).click();
      await page.getByText('A fault that the test provokes').waitFor();

      const fromOutside = (...args) => runPapayoo([...args, '--url', site.server.url]);
      expect((await fromOutside('dump')).err).toContain('for its members only');
      expect((await fromOutside('dump', '--token', token)).out).toContain(gameId);
      const evidence = join(site.server.place.dataDir, 'evidence.json');
      writeFileSync(
        evidence,
        (await site.server.as(token).query(`{ game(id: "${gameId}") { evidence } }`)).game.evidence,
      );
      expect(await fromOutside('verify', evidence)).toMatchObject({
        code: 0,
        out: expect.stringContaining('VERIFIED, NAMES NOT CHECKED'),
      });

      const place = { url: undefined, dataDir: join(site.server.place.dataDir, 'new-folder') };
      mkdirSync(join(place.dataDir, 'keys'), { recursive: true });
      copyFileSync(await key.path(), join(place.dataDir, 'keys', key.suggestedFilename()));
      expect(await runPapayoo(['restore', await backup.path()], place)).toMatchObject({ code: 0 });
      const restored = await startTestServer({ place });
      onTestFinished(() => restored.close());
      const everything = `{ site { name } service { membersOnly } signingKeys { keyId } game(id: "${gameId}") { status } }`;
      expect(await restored.as(token).query(everything)).toEqual({
        site: { name: CLUB },
        service: { membersOnly: true },
        signingKeys: [{ keyId: site.server.services.keyring.signer.keyId }],
        game: { status: 'FINISHED' },
      });
    }, 240_000);
  },
  { database: 'embedded', backups: true, logLevel: 'silent' },
);
