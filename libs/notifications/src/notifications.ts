import type { Transaction } from '@papayoo/accounts';
import type { Job } from '@papayoo/store';
import type { NewsHook } from '@papayoo/table-life';
import { HOUR_MS, type NotificationsBase, SENDING } from './base';
import { createChoices } from './choices';
import { createDevices } from './devices';
import { createLooks } from './looks';
import { queueMessages } from './queue';
import { sendingJob } from './sender';
import { serverKeyOf } from './server-key';

export type Notifications = ReturnType<typeof createNotifications>;

/** Sends an account's news to its devices by Web Push. It knows no feature: all that it sends comes from the news. */
export function createNotifications(base: NotificationsBase) {
  const { prisma, wakeups } = base.database;
  const reader = { ...createChoices(base), ...createLooks(base) };
  const forgetting: Job = { name: 'old-looks', everyMs: HOUR_MS, run: reader.forgetLooks };

  const hear: NewsHook = async (tx, items) => {
    const count = await queueMessages(tx, items, base.now());
    return () => count > 0 && wakeups.send(SENDING, '');
  };

  return {
    ...reader,
    ...createDevices(base),
    publicKey: async () => (await serverKeyOf(base)).publicKey,
    hear,
    jobs: [sendingJob(base, reader), forgetting],

    /** Devices have gone with the sessions. */
    async erase(tx: Transaction, playerId: string): Promise<void> {
      await tx.notificationChoices.deleteMany({ where: { playerId } });
      await tx.pageLook.deleteMany({ where: { playerId } });
    },

    /** They were sent after the backup was taken, or speak of games that the restore has ended. */
    forgetMessages: () => prisma.pushMessage.deleteMany(),
  };
}
