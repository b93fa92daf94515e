import type { Caller, FixedToken, Transaction } from '@papayoo/accounts';
import { badInput, checkText, commandIdReused, isStorable, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { targetOf } from './address';
import { SENDING, type Topic, TOPICS, WEBHOOKS_CHANGED, type WebhooksBase } from './base';
import { deliveryOf } from './queue';

export interface WebhookChanges {
  readonly url?: string | null;
  readonly topics?: readonly Topic[] | null;
  readonly paused?: boolean | null;
}

const find = async (db: Transaction, id: string) => (isStorable(id) ? db.webhook.findUnique({ where: { id } }) : null);

async function read(tx: Transaction, id: string): Promise<Row.Webhook> {
  const webhook = await find(tx, id);
  if (!webhook) throw new Refused('NOT_FOUND', 'There is no such webhook.');
  return webhook;
}

function checkTopics(topics: readonly Topic[]): Topic[] {
  if (topics.length === 0) throw badInput('topics', 'Choose at least one of the topics.');
  return TOPICS.filter((topic) => topics.includes(topic));
}

/** What admins do to webhooks. `fixed` stands for a command id: it is the same at each retry. */
export function createRegistry({ database: { prisma, wakeups }, site: { log }, settings, random, now }: WebhooksBase) {
  const secretOf = (fixed: FixedToken | null) =>
    `whsec_${Buffer.from(fixed?.token ?? random.hex(24), 'hex').toString('base64')}`;

  function checkUrl(text: string): string {
    const target = targetOf(checkText('address', text.trim(), 'url'), settings.webhookHosts);
    if (target) return target.url.href;
    const message = 'url must be HTTPS on the open internet, or on a host in PAPAYOO_WEBHOOK_HOSTS, with no password.';
    throw badInput('url', message, { reason: 'WEBHOOK_ADDRESS' });
  }

  /** One at a time, over all servers. */
  async function commit<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const result = await log.commit(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('webhooks'), 0)`;
      return work(tx);
    });
    for (const topic of [WEBHOOKS_CHANGED, SENDING]) wakeups.send(topic, '');
    return result;
  }

  /** One that is due already may be on its way, and is left alone. */
  const sendAgain = (tx: Transaction, where: { webhookId: string; id?: string; status?: { in: string[] } }) =>
    tx.webhookDelivery.updateMany({
      where: { ...where, OR: [{ dueAt: null }, { dueAt: { gt: new Date(now()) } }] },
      data: { status: 'PENDING', attempts: 0, dueAt: new Date(now()), heldUntil: null },
    });

  /** The admin has asked for this now, so the rest that a failing receiver was given is over. */
  const endRest = (tx: Transaction, webhookId: string) =>
    tx.webhookDelivery.updateMany({
      where: { webhookId, dueAt: { gt: new Date(now()) }, heldUntil: { gt: new Date(now()) } },
      data: { heldUntil: null },
    });

  return {
    list: () => prisma.webhook.findMany({ orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] }),
    find: (id: string) => find(prisma, id),

    create(admin: Caller, url: string, topics: readonly Topic[], fixed: FixedToken | null): Promise<Row.Webhook> {
      const row = {
        url: checkUrl(url),
        topics: checkTopics(topics),
        id: fixed?.id ?? random.id(),
        secret: secretOf(fixed),
      };
      return commit(async (tx) => {
        const made = await find(tx, row.id);
        if (made && made.secret !== row.secret) throw commandIdReused();
        if (made) return made;
        if ((await tx.webhook.count()) >= LIMITS.webhooks)
          throw limitExceeded('webhooks', 'webhooks', 'Remove one first.');
        await log.record(tx, admin.id, 'WEBHOOK_ADDED', row.id);
        return tx.webhook.create({ data: { ...row, ownerId: admin.id, createdAt: new Date(now()) } });
      });
    },

    /** Resuming it, or giving it another address, sends at once what was waiting. */
    change: (admin: Caller, id: string, changes: WebhookChanges) =>
      commit(async (tx) => {
        const before = await read(tx, id);
        const url = changes.url == null || changes.url === before.url ? before.url : checkUrl(changes.url);
        const topics = changes.topics ? checkTopics(changes.topics) : before.topics;
        const paused = (changes.paused ?? before.paused !== null) ? (before.paused ?? 'BY_ADMIN') : null;
        if (url === before.url && paused === before.paused && topics.join() === before.topics.join()) return before;
        const startsAfresh = paused === null && (before.paused !== null || url !== before.url);
        const data = { url, topics, paused, ownerId: admin.id, ...(startsAfresh && { failingSince: null }) };
        const after = await tx.webhook.update({ where: { id }, data });
        if (startsAfresh) await sendAgain(tx, { webhookId: id, status: { in: ['PENDING'] } });
        await log.record(tx, admin.id, 'WEBHOOK_CHANGED', id);
        return after;
      }),

    renewSecret: (admin: Caller, id: string, fixed: FixedToken | null) =>
      commit(async (tx) => {
        const [before, secret] = [await read(tx, id), secretOf(fixed)];
        if (secret === before.secret || secret === before.formerSecret) return { ...before, secret };
        await log.record(tx, admin.id, 'WEBHOOK_CHANGED', id);
        const data = { secret, formerSecret: before.secret, renewedAt: new Date(now()), ownerId: admin.id };
        return tx.webhook.update({ where: { id }, data });
      }),

    /** One that has gone already is no fault: a second tap does nothing. */
    remove: (admin: Caller, id: string) =>
      commit(async (tx) => {
        if (!(await find(tx, id))) return;
        await tx.webhook.delete({ where: { id } });
        await log.record(tx, admin.id, 'WEBHOOK_REMOVED', id);
      }),

    sendTest: (id: string, fixed: FixedToken | null) =>
      commit(async (tx) => {
        await read(tx, id);
        const message = { type: 'webhook.test', key: fixed?.id ?? random.id(), at: now(), data: { webhookId: id } };
        const data = deliveryOf(id, message, now());
        if ((await tx.webhookDelivery.createMany({ data, skipDuplicates: true })).count > 0) await endRest(tx, id);
        return tx.webhookDelivery.findUniqueOrThrow({ where: { id: data.id } });
      }),

    /** With no `deliveryId`, all that have not been delivered. */
    resend: (id: string, deliveryId: string | null, fixed: FixedToken | null) =>
      commit(async (tx) => {
        const { lastResending } = await read(tx, id);
        const which = {
          webhookId: id,
          ...(deliveryId === null ? { status: { in: ['PENDING', 'FAILED'] } } : { id: deliveryId }),
        };
        if (
          deliveryId !== null &&
          (!isStorable(deliveryId) || (await tx.webhookDelivery.count({ where: which })) === 0)
        ) {
          throw new Refused('NOT_FOUND', 'This webhook has no such delivery.');
        }
        if (fixed?.token === lastResending) return;
        await tx.webhook.update({ where: { id }, data: { lastResending: fixed?.token ?? null } });
        await sendAgain(tx, which);
        await endRest(tx, id);
      }),
  };
}
