// The replay's speed and weight, in Chromium: `npm run build && npx tsx apps/e2e/src/studio-bench.ts [SEEKS]`.
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { playGame, startTestServer, type Visitor } from '@papayoo/testing';
import { type Browser, chromium, type Response } from 'playwright-core';

const SEEKS = Number(process.argv[2] ?? 150);
const TARGET_MS = 16;
const BUDGET_KB = 250;
const REVIEWED_ROUNDS = 4;

interface Run {
  readonly stride: 'next' | 'anywhere';
  readonly count: number;
}

/** From a seek's input event, in milliseconds. */
interface Timing {
  /** The state is found and the table's DOM shows it. */
  readonly applied: number;
  /** The first task after that frame, so with its style, layout and paint. */
  readonly painted: number;
  /** The same for the frame in which the side panel has followed. */
  readonly settled: number;
}

/** Runs in the page. Each seek begins with a frame. */
async function timeSeeks({ stride, count }: Run): Promise<Timing[]> {
  const slider = document.querySelector('input[type=range]');
  if (!(slider instanceof HTMLInputElement)) throw new Error('The page has no timeline');
  const [first, steps] = [Number(slider.min), Number(slider.max) - Number(slider.min) + 1];
  const timings: Timing[] = [];
  for (let index = 1; index <= count; index++) {
    const step = first + ((index * (stride === 'next' ? 1 : 997)) % steps);
    const ends: number[] = [];
    let [start, applied] = [0, 0];
    for (let behind = true; behind;) {
      await new Promise(requestAnimationFrame);
      const { port1, port2 } = new MessageChannel();
      const frameEnded = new Promise((done) => (port1.onmessage = done));
      port2.postMessage(null);
      if (ends.length === 0) {
        start = performance.now();
        // The prototype's setter, as React ignores a value set through its own.
        Reflect.set(HTMLInputElement.prototype, 'value', String(step), slider);
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        applied = performance.now() - start;
        if (!document.querySelector(`section[data-seq="${step}"]`)) throw new Error(`Step ${step} is not shown`);
      }
      behind = document.querySelector('[data-behind]') !== null;
      await frameEnded;
      ends.push(performance.now() - start);
    }
    timings.push({ applied, painted: ends[0] ?? NaN, settled: ends.at(-1) ?? NaN });
  }
  return timings;
}

async function measureSeeks(browser: Browser, url: string, label: string, stride: Run['stride']) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('[data-step]').waitFor();
  let requests = 0;
  page.on('request', () => requests++);
  page.on('websocket', () => requests++);
  const timings = await page.evaluate(timeSeeks, { stride, count: SEEKS });
  await page.close();
  const spread = (name: keyof Timing) => {
    const times = timings.map((timing) => timing[name]).sort((a, b) => a - b);
    return [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1]?.toFixed(1)).join(', ');
  };
  return {
    view: label,
    to: stride,
    applied: spread('applied'),
    painted: spread('painted'),
    settled: spread('settled'),
    requests,
  };
}

async function weighScripts(browser: Browser, url: string) {
  const page = await browser.newPage();
  const scripts: Response[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('[data-step]').waitFor();
  const inline = (await page.locator('script:not([src])').allTextContents()).join('');
  let [served, gzipped] = [gzipSync(inline).length, gzipSync(inline).length];
  for (const script of scripts) {
    served += (await script.request().sizes()).responseBodySize;
    gzipped += gzipSync(await script.body(), { level: 9 }).length;
  }
  const encoding = (await scripts[0]?.headerValue('content-encoding')) ?? 'uncompressed';
  await page.close();
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
  return `${scripts.length} files and the inline scripts, ${kB(served)} as served (${encoding}), ${kB(gzipped)} in gzip`;
}

async function review(visitor: Visitor, id: string): Promise<void> {
  for (let round = 1; round <= REVIEWED_ROUNDS; round++) {
    await visitor.query('mutation ($id: ID!, $round: Int) { requestReview(gameId: $id, round: $round) { status } }', {
      id,
      round,
    });
  }
  for (let waited = 0; waited < 300; waited++) {
    const { game } = await visitor.query<{ game: { review: { status: string } } }>(
      'query ($id: ID!) { game(id: $id) { review { status } } }',
      { id },
    );
    if (game.review.status === 'DONE') return;
    await sleep(1000);
  }
  throw new Error('The review was not done in five minutes');
}

const executablePath = execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'])
  .toString()
  .trim();
const server = await startTestServer({ database: 'embedded', webDir: resolve(process.env['WEB_DIR'] ?? 'dist/web') });
const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server'] });
try {
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model ?? '?'}, Chromium ${browser.version()}`);
  const player = await server.guest('Ada');
  const id = await playGame(player, { seatCount: 8, rounds: 32 });
  await review(player, id);
  const url = `${server.url}/games/${id}/`;
  console.log(`Script of the replay page, cold (budget ${BUDGET_KB} kB): ${await weighScripts(browser, url)}`);

  const views = {
    moves: '',
    'one seat': 'seat=3',
    cards: 'panel=cards',
    scores: 'panel=scores',
    review: 'panel=review',
  };
  const rows = [];
  for (const [label, search] of Object.entries(views)) {
    for (const stride of ['next', 'anywhere'] as const) {
      rows.push(await measureSeeks(browser, `${url}?${search}`, label, stride));
    }
  }
  console.log(
    `${SEEKS} seeks a row in 32 rounds of 8 seats. Each time is p50 and p95, in ms. The target is ${TARGET_MS}.`,
  );
  console.table(rows);
} finally {
  await browser.close();
  await server.close();
}
