import { rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { precompress } from './precompress';

const outdir = 'dist/explorer';

/** Bundles one entry point, and gives the address that the server has for its output of each kind. */
async function bundle(name: string, entry: string, options: BuildOptions = {}) {
  const { metafile } = await build({
    ...options,
    entryPoints: { [name]: entry },
    entryNames: '[name]-[hash]',
    outdir,
    publicPath: '/explorer',
    bundle: true,
    minify: true,
    metafile: true,
    loader: { '.ttf': 'file' },
    logLevel: 'error',
  });
  const files = Object.keys(metafile.outputs).map((path) => basename(path));
  return (kind: string) =>
    `/explorer/${files.find((file) => file.startsWith(`${name}-`) && file.endsWith(kind)) ?? ''}`;
}

await rm(outdir, { recursive: true, force: true });

const worker = async (name: string, entry: string) => (await bundle(`${name}.worker`, entry))('.js');
const workers = {
  editor: await worker('editor', 'monaco-editor/editor/editor.worker.js'),
  json: await worker('json', 'monaco-editor/languages/features/json/json.worker.js'),
  graphql: await worker('graphql', 'monaco-graphql/esm/graphql.worker.js'),
};

const page = await bundle('explorer', 'apps/server/explorer/explorer.tsx', {
  format: 'esm',
  define: { WORKERS: JSON.stringify(workers) },
});

await writeFile(
  `${outdir}/index.html`,
  `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Papayoo API explorer</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="${page('.css')}" />
    <script type="module" src="${page('.js')}"></script>
  </head>
  <body style="margin: 0">
    <main id="explorer" style="height: 100dvh"></main>
    <noscript>The explorer needs JavaScript. Programs send GraphQL to /graphql.</noscript>
  </body>
</html>
`,
);
await precompress(outdir);
