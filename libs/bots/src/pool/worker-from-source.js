// A thread inherits no TypeScript loader from tsx or vitest, so it bundles itself as scripts/build-cli.ts does.
import { createRequire } from 'node:module';
import { fileURLToPath, URL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../worker.ts', import.meta.url))],
  bundle: true,
  platform: 'node',
  write: false,
});
const module = { exports: {} };
compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(import.meta.url));

export default module.exports.default;
