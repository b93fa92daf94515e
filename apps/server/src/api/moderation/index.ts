import { createModeration, type Moderation, recordAdminLink } from '@papayoo/moderation';
import { defineCapability } from '../../capability';
import { AdminResolver } from './admin';
import { AuditResolver } from './audit';
import { CaseCommandResolver } from './case-commands';
import { CaseListResolver } from './case-lists';
import { casesAsAParty } from './export';
import { ReportResolver } from './reports';
import { StaffLogResolver } from './staff-log';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly moderation: Moderation;
  }
}

export const moderation = defineCapability({
  name: 'moderation',
  resolvers: [CaseListResolver, CaseCommandResolver, ReportResolver, AuditResolver, AdminResolver, StaffLogResolver],
  tables: TABLES,
  limits: ['openDisputes', 'wordsInCase', 'reporters', 'caseText', 'caseMessages', 'audits'],

  start: createModeration,
  hears: (service) => ({
    erasure: service.eraseWords,
    suspension: service.releaseLostClaims,
    becameAdmin: service.recordNewAdmin,
  }),
  answers: ({ oversee, rulingOn, heldGames }) => ({ oversight: oversee, rulings: rulingOn, heldGames }),
  adminLinkMade: recordAdminLink,
  jobs: ({ jobs }) => jobs,
  demo: ({ openDemoDispute }) => openDemoDispute(),

  export: async (service, caller) => ({ cases_as_a_party: await casesAsAParty(service, caller) }),
  rebuild: async ({ rebuild }) => ({ case: await rebuild() }),
  audit: ({ auditCases }, { fault }) => auditCases(fault).then(() => null),
});
