import { createSite, type Site } from '@papayoo/site';
import { defineCapability } from '../../capability';
import { BackupResolver } from './backups';
import { SiteLogResolver } from './log';
import { SignUpResolver } from './sign-up';
import { StatusResolver } from './status';
import { TABLES } from './tables';
import { SiteResolver } from './texts';

declare module '../../capability' {
  interface CapabilityServices {
    readonly site: Site;
  }
}

export const site = defineCapability({
  name: 'site',
  resolvers: [SiteResolver, SignUpResolver, StatusResolver, BackupResolver, SiteLogResolver],
  tables: TABLES,
  limits: ['siteLine', 'sitePage'],

  start: createSite,
  hears: ({ auditTask }) => ({ audited: auditTask.done }),
  answers: ({ spendTicket }) => ({ download: spendTicket }),
  jobs: ({ backupTask, auditTask }) => [backupTask.job, auditTask.job],

  restore: ({ forgetTasks }) => forgetTasks(),
  async audit({ log }, { fault }) {
    const days = await log.audit(fault);
    return days === 0 ? null : `Days of the site's log checked: ${days}.`;
  },
});
