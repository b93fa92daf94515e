import { join } from 'node:path';
import { build, install, npm, root } from './workspace.js';

const bench = join(root, 'bench');

await install();
await build();
await install(bench);
process.exitCode = await npm(['start', '--silent', '--', ...process.argv.slice(2)], { cwd: bench });
