import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { IS_LONG_RUN } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { inBrowser, OUTAGE } from './browser';
import { seatPeople } from './table-people';
import { passCards, playableIn } from './table-player';

const LATEST = process.env.WEB_DIR ?? 'dist/web';
const CHUNKS = '_next/static/chunks';
const webDir = await mkdtemp(join(tmpdir(), 'papayoo-web-'));
const scriptsOf = async (build) => (await readdir(join(build, CHUNKS))).filter((name) => name.endsWith('.js'));

async function deploy(build) {
  await rm(webDir, { recursive: true });
  await cp(build, webDir, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
}

const runScript = (name) => promisify(execFile)(process.execPath, ['--import', 'tsx', `scripts/${name}.ts`, webDir]);

/** In the earlier release every script has other bytes under the same name from Next. The long run really builds it. */
beforeAll(async () => {
  if (IS_LONG_RUN) return void (await runScript('build-web'));
  await deploy(LATEST);
  for (const path of (await scriptsOf(webDir)).map((name) => join(webDir, CHUNKS, name))) {
    await writeFile(path, `// An earlier release.\n${await readFile(path, 'utf8')}`);
  }
  await runScript('seal-web');
}, 600_000);
afterAll(() => rm(webDir, { recursive: true }));

it('names each script of the web app after the bytes that are served', async () => {
  for (const name of await scriptsOf(LATEST)) {
    const hash = createHash('sha256').update(await readFile(join(LATEST, CHUNKS, name)));
    expect(name).toBe(`${hash.digest('hex').slice(0, 16)}.js`);
  }
});

/** The worker first fetches every file of the app. */
const INSTALLING = { timeout: 90_000 };
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, INSTALLING);

inBrowser(
  'the installed app',
  (site) => {
    it('keeps nothing private, waits with an update while a game is open, and works offline', async () => {
      const table = await seatPeople(site, 3, { visibility: 'PRIVATE' });
      const game = await site.open(table.path, { as: table.me, installed: true, expectedErrors: OUTAGE });
      await controlled(game);
      await game.reload();
      await playableIn(game).first().waitFor();

      const session = await game.context().newCDPSession(game);
      expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
      const kept = await game.evaluate(async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
      });
      expect(kept.filter((url) => url.includes('/games/_/index.html'))).toHaveLength(1);
      expect(kept.filter((url) => url.includes(table.id) || url.includes('/graphql'))).toEqual([]);

      await deploy(LATEST);
      const home = await game.context().newPage();
      await home.goto('/');
      await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await home.getByRole('button', { name: 'Update' }).click(INSTALLING);
      await home.getByText('Close Papayoo’s other tabs first').waitFor();
      await passCards(game, 'mouse');
      await game.close();
      await expect
        .poll(
          async () => {
            const reloaded = () => performance.getEntriesByType('navigation')[0].type === 'reload';
            await home
              .getByRole('button', { name: 'Update' })
              .dispatchEvent('click', {}, { timeout: 1000 })
              .catch(String);
            return home.evaluate(reloaded).catch(() => false);
          },
          { timeout: 60_000 },
        )
        .toBe(true);

      const running = await home.evaluate(() =>
        [...document.scripts].flatMap(({ src }) => src.split('/').at(-1) || []),
      );
      expect(await scriptsOf(LATEST)).toEqual(expect.arrayContaining(running));

      await home.context().setOffline(true);
      await home.getByText('You are offline.').waitFor();
      await home.getByRole('link', { name: 'Rules', exact: true }).click();
      await home.getByRole('heading', { name: 'How to play' }).waitFor();
      await home.goto('/open');
      await home.getByRole('button', { name: 'Fill in an example' }).click();
      await home.getByRole('button', { name: 'Replay it' }).click();
      await home.locator('[data-seat] [data-card]').first().waitFor();
      await home.goto('/learn/');
      await home.getByText('The lowest score wins.').waitFor();
      await home.goto(table.path);
      await home.getByText('cannot be reached').waitFor();
    }, 300_000);
  },
  { webDir },
);
