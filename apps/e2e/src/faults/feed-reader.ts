import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ADMIN_TOKEN } from '@papayoo/testing';
import type { Ledger } from './ledger';

const EXAMPLE = fileURLToPath(new URL('../../../../examples/projection.js', import.meta.url));
/** For the last read, when nothing is being harmed. */
const CATCH_UP_MS = 120_000;

/** Runs the example that keeps a projection of `allEvents` in a file, as its user would. */
export function startFeedReader(urls: readonly string[], folder: string, ledger: Ledger) {
  const file = join(folder, 'projection.json');
  let starts = 0;

  function start(...args: string[]) {
    const url = urls[starts++ % urls.length] ?? '';
    const child = spawn(process.execPath, [EXAMPLE, url, file, ...args], {
      env: { PAPAYOO_TOKEN: ADMIN_TOKEN },
      stdio: ['ignore', 'ignore', 'pipe'],
      timeout: args.length === 0 ? CATCH_UP_MS : undefined,
    });
    let notes = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => (notes += text));
    const ended = once(child, 'close').then(([code, signal]: unknown[]) => {
      // It throws at a gap or a repeat. A disk that is really full is its own, too.
      const hasFailed = code !== 0 && signal !== 'SIGKILL' && !notes.includes('ENOSPC');
      // Starting afresh would also end with every event, so it must not pass unseen.
      if (hasFailed || notes.includes('Starting again')) ledger.surprises.push(`The feed's reader said: ${notes}`);
    });
    return { child, ended };
  }

  let running = start('--follow');
  async function kill(): Promise<void> {
    running.child.kill('SIGKILL');
    await running.ended;
  }

  return {
    kill,

    /** It goes on from its file, through the next server. */
    async restart(): Promise<void> {
      await kill();
      running = start('--follow');
    },

    /** Has it catch up, and enters what it then holds. */
    async finish(): Promise<void> {
      await kill();
      running = start();
      await running.ended;
      const saved = await readFile(file, 'utf8').catch(() => '{ "games": {} }');
      Object.assign(ledger.projection, (JSON.parse(saved) as { games: Ledger['projection'] }).games);
    },
  };
}
