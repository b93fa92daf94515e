import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** React alone would be many times this. */
const MOST_BYTES = 24_000;

/** For a script that takes a function here and there from the app's modules. What it does not call is left out. */
export const usedExportsOnly: Plugin = {
  name: 'used-exports-only',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === 'resolving' || kind === 'url-token') return undefined;
      const { errors, path: file } = await bundler.resolve(path, { kind, resolveDir, pluginData: 'resolving' });
      return { errors, path: file, sideEffects: /(?<!\.module)\.css$/.test(file) };
    });
  },
};

/** Writes apps/web/src/early-join into the export's game page, ahead of the style sheets that a script would wait for. */
export async function buildEarlyJoin(folder: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: ['apps/web/src/early-join/script.ts'],
    outdir: folder,
    write: false,
    bundle: true,
    minify: true,
    target: 'es2022',
    plugins: [usedExportsOnly],
  });
  const textOf = (extension: string) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  const tags = `<script>${textOf('.js')}</script><style>${textOf('.css')}</style>`;
  if (tags.length > MOST_BYTES)
    throw new Error(`The early join script has grown to ${tags.length} bytes. See what it imports.`);
  const file = join(folder, 'games', '_', 'index.html');
  const page = await readFile(file, 'utf8');
  const at = page.indexOf('<link rel="stylesheet"');
  if (at < 0) throw new Error(`${file} has no style sheet to put the early join script before.`);
  await writeFile(file, page.slice(0, at) + tags + page.slice(at));
}
