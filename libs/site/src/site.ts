import type { Caller } from '@papayoo/accounts';
import { createAdminLog } from './admin-log';
import type { SiteBase } from './base';
import { createDownloads } from './downloads';
import { firstRunOf } from './first-run';
import { createSignUp } from './sign-up';
import { readStatus } from './status';
import { createAuditTask, createBackupTask } from './tasks';
import { createTexts } from './texts';

export type Site = ReturnType<typeof createSite>;

/** What an admin needs to run the site. It checks no role: its callers do. */
export function createSite(base: SiteBase) {
  const { prisma } = base.database;
  const log = createAdminLog(base);
  const { texts, changeTexts } = createTexts(base, log);
  const [backupTask, auditTask] = [createBackupTask(base), createAuditTask(base)];
  return {
    ...createSignUp(base, log),
    ...createDownloads(base, log),
    texts,
    changeTexts,
    log,
    backupTask,
    auditTask,
    status: () => readStatus(base, backupTask, auditTask),
    firstRun: async (admin: Caller) => firstRunOf(base, log, admin, await texts()),

    /** A restored backup speaks of another folder's files, so the first server backs up afresh. */
    async forgetTasks(): Promise<void> {
      await prisma.$transaction([prisma.siteTask.deleteMany(), prisma.siteDownload.deleteMany()]);
    },
  };
}
