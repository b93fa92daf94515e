import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { startTestServer, type TestServer, type TestServerOptions } from '@papayoo/testing';
import { type Browser, type BrowserContext, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { axeFindings, COLOUR_RULES } from './accessibility';
import { CHROMIUM, CHROMIUM_FLAGS, HEADLESS_SHELL, LAN_HOST } from './chromium';

const PATIENCE_MS = 25_000;

export const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 360, height: 740 } } as const;

export interface Visit {
  readonly screen?: keyof typeof SCREENS;
  readonly language?: 'en' | 'fr';
  readonly theme?: 'light' | 'dark';
  /** Animations are off unless this is set, so that nothing is measured or clicked in mid-flight. */
  readonly motion?: boolean;
  /** Arrives signed in, for example as `await site.server.guest('Ada')`. */
  readonly as?: { readonly token: string | null };
  /** Arrives with all that another browser had stored, whichever address that one was at. */
  readonly storage?: Awaited<ReturnType<BrowserContext['storageState']>>;
  /** Over plain HTTP, with no clipboard, `randomUUID` or `subtle`. */
  readonly lan?: boolean;
  /** In the whole of Chromium, with the service worker, which is otherwise kept from fetching the app for each test. */
  readonly installed?: boolean;
  /** Console errors that the test provokes on purpose. */
  readonly expectedErrors?: RegExp;
  /** Runs before the first request: the place to watch frames or to route. */
  readonly prepare?: (page: Page) => unknown;
}

/** What Chromium logs when the network or the server is taken away. */
export const OUTAGE = /net::ERR_|WebSocket connection to|status of 503/;

export interface Site {
  readonly server: TestServer;
  /** Opens a path or a whole URL in a browser context of its own, which is closed when the test ends. */
  open(path: string, visit?: Visit): Promise<Page>;
}

function reportProblems(page: Page, report: (problem: string) => void) {
  // Chromium logs a breach of the content security policy as a console error.
  page.on(
    'console',
    (message) => message.type() === 'error' && report(`${message.text()} (${message.location().url})`),
  );
  page.on('pageerror', (error) => report(error.stack ?? error.message));
}

async function newPage(browser: Browser, origin: string, visit: Visit, problems: string[]): Promise<Page> {
  const { screen = 'desktop', language = 'en', theme = 'light', as } = visit;
  const localStorage = as?.token ? [{ name: 'papayoo.token', value: JSON.stringify(as.token) }] : [];
  const { cookies, origins } = visit.storage ?? { cookies: [], origins: [{ localStorage }] };
  const context = await browser.newContext({
    baseURL: origin,
    viewport: SCREENS[screen],
    hasTouch: screen === 'phone',
    locale: language === 'fr' ? 'fr-FR' : 'en-GB',
    timezoneId: 'Europe/Paris',
    colorScheme: theme,
    reducedMotion: visit.motion ? 'no-preference' : 'reduce',
    serviceWorkers: visit.installed ? 'allow' : 'block',
    storageState: { cookies, origins: origins.map((stored) => ({ ...stored, origin })) },
  });
  context.setDefaultTimeout(PATIENCE_MS);
  // The headless shell says that notifications are blocked, which would keep their offer off every page.
  if (!visit.installed)
    await context.addInitScript("Object.defineProperty(Notification, 'permission', { value: 'default' })");
  context.on('page', (page) => reportProblems(page, (text) => visit.expectedErrors?.test(text) || problems.push(text)));
  return context.newPage();
}

/**
 * A suite in Chromium, against the built web app on a real server. It is skipped where there is no Chromium.
 * A test fails if any of its pages logs an error, throws, or breaches the content security policy.
 * `WEB_DIR` names a build other than dist/web.
 */
export function inBrowser(name: string, suite: (site: Site) => void, options: TestServerOptions = {}): void {
  describe.skipIf(!CHROMIUM)(CHROMIUM ? name : `${name} (needs chromium on the PATH)`, () => {
    let server: TestServer;
    const browsers = new Map<string | undefined, Promise<Browser>>();
    const problems: string[] = [];

    function browserFor({ installed }: Visit): Promise<Browser> {
      const executablePath = installed ? CHROMIUM : HEADLESS_SHELL;
      const browser = browsers.get(executablePath) ?? chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
      browsers.set(executablePath, browser);
      return browser;
    }

    beforeAll(async () => {
      const webDir = resolve(process.env['WEB_DIR'] ?? 'dist/web');
      if (!existsSync(webDir)) throw new Error(`${webDir} is missing. Run \`npm run build\` first.`);
      server = await startTestServer({ webDir, ...options });
      return () => server.close();
    });

    afterEach(async () => {
      const seen = [...problems];
      const contexts = (await Promise.all(browsers.values())).flatMap((browser) => browser.contexts());
      await Promise.all(contexts.map((context) => context.close()));
      problems.length = 0;
      expect(seen, 'errors in the browser').toEqual([]);
    });

    afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

    suite({
      get server() {
        return server;
      },
      async open(path, visit = {}) {
        const origin = visit.lan ? `http://${LAN_HOST}:${new URL(server.url).port}` : server.url;
        const page = await newPage(await browserFor(visit), origin, visit, problems);
        await visit.prepare?.(page);
        await page.goto(path);
        // A game's page may show its early join form first, which early-join.test.ts tries on purpose.
        // Given a string, Playwright would `eval` it at each poll, which the content security policy forbids.
        await page.waitForFunction(() => !('earlyJoin' in window) || document.getElementById('content') !== null);
        return page;
      },
    });
  });
}

/** Lets the server answer the page's next request that holds `text`, and keeps the answer from the page until `release`. */
export async function holdAnswer(page: Page, text: string) {
  let hold: ((deliver: () => Promise<void>) => void) | null;
  const answered = new Promise<() => Promise<void>>((resolve) => (hold = resolve));
  await page.route('**/graphql', async (route) => {
    const held = hold;
    if (!held || !route.request().postData()?.includes(text)) return route.fallback();
    hold = null;
    const response = await route.fetch();
    held(() => route.fulfill({ response }));
  });
  return { answered, release: () => answered.then((deliver) => deliver()) };
}

/** Two touches on one spot, stamped a tenth of a second apart however busy the machine is. */
export async function doubleTap(target: Locator): Promise<void> {
  await target.tap({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const session = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000;
  for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.05 });
    await target.page().evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.detach();
}

/** No axe finding of any weight on the page as it stands, and nothing wider than the screen. */
export async function expectAccessible(page: Page): Promise<void> {
  expect(await axeFindings(page), `axe findings on ${page.url()}`).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, `sideways scroll on ${page.url()}`).toBe(0);
}

/** Changes the system's theme, and waits until the page has followed. */
export async function switchTheme(page: Page, theme: 'light' | 'dark'): Promise<void> {
  await page.emulateMedia({ colorScheme: theme });
  await page.locator(`html[data-theme=${theme}]`).waitFor();
}

export async function expectAccessibleInBothThemes(page: Page): Promise<void> {
  await switchTheme(page, 'dark');
  expect(await axeFindings(page, COLOUR_RULES), `axe findings on ${page.url()} in the dark theme`).toEqual([]);
  await switchTheme(page, 'light');
  await expectAccessible(page);
}
