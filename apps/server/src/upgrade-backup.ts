import { type Logger, REAL_WORLD } from '@papayoo/guard';
import { knownPublicKeys } from '@papayoo/keys';
import { backupsFolder, causeOf, type DatabaseOptions, saveBackup, StoreProblem } from '@papayoo/store';
import type { Settings } from './settings';

/** The way back from an upgrade, for a server and for any command that migrates. */
export function backUpBeforeMigrating(settings: Settings, logger: Logger): DatabaseOptions['beforeMigrating'] {
  if (!settings.backups) return undefined;
  const { dataDir } = settings;
  return async (database, before) => {
    const publicKeys = await knownPublicKeys(settings);
    try {
      const file = await saveBackup(database, { dataDir, kind: 'upgrade', before, at: REAL_WORLD.now(), publicKeys });
      logger.info({ file }, 'Backed up before migrating');
    } catch (error) {
      throw new StoreProblem(
        `The database must be migrated, and could not first be backed up into ${backupsFolder(dataDir)}: ${causeOf(error)}. Nothing was changed. ` +
          'Make room in that folder and let this user write to it, or take a backup yourself and start once with PAPAYOO_BACKUPS=off.',
        { cause: error },
      );
    }
  };
}
