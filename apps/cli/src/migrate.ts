import { Command } from 'commander';
import { dataOption, withDatabase } from './database';

export function migrateCommand(): Command {
  return new Command('migrate')
    .description("Bring the database's schema up to date, for a server whose own role may not")
    .option('--grant <role>', 'let this PostgreSQL role run the server, but never change a stored event')
    .addOption(dataOption())
    .action(async ({ grant }: { grant?: string }, command: Command) => {
      const { grantServerRole } = await import('@papayoo/store');
      if (grant !== undefined && !process.env['DATABASE_URL']) {
        command.error("--grant is for PostgreSQL. Set DATABASE_URL to the owner's address.", { exitCode: 2 });
      }
      await withDatabase(command, async (database) => {
        console.log('The database is up to date.');
        if (grant === undefined) return;
        const logs = await grantServerRole(database, grant);
        console.log(`${grant} may run the server. It can only read and add to ${logs.join(', ')}.`);
      });
    });
}
