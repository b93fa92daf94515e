import { holds, type Transaction } from '@papayoo/accounts';
import { type Answer, failed, isSuccess, outboxJob, retryOf, type Send } from '@papayoo/delivery';
import type { Job, Row } from '@papayoo/store';
import { targetOf } from './address';
import { DAY_MS, MINUTE_MS, type Pause, SENDING, WEBHOOKS_CHANGED, type WebhooksBase } from './base';
import { answersOf } from './deliveries';

/** The schedule that Standard Webhooks suggests: ten attempts over 75 hours. */
const RETRY_MS = [5000, ...[5, 30, 120, 300, 600, 840, 1200, 1440].map((minutes) => minutes * MINUTE_MS)];
const PATIENCE_MS = 3 * DAY_MS;
const KEPT_ANSWERS = 20;

/** Null if it has been removed. Resuming and removing wait for this lock, so they see what the transaction writes. */
async function lock(tx: Transaction, id: string): Promise<Row.Webhook | null> {
  await tx.$executeRaw`SELECT FROM webhooks WHERE id = ${id} FOR NO KEY UPDATE`;
  return tx.webhook.findUnique({ where: { id } });
}

export function sendingJob(base: WebhooksBase): Job {
  const { database, settings, logger, now } = base;
  const { prisma, wakeups } = database;

  async function pause(tx: Transaction, { id }: Row.Webhook, paused: Pause): Promise<void> {
    await tx.webhook.update({ where: { id }, data: { paused } });
    logger.warn({ webhookId: id, paused }, 'A webhook was paused');
  }

  /** Null if nothing may be sent, and then all its deliveries wait until the webhook is resumed. */
  async function readyOrParked(tx: Transaction, { id, webhookId }: Row.WebhookDelivery): Promise<Row.Webhook | null> {
    const webhook = await lock(tx, webhookId);
    if (webhook?.paused === null) {
      if (holds(await tx.player.findUnique({ where: { id: webhook.ownerId } }), 'ADMIN', now())) return webhook;
      await pause(tx, webhook, 'OWNER_NOT_ADMIN');
    }
    const where = { webhookId, OR: [{ id }, { dueAt: { not: null } }] };
    await tx.webhookDelivery.updateMany({ where, data: { dueAt: null, heldUntil: null } });
    return null;
  }

  async function headersFor({ secret, formerSecret, renewedAt }: Row.Webhook, { id, body }: Row.WebhookDelivery) {
    const { Webhook } = await import('standardwebhooks');
    const at = now();
    const isRecent = formerSecret !== null && at < (renewedAt?.getTime() ?? 0) + DAY_MS;
    const secrets = isRecent ? [secret, formerSecret] : [secret];
    return {
      'content-type': 'application/json',
      'user-agent': 'Papayoo',
      'webhook-id': id,
      'webhook-timestamp': Math.floor(at / 1000),
      'webhook-signature': secrets.map((each) => new Webhook(each).sign(id, new Date(at), body)).join(' '),
    };
  }

  /** 410 asks for no more. Three days with no success say the same. */
  async function judge(tx: Transaction, webhook: Row.Webhook, answer: Answer): Promise<void> {
    const failingSince = isSuccess(answer) ? null : (webhook.failingSince ?? new Date(now()));
    if (failingSince !== webhook.failingSince) {
      await tx.webhook.update({ where: { id: webhook.id }, data: { failingSince } });
    }
    if (failingSince === null || webhook.paused !== null) return;
    if (answer.status === 410) await pause(tx, webhook, 'GONE');
    else if (now() - failingSince.getTime() >= PATIENCE_MS) await pause(tx, webhook, 'FAILING');
  }

  async function settle(tx: Transaction, delivery: Row.WebhookDelivery, url: string, answer: Answer): Promise<void> {
    const webhook = await lock(tx, delivery.webhookId);
    // What an address answered says nothing of the one that has taken its place.
    if (webhook?.url === url) await judge(tx, webhook, answer);
    const { status } = answer;
    const said = status === null ? { failure: answer.failure, text: null } : { failure: null, text: answer.text };
    const answers = [{ at: now(), status, ...said }, ...answersOf(delivery)].slice(0, KEPT_ANSWERS);
    const retry = isSuccess(answer) ? null : retryOf(delivery, answer, RETRY_MS, now());
    const next = retry ?? { status: isSuccess(answer) ? 'DELIVERED' : 'FAILED', dueAt: null, heldUntil: null };
    await tx.webhookDelivery.updateMany({ where: { id: delivery.id }, data: { answers, ...next } });
  }

  async function attempt(id: string, send: Send): Promise<void> {
    const delivery = await prisma.webhookDelivery.findUnique({ where: { id } });
    const webhook = delivery && (await prisma.$transaction((tx) => readyOrParked(tx, delivery)));
    if (delivery && webhook) {
      // The settings may have changed since the address was accepted.
      const target = targetOf(webhook.url, settings.webhookHosts);
      const message = { headers: await headersFor(webhook, delivery), body: delivery.body };
      const answer = target ? await send({ ...target, ...message }) : failed('NOT_ALLOWED');
      await prisma.$transaction((tx) => settle(tx, delivery, webhook.url, answer));
    }
    wakeups.send(WEBHOOKS_CHANGED, '');
  }

  return outboxJob(base, { name: SENDING, table: 'webhook_deliveries', receiver: 'webhook_id', attempt });
}
