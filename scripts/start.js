import { build, install } from './workspace.js';

// A killed npm can pass on no signal, and must not leave a server behind.
const parent = process.ppid;
const orphanWatch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(orphanWatch);
  process.kill(process.pid, 'SIGTERM');
}, 200).unref();

await install();
await build();
process.argv.splice(2, 0, 'serve');
await import('../bin/papayoo.js');
