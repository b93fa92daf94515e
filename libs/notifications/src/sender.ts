import { holds } from '@papayoo/accounts';
import { type Answer, isReceiverDown, isSuccess, outboxJob, type Retry, retryOf, type Send } from '@papayoo/delivery';
import type { Job, Row } from '@papayoo/store';
import type { DueNews } from '@papayoo/table-life';
import { DEVICE_GONE, MINUTE_MS, type NotificationsBase, SENDING } from './base';
import { type Choices, quietHoursOf } from './choices';
import { targetOf } from './endpoint';
import { KINDS, rankOf } from './kinds';
import { messageFor } from './message';
import { sendingTime } from './quiet-hours';

const RETRY_MS = [0.1, 1, 5, 15, 30, 60, 120, 240, 480, 960].map((minutes) => minutes * MINUTE_MS);

interface Reader {
  choicesOf(playerId: string): Promise<Choices>;
  lookEndsAt(playerId: string, path: string): Promise<number | null>;
}

interface Owed {
  readonly id: string;
  readonly news: DueNews;
  readonly sendAt: number;
}

/** Everything is decided when a message's time comes, from how things then stand. */
export function sendingJob(base: NotificationsBase, reader: Reader): Job {
  const { database, tableLife, settings, logger, now } = base;
  const { prisma, wakeups } = database;
  async function drop(ids: string[]): Promise<void> {
    await prisma.pushMessage.deleteMany({ where: { id: { in: ids } } });
  }
  async function change(id: string, data: Partial<Retry>): Promise<void> {
    await prisma.pushMessage.updateMany({ where: { id }, data });
  }
  const putOff = (id: string, until: number) => change(id, { dueAt: new Date(until), heldUntil: null });

  /** This device's messages about one page that still hold and are wanted, the weightiest first. */
  async function owedAbout(
    { id: deviceId, playerId }: Row.PushDevice,
    path: string,
    choices: Choices,
  ): Promise<Owed[]> {
    const rows = await prisma.pushMessage.findMany({ where: { deviceId, path } });
    const owed: Owed[] = [];
    for (const news of await tableLife.news.standingAbout(playerId, path)) {
      const row = rows.find(({ kind, occasion }) => kind === news.kind && occasion === news.occasion);
      if (!row || choices.muted.includes(KINDS[news.kind].choice)) continue;
      if (news.kind === 'CASE_OPENED' && !(await isStaff(playerId))) continue;
      owed.push({ id: row.id, news, sendAt: sendingTime(news, quietHoursOf(choices), now()) });
    }
    return owed.sort((a, b) => rankOf(a.news.kind) - rankOf(b.news.kind));
  }

  const isStaff = async (id: string) => holds(await prisma.player.findUnique({ where: { id } }), 'MODERATOR', now());

  /** RFC 8030: 404 and 410 end a subscription, 429 asks for patience, and the same message would meet a 413 again. */
  async function settle(
    message: Row.PushMessage,
    device: Row.PushDevice,
    told: string[],
    answer: Answer,
  ): Promise<void> {
    if (answer.status === 404 || answer.status === 410) {
      await prisma.pushDevice.deleteMany({ where: { id: device.id } });
      wakeups.send(DEVICE_GONE, device.playerId);
      return;
    }
    const retry = isReceiverDown(answer) ? retryOf(message, answer, RETRY_MS, now()) : null;
    if (retry) return change(message.id, retry);
    // The rest of an endpoint is a secret.
    if (!isSuccess(answer))
      logger.warn({ host: new URL(device.endpoint).host, ...answer }, 'A notification was given up');
    return drop(told);
  }

  async function attempt(id: string, send: Send): Promise<void> {
    const message = await prisma.pushMessage.findUnique({ where: { id }, include: { device: true } });
    if (!message) return;
    const { device, path } = message;
    const choices = await reader.choicesOf(device.playerId);
    const owed = await owedAbout(device, path, choices);
    const own = owed.find((each) => each.id === id);
    // The settings may have changed since the endpoint was accepted.
    const target = targetOf(device.endpoint, settings.pushHosts);
    if (!own || !target) return drop([id]);

    const lookEndsAt = await reader.lookEndsAt(device.playerId, path);
    if (lookEndsAt !== null && own.news.from <= now() && !KINDS[own.news.kind].awaitsMove) return drop([id]);
    if (own.sendAt > now()) return putOff(id, own.sendAt);
    if (lookEndsAt !== null) return putOff(id, lookEndsAt);

    const due = owed.filter(({ sendAt }) => sendAt <= now());
    const answer = await send({ ...target, ...(await messageFor(base, (due[0] ?? own).news, device, choices)) });
    return settle(
      message,
      device,
      due.map((each) => each.id),
      answer,
    );
  }

  return outboxJob(base, { name: SENDING, table: 'push_messages', receiver: 'device_id', attempt });
}
