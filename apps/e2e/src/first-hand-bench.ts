// From opening an invitation to a playable hand, on a slow phone. Run `npm run build`, then this file with tsx.
import { resolve } from 'node:path';
import { openTable, startTestServer } from '@papayoo/testing';
import { type BrowserContext, chromium } from 'playwright-core';
import { CHROMIUM, CHROMIUM_FLAGS } from './chromium';

const RUNS = Number(process.argv[2] ?? 5);
const CPU_SLOWDOWN = 4;
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page: presses the button the moment that it is there, and notes when a card can first be chosen. */
const PLAYER = `window.firstHand = new Promise((done, fail) => {
  let form;
  setTimeout(() => fail(new Error('No hand after 20 s. The page says: ' + document.body.innerText)), 20000);
  new MutationObserver(() => {
    const button = document.querySelector('main form button[type=submit]');
    if (button && !form) { form = performance.now(); button.click(); }
    if (!document.querySelector('[role=toolbar] button[aria-disabled=false]')) return;
    requestAnimationFrame(() => setTimeout(() => done({ form, hand: performance.now() })));
  }).observe(document, { childList: true, subtree: true });
})`;

const server = await startTestServer({ database: 'embedded', webDir: resolve(process.env['WEB_DIR'] ?? 'dist/web') });
const browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });

async function visit(context: BrowserContext) {
  const host = await server.guest('Ada');
  const id = await openTable(host, { seatCount: 4, bots: 2, visibility: 'UNLISTED' });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(PLAYER);
  await page.goto(`${server.url}/games/${id}/`, { waitUntil: 'commit' });
  const times = await page.evaluate<{ form: number; hand: number }>('window.firstHand');
  const requests = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map((each) => ({
      name: each.name.split('/').at(-1),
      from: Math.round(each.startTime),
      to: Math.round(each.responseEnd),
      bytes: each.transferSize,
    })),
  );
  if (process.env['REQUESTS']) console.table(requests);
  await session.detach();
  return { page, ...times, bytes: requests.reduce((sum, { bytes }) => sum + bytes, 0) };
}

const VISITS = ['first visit', 'second visit, HTTP cache', 'second visit, service worker'];
const runs: Awaited<ReturnType<typeof visit>>[][] = [];
// The first run warms the server, and is left out.
for (let run = 0; run <= RUNS; run++) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
  const first = await visit(context);
  await first.page.close();
  const second = await visit(context);
  await second.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  await second.page.close();
  runs.push([first, second, await visit(context)]);
  await context.close();
}

for (const [index, name] of VISITS.entries()) {
  const sorted = (key: 'form' | 'hand' | 'bytes') =>
    runs
      .slice(1)
      .map((run) => Math.round(run[index]?.[key] ?? NaN))
      .sort((a, b) => a - b);
  const median = (key: 'form' | 'hand' | 'bytes') => sorted(key)[Math.floor(RUNS / 2)] ?? NaN;
  console.log(
    `${name}: form ${median('form')} ms, hand ${median('hand')} ms (${sorted('hand').join(', ')}), ${median('bytes')} bytes`,
  );
}
await browser.close();
await server.close();
