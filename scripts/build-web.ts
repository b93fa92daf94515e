import { execFileSync } from 'node:child_process';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildEarlyJoin } from './build-early-join';
import { buildEmbed } from './build-embed';
import { CHUNKS } from './name-chunks';
import { precompress } from './precompress';
import { sealWeb } from './seal-web';

/** With this hint, Chromium compiles a script on another thread as it arrives, and not while it draws the page. */
async function askForEarlyCompiling(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (name.endsWith('.js')) await writeFile(path, `//# allFunctionsCalledOnLoad\n${await readFile(path, 'utf8')}`);
  }
}

// Given a folder, it builds there and leaves the scripts as Next wrote them: an earlier release, for the test of an update.
const [, , target = 'dist/web'] = process.argv;
const isRelease = target === 'dist/web';

const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
execFileSync(process.execPath, [next, 'build', 'apps/web'], {
  stdio: 'inherit',
  env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
});
await rm(target, { recursive: true, force: true });
await cp('apps/web/out', target, { recursive: true });
if (isRelease) await askForEarlyCompiling(join(target, CHUNKS));
await buildEarlyJoin(target);
await sealWeb(target);
// After the seal, so that the service worker does not fetch what only other sites use.
await buildEmbed(target);
if (isRelease) await precompress(target);
