/**
 * Runs a benchmark of this folder bundled, as the server's threads run the search. Under tsx it takes half as long again.
 * Usage: npx tsx libs/bots/bench/bundled.ts NAME [ARGUMENTS]
 */
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const [name = 'strength'] = process.argv.splice(2, 1);
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL(`./${name}.ts`, import.meta.url))],
  bundle: true,
  platform: 'node',
  write: false,
});
Reflect.apply(compileFunction(outputFiles[0]?.text ?? '', ['require']), undefined, [createRequire(import.meta.url)]);
