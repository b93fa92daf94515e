import { createDealSets, type DealSets } from '@papayoo/deal-sets';
import { defineCapability } from '../../capability';
import { DealSetCommandResolver } from './commands';
import { DealSetResolver } from './deal-set';
import { DailyMonthResolver } from './month';
import { previewSet } from './preview';
import { DealSetSignalResolver } from './signals';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly dealSets: DealSets;
  }
}

export const dealSets = defineCapability({
  name: 'dealSets',
  resolvers: [DealSetResolver, DealSetCommandResolver, DailyMonthResolver, DealSetSignalResolver],
  tables: TABLES,
  limits: ['dealsInChallenge', 'challengeHours'],

  start: createDealSets,
  hears: ({ follower }) => ({ results: [follower] }),
  answers: (sets) => ({ dealSources: sets.dealSources, previews: { deals: previewSet(sets) } }),
  jobs: ({ calendar }) => [calendar],
  demo: ({ addDemoEntrants }) => addDemoEntrants(),

  restore: ({ closeOpenedBy }, restoredAt) => closeOpenedBy(restoredAt),
  rebuild: async ({ rebuild }) => ({ 'deal set': await rebuild() }),
  async audit({ audit }, { fault }) {
    const count = await audit(fault);
    return count === 0 ? null : `Deal sets checked, with their secrets and entries: ${count}.`;
  },
});
