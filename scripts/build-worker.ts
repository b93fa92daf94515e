import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { build } from 'esbuild';

const WORKER = 'service-worker.js';
const NEEDED_OFFLINE = /\.(html|js|css|txt|svg|woff2|webmanifest)$/;

/**
 * Writes the service worker into an export, with the list of that export's files. Each has its hash, so a browser that
 * meets two releases behind one address keeps neither rather than a mixture.
 */
export async function buildWorker(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true }))
    .filter((name) => NEEDED_OFFLINE.test(name) && name !== WORKER)
    .sort();
  const files = await Promise.all(
    names.map(async (name) => {
      const hash = createHash('sha256').update(await readFile(join(folder, name)));
      const digest = hash.digest('base64');
      const url = `/${name.replaceAll(sep, '/')}`;
      // A revision changes the address that a file is kept under, and Chromium then compiles it anew at every visit.
      const revision = url.startsWith('/_next/static/') ? null : digest.slice(0, 12);
      return { url, revision, integrity: `sha256-${digest}` };
    }),
  );
  await build({
    entryPoints: ['apps/web/worker/service-worker.ts'],
    outfile: join(folder, WORKER),
    bundle: true,
    minify: true,
    target: 'es2022',
    define: { EXPORTED_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
  });
}
