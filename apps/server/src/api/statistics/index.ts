import { createStatistics, type Statistics } from '@papayoo/statistics';
import { defineCapability } from '../../capability';
import { ProfileResolver } from './profile';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly statistics: Statistics;
  }
}

export const statistics = defineCapability({
  name: 'statistics',
  resolvers: [ProfileResolver],
  tables: TABLES,

  start: ({ database, results }) => createStatistics(database, results),
  hears: ({ follower }) => ({ results: [follower] }),

  rebuild: async ({ rebuild }) => {
    await rebuild();
    return {};
  },
  audit: async ({ miscounted }, report) => {
    for (const id of await miscounted()) report.fault(id, "this player's totals are not the sums of their games");
    return null;
  },
});
