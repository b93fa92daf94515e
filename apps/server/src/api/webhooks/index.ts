import { createWebhooks, type Webhooks } from '@papayoo/webhooks';
import { defineCapability } from '../../capability';
import { TABLES } from './tables';
import { WebhookResolver } from './webhooks';

declare module '../../capability' {
  interface CapabilityServices {
    readonly webhooks: Webhooks;
  }
}

export const webhooks = defineCapability({
  name: 'webhooks',
  needs: ['tournaments', 'site'],
  resolvers: [WebhookResolver],
  tables: TABLES,
  limits: ['webhooks'],

  start: createWebhooks,
  hears: ({ follower, hearDecision, erase }) => ({ results: [follower], decision: hearDecision, erasure: erase }),
  connect: ({ hearEvening }, { tournaments }) => tournaments.onEnd(hearEvening),
  jobs: ({ jobs }) => jobs,
});
