import { REAL_WORLD } from '@papayoo/guard';
import type { Settings } from '@papayoo/server';
import { Command } from 'commander';
import { dataOption, withDatabase } from './database';

async function addressOf({ publicUrl, port, dataDir }: Settings, portWasGiven: boolean): Promise<string> {
  const { lastAddress } = await import('@papayoo/server');
  const known = publicUrl ?? (portWasGiven ? `http://127.0.0.1:${port}` : await lastAddress(dataDir));
  if (known !== null) return known;
  console.error(`No server has used ${dataDir}, so the address is a guess. Give the server's --data, or its --port.`);
  return `http://127.0.0.1:${port}`;
}

export function adminLinkCommand(): Command {
  return new Command('admin-link')
    .description('Print a new one-time link to become admin, while the server runs or not')
    .addOption(dataOption())
    .option('--port <number>', "the server's port, for the link (default: where the server last ran)")
    .action((flags: { port?: string }, command: Command) =>
      withDatabase(command, async (database, settings) => {
        const { makeAdminLink } = await import('@papayoo/server');
        const { linkPath } = await import('@papayoo/accounts');
        const { code, expiresAt } = await makeAdminLink(database, REAL_WORLD);
        console.error(`This link works once, until ${expiresAt.toISOString()}. Earlier admin links no longer work.`);
        console.log(`${await addressOf(settings, flags.port !== undefined)}${linkPath(code)}`);
      }),
    );
}
