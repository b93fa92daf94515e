import { createHash, ECDH } from 'node:crypto';
import type { Caller } from '@papayoo/accounts';
import { badInput, checkText, idFrom, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import { type NotificationsBase, SENDING } from './base';
import { targetOf } from './endpoint';
import { queueMessages } from './queue';
import type { Language } from './words';

export interface SubscriptionInput {
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly language: Language;
}

export interface Device {
  readonly id: string;
  readonly service: string;
  readonly addedAt: Date;
  readonly current: boolean;
}

const decode = (text: string) => Buffer.from(/^[\w+/-]{1,90}={0,2}$/.test(text) ? text : '', 'base64url');

function isPublicKey(key: Buffer): boolean {
  try {
    // It throws for a point that is not on the curve, which would otherwise fail at every sending.
    return key.length === 65 && key.equals(Buffer.from(ECDH.convertKey(key, 'prime256v1')));
  } catch {
    return false;
  }
}

function checkKeys(input: SubscriptionInput) {
  const [key, auth] = [decode(input.p256dh), decode(input.auth)];
  if (!isPublicKey(key)) throw badInput('p256dh', 'p256dh must be an uncompressed P-256 public key, in base64url.');
  if (auth.length !== 16) throw badInput('auth', 'auth must be 16 bytes, in base64url.');
  return { p256dh: key.toString('base64url'), auth: auth.toString('base64url') };
}

/** A device is a browser's push subscription. It belongs to a session, and a trigger deletes it with that session. */
export function createDevices({ database: { prisma, wakeups }, tableLife, settings, now }: NotificationsBase) {
  function checkEndpoint(text: string): string {
    const target = targetOf(checkText('address', text, 'endpoint'), settings.pushHosts);
    if (target) return target.url.href;
    const message = "endpoint must be HTTPS, on a browser's known push service or on a host in PAPAYOO_PUSH_HOSTS.";
    throw badInput('endpoint', message, { reason: 'UNKNOWN_PUSH_SERVICE' });
  }

  return {
    /** An endpoint that is known already passes to this session, as when a browser changes hands. */
    async addDevice({ id: playerId, tokenId }: Caller, input: SubscriptionInput): Promise<void> {
      const endpoint = checkEndpoint(input.endpoint);
      const id = idFrom(createHash('sha256').update(endpoint).digest());
      const row = { playerId, tokenId: tokenId ?? '', ...checkKeys(input), language: input.language };
      await prisma.$transaction(async (tx) => {
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('push_devices'), hashtext(${playerId}))`;
        // The lock makes a sign-out wait, so that its trigger sees the new row.
        const session = await tx.$queryRaw<unknown[]>`SELECT id FROM tokens WHERE id = ${row.tokenId} FOR KEY SHARE`;
        if (session.length === 0)
          throw new Refused('UNAUTHENTICATED', 'This session has ended.', { reason: 'INVALID_TOKEN' });
        if ((await tx.pushDevice.updateMany({ where: { id, playerId }, data: row })).count > 0) return;
        if ((await tx.pushDevice.count({ where: { playerId } })) >= LIMITS.pushDevices) {
          throw limitExceeded('pushDevices', 'devices with notifications', 'Remove one first.');
        }
        await tx.pushDevice.deleteMany({ where: { id } });
        await tx.pushDevice.createMany({
          data: { id, endpoint, addedAt: new Date(now()), ...row },
          skipDuplicates: true,
        });
        await queueMessages(tx, await tableLife.news.upcomingFor(tx, playerId), now(), id);
      });
      wakeups.send(SENDING, '');
    },

    removeDevice: (playerId: string, id: string) => prisma.pushDevice.deleteMany({ where: { id, playerId } }),

    async devicesOf({ id: playerId, tokenId }: Caller): Promise<Device[]> {
      const rows = await prisma.pushDevice.findMany({
        where: { playerId },
        orderBy: [{ addedAt: 'asc' }, { id: 'asc' }],
      });
      return rows.map(({ id, endpoint, addedAt, ...row }) => {
        return { id, addedAt, service: new URL(endpoint).hostname, current: row.tokenId === tokenId };
      });
    },
  };
}
