import { createReadStream, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Settings } from '@papayoo/server';
import type { Database } from '@papayoo/store';
import { Command } from 'commander';
import { dataOption, withDatabase } from './database';
import { counted, progress } from './progress';

export function backupCommand(): Command {
  return new Command('backup')
    .description('Save the whole database to a file, while the server runs or not')
    .argument('<file>', 'the file to write, such as papayoo.backup, or - for standard output')
    .addOption(dataOption())
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, { force }: { force?: boolean }, command: Command) => {
      if (file === '-' && process.stdout.isTTY) {
        command.error('A backup is not text. Name a file, or redirect the output.', { exitCode: 2 });
      }
      if (file !== '-' && !force && existsSync(file)) throw new Error(`${file} exists. Add --force to replace it.`);
      if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}. Create it first.`);

      const { totalRows, writeBackup, writeBackupFile } = await import('@papayoo/store');
      const { header, lacking } = await withDatabase(
        command,
        async (database, settings) => {
          const { publicKeys, lacking } = await keysFor(database, settings, file);
          const options = { publicKeys, onProgress: progress('Backing up', 'row') };
          const writing =
            file === '-' ? writeBackup(database, process.stdout, options) : writeBackupFile(database, file, options);
          return { header: await writing, lacking };
        },
        // A backup taken just before an upgrade must not be the thing that upgrades.
        { unmigrated: true },
      );
      console.error(`Saved ${counted(totalRows(header), 'row')} of ${counted(header.tables.length, 'table')}.`);
      console.error('Keep it private: it holds password hashes and the cards of games in progress.');
      console.error('The signing key is not in it. Keep a copy of keys/signing.key, or of PAPAYOO_SIGNING_KEY, apart.');
      // The rows are worth having anyway. The exit code is for a scheduled backup, whose words nobody reads.
      if (lacking) throw new Error(`The backup was written, but lacks a public key. ${lacking}`);
    });
}

async function keysFor(database: Database, settings: Settings, file: string) {
  const { describeUnknownKeys, knownPublicKeys } = await import('@papayoo/keys');
  const { keyIdOf } = await import('@papayoo/proof');
  const { readBackup, sealingKeyIds } = await import('@papayoo/store');
  const [known, sealedBy] = [
    await knownPublicKeys(settings),
    (await sealingKeyIds(database)).filter((id) => !settings.lostKeys.includes(id)),
  ];
  // The backup that is being replaced may be the last to hold a key.
  const input = file !== '-' && existsSync(file) ? createReadStream(file) : null;
  const replaced = input && (await readBackup(input).catch(() => null));
  // Windows replaces no file that is open.
  input?.destroy();
  const inherited = replaced?.header.publicKeys.filter((key) => sealedBy.includes(keyIdOf(key))) ?? [];
  const publicKeys = [...new Set([...known, ...inherited])];
  return { publicKeys, lacking: describeUnknownKeys(sealedBy, publicKeys, settings.dataDir) };
}
