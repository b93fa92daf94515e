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
  needs: ['moderation', 'tournaments', 'site'],
  resolvers: [WebhookResolver],
  tables: TABLES,
  limits: ['webhooks'],

  start: createWebhooks,
  hears: ({ follower, erase }) => ({ results: [follower], erasure: erase }),
  connect({ hearDecision, hearEvening }, { moderation, tournaments }) {
    moderation.onDecision(hearDecision);
    tournaments.onEnd(hearEvening);
  },
  jobs: ({ jobs }) => jobs,
});
