import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { IS_LONG_RUN, spawnServer } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';

/** Nothing of the server's is among them, so the exports cannot be loading it. */
const NEEDED = [
  '@exodus/bytes',
  '@noble/curves',
  '@noble/hashes',
  'canonicalize',
  'graphql-ws',
  'jsonc-parser',
  'p-limit',
  'ws',
  'zod',
];

let folder;
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: folder, env: {} });

// `npm run check:package` does the same from a real tarball, which needs the registry.
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'papayoo-library-'));
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await cp('examples/bot.js', join(folder, 'bot.js'));
  for (const path of ['package.json', 'dist/library'])
    await cp(path, join(folder, 'node_modules/papayoo', path), { recursive: true });
  for (const path of NEEDED.map((name) => join('node_modules', name))) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await symlink(resolve(path), join(folder, path), 'junction');
  }
});
afterAll(() => rm(folder, { recursive: true }));

it('exports these names, which are promised', async () => {
  const script = `for (const name of ['client', 'engine', 'record', 'proof']) console.log(...Object.keys(await import('papayoo/' + name)))`;
  expect((await node('--input-type=module', '--eval', script)).stdout.trim().split('\n')).toEqual([
    'ApiError connect',
    'deckFor evolve fold legalCards parseCard playableCards pointsOf rankOf sortCards suitOf trickPoints waitingFor winningPlay',
    'makeRecord parseRecord roundFactsOf',
    'verifyEvidence',
  ]);
});

it('has types that accept a bot and refuse a wrong one', async () => {
  const lines = [
    "import type { Bot } from 'papayoo/client';",
    "import { rankOf } from 'papayoo/engine';",
    "export { parseRecord } from 'papayoo/record';",
    "export { verifyEvidence } from 'papayoo/proof';",
    'export const good: Bot = { pass: (turn) => turn.hand, play: (turn) => turn.legalCards[0] };',
    'export const bad: Bot = { ...good, play: (turn) => rankOf(turn.legalCards[0]) };',
  ];
  await writeFile(join(folder, 'typed.ts'), lines.join('\n'));
  const tsc = resolve('node_modules/typescript/lib/tsc.js');
  const { stdout } = await node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts').catch(
    (error) => error,
  );
  expect(stdout.match(/^\S.*?error/gm)).toEqual([expect.stringMatching(/^typed\.ts\(6,/)]);
});

const GAMES = IS_LONG_RUN ? 50 : 12;

// These tables have no clock, so one missed turn would keep a game from ever ending.
it(`runs the guide’s bot through ${GAMES} games at once and a killed server`, async () => {
  const server = await spawnServer({ env: { PAPAYOO_RATE_LIMIT: 'on' } });
  onTestFinished(() => server.close());
  const count = async (status) =>
    (await server.anonymous.query(`{ games(first: 100, filter: { status: [${status}] }) { nodes { id } } }`)).games
      .nodes.length;
  const bot = node('bot.js', server.url, String(GAMES));
  onTestFinished(() => bot.child.kill());

  await vi.waitFor(async () => expect(await count('RUNNING, FINISHED')).toBe(GAMES), {
    timeout: 120_000,
    interval: 100,
  });
  await server.stop('SIGKILL');
  expect(bot.child.exitCode).toBeNull();
  await server.restart();

  const { stdout, stderr } = await bot;
  expect([new Set(stdout.trim().split('\n')).size, stderr]).toEqual([GAMES, '']);
  expect(await count('FINISHED')).toBe(GAMES);
}, 300_000);

it.each([
  ['programs', 'bot.js'],
  ['programs', 'bot.py'],
  ['open-data', 'papayoo-holder.py'],
])('docs/%s.md shows examples/%s as it is', async (page, example) => {
  expect(await readFile(`docs/${page}.md`, 'utf8')).toContain(await readFile(`examples/${example}`, 'utf8'));
});
