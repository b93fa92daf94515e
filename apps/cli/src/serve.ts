import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { dataOption, settingsOf } from './settings';

/** A terminal's Ctrl-C arrives twice under npm: once from the terminal, and once passed on. */
const ECHO_MS = 1000;

export function serveCommand(): Command {
  return new Command('serve')
    .description('Serve the API and the web app on one port')
    .option('--port <n>', 'the port to listen on, or 0 for any free one (default: 4000)')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in (default: 127.0.0.1)')
    .addOption(dataOption())
    .option('--no-demo', 'do not have bots play demo games on an empty embedded database')
    .action(async (_flags: unknown, command: Command) => {
      const settings = await settingsOf(command);
      tuneHeap();
      const { serve } = await import('@papayoo/server');
      // Listening first means that a signal sent as soon as the URL is printed still drains.
      const stopped = stopSignal();
      const server = await serve(settings);
      await stopped;
      await server.close();
    });
}

function tuneHeap(): void {
  // V8 takes a few of the drivers' objects for long-lived, and they then drag each statement's values into the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Where memory is plentiful, it lets the heap grow to four times what is live. An operator's own cap comes first.
  const flags = `${process.execArgv.join(' ')} ${process.env['NODE_OPTIONS'] ?? ''}`;
  if (!/max.old.space.size|heap.growing/.test(flags)) setFlagsFromString('--heap-growing-percent=160');
}

/** Resolves at the first signal. A later one ends the process without waiting. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let first: number | undefined;
    const onSignal = () => {
      first ??= performance.now();
      if (performance.now() - first > ECHO_MS) process.exit(1);
      resolve();
    };
    process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
  });
}
