import { Command } from 'commander';
import { dataOption, withDatabase } from './database';

export function adminLinkCommand(): Command {
  return new Command('admin-link')
    .description('Print a new one-time link to become admin, while the server runs or not')
    .addOption(dataOption())
    .option('--port <number>', "the server's port, for the link (default: 4000, or that of PAPAYOO_PUBLIC_URL)")
    .action((_flags: unknown, command: Command) =>
      withDatabase(command, async (database, { publicUrl, port }) => {
        const { makeAdminLink } = await import('@papayoo/moderation');
        const { linkPath } = await import('@papayoo/accounts');
        const { code, expiresAt } = await makeAdminLink(database);
        console.error(`This link works once, until ${expiresAt.toISOString()}. Earlier admin links no longer work.`);
        console.log(`${publicUrl ?? `http://127.0.0.1:${port}`}${linkPath(code)}`);
      }),
    );
}
