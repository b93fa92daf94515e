import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { usedExportsOnly } from './build-early-join';

/** The code that reads a token, or talks to the API. The folder's index only passes on what others export. */
const SESSION_CODE = /apps\/web\/src\/api\/(?!index\.ts)|libs\/client\/src\/(http|socket|connection)/;

/** Writes the viewer for other sites into an export: the studio's own replay, with nothing else of the app. */
export async function buildEmbed(folder: string): Promise<void> {
  const outdir = join(folder, 'embed');
  await rm(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: { viewer: 'apps/web/src/embed/script.tsx' },
    entryNames: '[name]-[hash]',
    outdir,
    bundle: true,
    minify: true,
    metafile: true,
    target: 'es2022',
    // A file that a plugin resolves is compiled without its tsconfig.
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [usedExportsOnly],
    logLevel: 'warning',
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const stray = inputs.find(([path, { bytesInOutput }]) => bytesInOutput > 0 && SESSION_CODE.test(path));
  if (stray) throw new Error(`The viewer for other sites must have no session, but it has come to use ${stray[0]}.`);

  const pathOf = (extension: string) =>
    `/embed/${basename(Object.keys(metafile.outputs).find((path) => path.endsWith(extension)) ?? '')}`;
  const head = [
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="robots" content="noindex"><title>Papayoo</title><link rel="icon" href="data:,">',
    `<link rel="stylesheet" href="${pathOf('.css')}"><script defer src="${pathOf('.js')}"></script>`,
  ];
  const page = `<!doctype html><html lang="en"><head>${head.join('')}</head><body><main></main></body></html>`;
  await writeFile(join(outdir, 'index.html'), page);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildEmbed(process.argv[2] ?? 'dist/web');
