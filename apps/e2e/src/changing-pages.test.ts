import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { IS_LONG_RUN } from '@papayoo/testing';
import { expect, it } from 'vitest';
import { person } from '../../server/src/api/testing/scene';
import { thinkerWithoutSearch } from '../../server/src/simulation/service';
import { inBrowser } from './browser';
import { ROUTES } from './changing-pages';

const PATIENT = { timeout: 40_000, interval: 100 };
let ahead = 0;

/** Its words, pictures and links. Left out: how long ago things were, and what is said aloud as it happens. */
const shownOn = (page) =>
  page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const part of copy.querySelectorAll('time, [aria-live], [role=log].visually-hidden')) part.remove();
    const pictures = [...copy.querySelectorAll('[role=img]')].map((each) => each.getAttribute('aria-label'));
    return [copy.textContent, ...pictures, ...[...copy.querySelectorAll('a')].map(({ href }) => href)].join('\n');
  });

/** Returns a wait for the page to stand still, with all its requests and subscriptions answered. */
function watchTraffic(page) {
  const awaited = new Set();
  let steps = 0;
  const step = (change) => (thing) => (steps++, awaited[change](thing));
  page.on('request', step('add')).on('requestfinished', step('delete')).on('requestfailed', step('delete'));
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => {
      const { id, type } = JSON.parse(payload);
      if (payload.includes('FollowAnswer')) step('add')(id);
      if (type === 'complete') step('delete')(id);
    });
    socket.on('framereceived', ({ payload }) => step('delete')(JSON.parse(payload).id));
  });
  return async () => {
    for (
      let seen = -1;
      seen !== steps || awaited.size > 0;
      await page.evaluate(() => new Promise((done) => setTimeout(done, 350)))
    )
      seen = steps;
  };
}

const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

it('knows how to change every route of the web app', () => {
  const pages = readdirSync('apps/web/src/app', { recursive: true }).filter((name) => name.endsWith('page.tsx'));
  const routes = pages.map((name) => dirname(`/${name.replaceAll('\\', '/')}`));
  expect(Object.keys(ROUTES).sort()).toEqual(routes.sort());
});

const stages = Object.entries(ROUTES).flatMap(([route, changes]) =>
  typeof changes === 'string' ? [] : Object.entries(changes).map(([what, stage]) => [route, what, stage]),
);
/** One mechanism serves every page, so the short run tries every other change. */
const tried = stages.filter((_, index) => IS_LONG_RUN || index % 2 === 0);

inBrowser(
  'an open page comes to match a fresh load',
  (site) => {
    it.each(tried)('at %s, when %s', async (_route, _what, stage) => {
      const { server } = site;
      const [ada, bo] = await Promise.all([server.guest('Ada'), server.guest('Bo')]);
      const admin = await person(server, 'Root', 'ADMIN');
      const { path, as, change, asleep } = await stage({ server, admin, ada, bo, wait: (ms) => (ahead += ms) });
      let settled;
      const page = await site.open(path, { as, prepare: (opening) => (settled = watchTraffic(opening)) });
      await page.locator('main').waitFor();
      await settled();
      const before = await shownOn(page);

      if (asleep) await setHidden(page, true);
      await change();
      if (asleep) await setHidden(page, false);
      await expect.poll(() => shownOn(page), PATIENT).not.toBe(before);

      const fresh = await page.context().newPage();
      await fresh.goto(path);
      const difference = async () => {
        const [open, loaded] = await Promise.all([shownOn(page), shownOn(fresh)]);
        return open === loaded ? null : { open, loaded };
      };
      await expect.poll(difference, PATIENT).toBeNull();
    });
  },
  { now: () => Date.now() + ahead, makeThinker: thinkerWithoutSearch },
);
