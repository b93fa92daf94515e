import type { Transaction } from '@papayoo/accounts';
import type { Job } from '@papayoo/store';
import { MINUTE_MS, type WebhooksBase } from './base';
import { createDeliveries } from './deliveries';
import { createMessages } from './messages';
import { createRegistry } from './registry';
import { sendingJob } from './sender';

export type Webhooks = ReturnType<typeof createWebhooks>;

/** Tells other servers of ended games, rulings and ended evenings, as Standard Webhooks describes. */
export function createWebhooks(base: WebhooksBase) {
  const deliveries = createDeliveries(base);
  const forgetting: Job = { name: 'old-deliveries', everyMs: 60 * MINUTE_MS, run: deliveries.forgetDeliveries };
  return {
    ...createRegistry(base),
    ...createMessages(base),
    ...deliveries,
    jobs: [sendingJob(base), forgetting],
    /** An address is its owner's words. */
    erase: (tx: Transaction, ownerId: string) => tx.webhook.deleteMany({ where: { ownerId } }),
  };
}
