import { copyFile, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { buildEmptyCluster } from './empty-cluster';

const outdir = 'dist/cli';

await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['apps/cli/src/main.ts'],
  outdir,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(manifest.dependencies),
  metafile: true,
  logLevel: 'warning',
});

const strays = Object.keys(metafile.inputs).filter((path) => path.includes('node_modules/'));
if (strays.length > 0) throw new Error(`${strays[0] ?? ''} was bundled. List its package under "dependencies".`);

// Beside every chunk, which is where the bots look for it. As CommonJS the search takes a third less time than as a module.
await build({
  stdin: { contents: "module.exports = require('./libs/bots/src/worker').default;", resolveDir: '.' },
  outfile: `${outdir}/worker.cjs`,
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
});

await copyFile('apps/server/src/sharing/picture-worker.js', `${outdir}/picture-worker.js`);
await buildEmptyCluster();
