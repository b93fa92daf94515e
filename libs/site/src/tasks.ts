import { patiently, saveBackup } from '@papayoo/store';
import { HOUR_MS, type SiteBase } from './base';
import { createTask, type Task } from './task';

/** Few people play then. A server that was off at that hour backs up when it starts. */
const BACKUP_HOUR = 4;

export function createBackupTask(base: SiteBase): Task {
  const { database, keyring, logger, now, settings } = base;
  const days = new Intl.DateTimeFormat('en', { timeZone: settings.timeZone });
  const dayOf = (at: number) => days.format(at - BACKUP_HOUR * HOUR_MS);
  const task = createTask(base, {
    name: 'backup',
    isDue: (doneAt) => settings.backups && (doneAt === null || dayOf(doneAt.getTime()) !== dayOf(now())),
    async work(asked, checkStopping) {
      const publicKeys = keyring.publicKeys.map(({ publicKey }) => publicKey);
      const kind = asked ? 'manual' : 'daily';
      const options = { dataDir: settings.dataDir, kind, at: now(), publicKeys, onProgress: checkStopping } as const;
      const file = await patiently(database, logger, (patient) => saveBackup(patient, options));
      logger.info({ file }, 'Backed up');
      await task.done();
    },
  });
  return task;
}

/** It verifies every game, which slows play on a small server, so an admin chooses when. `audited` notes its end. */
export function createAuditTask(base: SiteBase): Task {
  const { logger } = base;
  return createTask(base, {
    name: 'audit',
    isDue: () => false,
    async work(_asked, checkStopping) {
      for await (const summary of base.audit({ fault: checkStopping, progress: checkStopping }))
        logger.info({ summary }, 'Audited');
    },
  });
}
