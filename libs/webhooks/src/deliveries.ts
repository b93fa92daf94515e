import type { Failure } from '@papayoo/delivery';
import { badInput, checkPageSize } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { DAY_MS, KEPT_DAYS, type WebhooksBase } from './base';

export type DeliveryStatus = 'PENDING' | 'DELIVERED' | 'FAILED';

/** A storage contract. It has a status and a text, or else a failure. */
export type KeptAnswer = Readonly<{ at: number; status: number | null; failure: Failure | null; text: string | null }>;

// Only the sender writes the column.
export const answersOf = ({ answers }: Row.WebhookDelivery): KeptAnswer[] => answers as KeptAnswer[];

export interface DeliveryQuery {
  readonly status: DeliveryStatus | null;
  readonly first: number;
  readonly after: string | null;
}

function olderThan(cursor: string) {
  const [, ms, id] = /^(\d{1,13})\.(msg_\w{16})$/.exec(cursor) ?? [];
  if (!ms || !id) throw badInput('after', '`after` is not a cursor. Send the `endCursor` of a page.');
  const at = new Date(Number(ms));
  return { createdAt: { lte: at }, OR: [{ createdAt: { lt: at } }, { id: { lt: id } }] };
}

export function createDeliveries({ database: { prisma }, now }: WebhooksBase) {
  return {
    /** Newest first. */
    async deliveriesOf(webhookId: string, { status, first, after }: DeliveryQuery) {
      const rows = await prisma.webhookDelivery.findMany({
        where: { webhookId, status: status ?? undefined, ...(after !== null && olderThan(after)) },
        orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
        take: checkPageSize(first) + 1,
      });
      const last = rows.length > first ? rows[first - 1] : undefined;
      return { nodes: rows.slice(0, first), next: last ? `${last.createdAt.getTime()}.${last.id}` : null };
    },

    countDeliveries: (webhookId: string, status: DeliveryStatus) =>
      prisma.webhookDelivery.count({ where: { webhookId, status } }),

    forgetDeliveries: () =>
      prisma.webhookDelivery.deleteMany({ where: { createdAt: { lte: new Date(now() - KEPT_DAYS * DAY_MS) } } }),
  };
}
