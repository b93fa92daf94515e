import { createModeration, type Moderation, recordAdminLink } from '@papayoo/moderation';
import { defineCapability } from '../../capability';
import { AdminResolver } from './admin';
import { AuditResolver } from './audit';
import { CaseCommandResolver } from './case-commands';
import { CaseListResolver } from './case-lists';
import { ReportResolver } from './reports';
import { StaffLogResolver } from './staff-log';

declare module '../../capability' {
  interface CapabilityServices {
    readonly moderation: Moderation;
  }
}

export const moderation = defineCapability({
  name: 'moderation',
  resolvers: [CaseListResolver, CaseCommandResolver, ReportResolver, AuditResolver, AdminResolver, StaffLogResolver],
  tables: {
    case_events: 'LOG',
    staff_log: 'LOG',
    cases: 'READ_MODEL',
    case_players: 'READ_MODEL',
    case_words: 'SIDE',
    reported_names: 'SIDE',
    former_names: 'SIDE',
    case_bookmarks: 'SIDE',
    suspension_words: 'SIDE',
  },
  limits: ['openDisputes', 'wordsInCase', 'reporters', 'caseText', 'caseMessages', 'audits'],

  start: createModeration,
  hears: (service) => ({
    erasure: service.eraseWords,
    suspension: service.releaseLostClaims,
    becameAdmin: service.recordNewAdmin,
  }),
  answers: ({ oversee, rulingOn }) => ({ oversight: oversee, rulings: rulingOn }),
  adminLinkMade: recordAdminLink,
  jobs: ({ jobs }) => jobs,
  demo: ({ openDemoDispute }) => openDemoDispute(),

  rebuild: async ({ rebuild }) => ({ case: await rebuild() }),
  audit: ({ auditCases }, { fault }) => auditCases(fault).then(() => null),
});
