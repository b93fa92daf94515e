import { hash } from 'node:crypto';
import type { Transaction } from '@papayoo/accounts';
import { idFrom } from '@papayoo/guard';
import { DAY_MS, KEPT_DAYS, type Topic } from './base';

export interface Message {
  readonly type: string;
  /** Tells it from the others of its type. Queued again, it is not sent again. */
  readonly key: string;
  /** When it happened. */
  readonly at: number;
  readonly data: object;
}

export const deliveryOf = (webhookId: string, { type, key, at, data }: Message, now: number) => ({
  id: `msg_${idFrom(hash('sha256', JSON.stringify([webhookId, type, key]), 'buffer'))}`,
  webhookId,
  type,
  body: JSON.stringify({ type, timestamp: new Date(at), data }),
  createdAt: new Date(now),
  dueAt: new Date(now),
});

/** Its delivery would have been forgotten by now, so it could not be told from a new one. */
export const isTooOld = (at: number, now: number): boolean => at <= now - KEPT_DAYS * DAY_MS;

/** Owes each of these to the webhooks that want the topic, and were there when it happened. It only writes rows. */
export async function queue(tx: Transaction, topic: Topic, messages: readonly Message[], now: number): Promise<void> {
  // The lock makes a removal wait, which would otherwise fail the caller's transaction.
  const webhooks = await tx.$queryRaw<{ id: string; createdAt: Date }[]>`
    SELECT id, created_at AS "createdAt" FROM webhooks WHERE ${topic} = ANY (topics) ORDER BY id FOR KEY SHARE`;
  const data = webhooks.flatMap(({ id, createdAt }) =>
    messages.filter(({ at }) => at >= createdAt.getTime()).map((message) => deliveryOf(id, message, now)),
  );
  if (data.length > 0) await tx.webhookDelivery.createMany({ data, skipDuplicates: true });
}
