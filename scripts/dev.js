import { watch } from 'node:fs';
import { join } from 'node:path';
import { install, node, nx, root, step, stopChildren, tool } from './workspace.js';

const apiPort = process.env.PAPAYOO_PORT || '4000';
const webPort = process.env.PORT || '3000';
const tsx = (args, options) => node([tool('tsx'), ...args], options);

/** Runs `work` once a burst of saves is over, and never twice at a time. */
function onSave(folder, pattern, work) {
  let timer;
  let running = Promise.resolve();
  watch(join(root, folder), { recursive: true }, (_change, file) => {
    if (!pattern.test(file ?? '')) return;
    clearTimeout(timer);
    timer = setTimeout(() => (running = running.then(work)), 200);
  });
}

await install();
await step('Generating code', (options) => nx(['run-many', '-t', 'generate'], options));
await step('Building the explorer', (options) => nx(['run', 'server:build'], options));

const codegen = () => tsx(['scripts/codegen.ts']);
onSave('apps/web/src', /\.graphql$/, codegen);
onSave('apps/server/src/api', /\.ts$/, () => tsx(['scripts/schema.ts']).then(codegen));
onSave('prisma', /\.prisma$/, () => nx(['run', 'store:generate']));

const web = `http://localhost:${webPort}`;
const servers = [
  tsx(['watch', '--clear-screen=false', 'apps/cli/src/main.ts', 'serve', ...process.argv.slice(2)], {
    env: { PAPAYOO_PUBLIC_URL: web, PAPAYOO_ALLOWED_ORIGINS: `${web},http://127.0.0.1:${webPort}` },
  }),
  node([tool('next'), 'dev', 'apps/web', '--hostname', '127.0.0.1', '--port', webPort], {
    env: { NEXT_PUBLIC_API_URL: `http://127.0.0.1:${apiPort}` },
  }),
];
console.error(`Open ${web}. The server and the pages reload when you save.`);

const code = await Promise.race(servers);
stopChildren();
await Promise.all(servers);
process.exit(code);
