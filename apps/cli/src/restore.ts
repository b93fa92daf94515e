import { existsSync } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { REAL_WORLD } from '@papayoo/guard';
import type { Settings } from '@papayoo/server';
import type { Database } from '@papayoo/store';
import { Command, Option } from 'commander';
import { dataOption, withDatabase } from './database';
import { counted, progress } from './progress';

interface Flags {
  readonly unfinished: 'abandon' | 'keep';
  readonly check?: boolean;
}

export function restoreCommand(): Command {
  const unfinished = new Option(
    '--unfinished <choice>',
    'keep games and open sets only if nobody has played since the backup',
  );
  return new Command('restore')
    .description('Fill an empty database, embedded or PostgreSQL, from a backup')
    .argument('<file>', 'what "papayoo backup" wrote, or - for standard input')
    .addOption(dataOption())
    .addOption(unfinished.choices(['abandon', 'keep']).default('abandon'))
    .option('--check', 'only read the backup through, to see that it is whole')
    .action(restore);
}

async function restore(file: string, flags: Flags, command: Command): Promise<void> {
  const { checkBackup, readBackup, restoreBackup, totalRows } = await import('@papayoo/store');
  const backup = await readBackup(file === '-' ? process.stdin : await openFile(file));
  const { createdAt, publicKeys } = backup.header;
  const rows = totalRows(backup.header);
  if (flags.check) {
    await checkBackup(backup, rows);
    console.log(`The backup is whole: ${counted(rows, 'row')}, as of ${createdAt}.`);
    const { keyIdOf } = await import('@papayoo/proof');
    for (const key of publicKeys) console.log(`Public key ${keyIdOf(key)}: ${key}`);
    return;
  }

  await withDatabase(
    command,
    async (database, settings) => {
      const keep = flags.unfinished === 'keep';
      await restoreBackup(database, backup, {
        onProgress: progress('Restoring', 'row'),
        playedOnUntil: keep ? undefined : REAL_WORLD.now(),
        beforeCommit: () => rememberKeys(settings, publicKeys),
      });
      console.log(`Restored ${counted(rows, 'row')}, as of ${createdAt}.`);
      console.error(
        'Receipts newer than that will fail to verify: their moves are not in this database. Tell your players.',
      );
      await explainKeys(database, settings);

      const unfinished = counted(await database.prisma.game.count({ where: { endedAt: null } }), 'unfinished game');
      console.log(keep ? `Kept ${unfinished}.` : `The backup has ${unfinished}.`);
      if (!keep) console.error(ABANDONING);
    },
    { create: true, unmigrated: true, alone: true },
  );
}

async function openFile(file: string): Promise<AsyncIterable<Buffer>> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  const handle = await open(file);
  if (!(await handle.stat()).isDirectory()) return handle.createReadStream();
  await handle.close();
  throw new Error(`${file} is a folder. Give the file that "papayoo backup" wrote.`);
}

/** With these in its folder, the server lists the keys that signed the restored games, whichever key it signs with. */
async function rememberKeys({ dataDir }: Settings, publicKeys: readonly string[]): Promise<void> {
  const { keyIdOf } = await import('@papayoo/proof');
  const folder = join(dataDir, 'keys');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const key of publicKeys) await writeFile(join(folder, `${keyIdOf(key)}.pub`), `${key}\n`);
}

async function explainKeys(database: Database, settings: Settings): Promise<void> {
  const { describeUnknownKeys, knownPublicKeys } = await import('@papayoo/keys');
  const { sealingKeyIds } = await import('@papayoo/store');
  const dataDir = resolve(settings.dataDir);
  const unknown = describeUnknownKeys(await sealingKeyIds(database), await knownPublicKeys(settings), dataDir);
  console.error(unknown ?? `The public keys are in ${join(dataDir, 'keys')}. Start the server with --data ${dataDir}.`);
  if (!settings.signingKey && !existsSync(join(dataDir, 'keys', 'signing.key'))) {
    console.error('The server will sign with a new key, unless you copy the old keys/signing.key into that folder.');
  }
}

const ABANDONING = [
  'Players may have seen the coming deals since the backup was taken. So the server, when it starts, will abandon the',
  'unfinished games, and close the open daily deals and challenges. If nobody has played since, as in a move to another',
  'database, restore again into an empty one with --unfinished keep, which loses nothing.',
].join(' ');
