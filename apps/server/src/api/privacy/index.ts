import { createPrivacy, type Privacy } from '@papayoo/privacy';
import { defineCapability } from '../../capability';
import { PrivacyResolver } from './privacy';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly privacy: Privacy;
  }
}

export const privacy = defineCapability({
  name: 'privacy',
  needs: ['site'],
  resolvers: [PrivacyResolver],
  tables: TABLES,
  limits: ['dataExports'],

  start: createPrivacy,
  hears: ({ noteVisit, forgetVisit }) => ({ visit: noteVisit, erasure: forgetVisit }),
  jobs: ({ jobs }) => jobs,
  close: ({ storeVisits }) => storeVisits().catch(() => undefined),

  restore: ({ countAfresh }) => countAfresh(),
});
