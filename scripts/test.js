import { build, install, node, tool } from './workspace.js';

await install();
// The browser and command-line tests run the built product.
await build();
process.exitCode = await node([tool('vitest'), 'run', ...process.argv.slice(2)]);
