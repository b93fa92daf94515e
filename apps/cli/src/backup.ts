import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import type { Settings } from '@papayoo/server';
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

      const { totalRows, writeBackup } = await import('@papayoo/store');
      const header = await withDatabase(
        command,
        async (database, settings) => {
          const options = { publicKeys: await publicKeysOf(settings), onProgress: progress('Backing up', 'row') };
          const write = (output: Writable) => writeBackup(database, output, options);
          return file === '-' ? write(process.stdout) : writeWhole(file, write);
        },
        // A backup taken just before an upgrade must not be the thing that upgrades.
        { unmigrated: true },
      );
      console.error(`Saved ${counted(totalRows(header), 'row')} of ${counted(header.tables.length, 'table')}.`);
      console.error('Keep it private: it holds password hashes and the cards of games in progress.');
      console.error('The signing key is not in it. Keep a copy of keys/signing.key, or of PAPAYOO_SIGNING_KEY, apart.');
    });
}

async function publicKeysOf({ dataDir, signingKey, retiredKeys }: Settings): Promise<string[]> {
  // Opening a keyring where there is none would make a key that has signed nothing.
  if (!signingKey && !existsSync(join(dataDir, 'keys', 'signing.key'))) {
    console.error(
      `No signing key is in ${dataDir}, so the backup cannot name the keys that signed its games. Give the server's --data.`,
    );
    return retiredKeys;
  }
  const { openKeyring } = await import('@papayoo/keys');
  return (await openKeyring({ dataDir, signingKey, retiredKeys })).publicKeys.map(({ publicKey }) => publicKey);
}

/** The file gets its name only once it is whole and on the disk, so a failed backup never replaces a good one. */
async function writeWhole<Result>(file: string, write: (output: Writable) => Promise<Result>): Promise<Result> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.part`;
  const handle = await open(draft, 'wx', 0o600);
  try {
    const result = await write(handle.createWriteStream());
    const written = await open(draft, 'r+');
    await written.sync().finally(() => written.close());
    await rename(draft, file);
    return result;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}
