import type { Caller } from '@papayoo/accounts';
import { checkText } from '@papayoo/guard';
import { type NotificationsBase, SENDING } from './base';
import { KINDS } from './kinds';

/** A page says again and again that it is being looked at, so one that is forgotten, or has lost its network, falls silent. */
export const LOOK_SECONDS = 45;

const TOLD_BY_A_LOOK = Object.entries(KINDS).flatMap(([kind, { awaitsMove }]) => (awaitsMove ? [] : [kind]));

/** Which page each session has in front of its reader. An open socket does not count, since a forgotten tab has one. */
export function createLooks({ database: { prisma, wakeups }, rates, now }: NotificationsBase) {
  return {
    /** False if the player has no device, so that nothing is noted. */
    async look({ id: playerId, tokenId }: Caller, page: string, looking: boolean): Promise<boolean> {
      const path = checkText('pagePath', page, 'path');
      await rates.take('looks', playerId);
      if (tokenId === null || (await prisma.pushDevice.count({ where: { playerId } })) === 0) return false;
      if (!looking) return prisma.pageLook.deleteMany({ where: { tokenId, path } }).then(() => true);
      const row = { playerId, path, until: new Date(now() + LOOK_SECONDS * 1000) };
      await prisma.pageLook.upsert({ where: { tokenId }, create: { tokenId, ...row }, update: row });
      // What was waiting for the morning has now been seen.
      const due = new Date(now());
      const where = { device: { playerId }, path, kind: { in: TOLD_BY_A_LOOK }, attempts: 0, dueAt: { gt: due } };
      if ((await prisma.pushMessage.updateMany({ where, data: { dueAt: due } })).count > 0) wakeups.send(SENDING, '');
      return true;
    },

    /** Null unless the player is looking at this page now, on any device. */
    async lookEndsAt(playerId: string, path: string): Promise<number | null> {
      const where = { playerId, path, until: { gt: new Date(now()) } };
      return (await prisma.pageLook.findFirst({ where, orderBy: { until: 'desc' } }))?.until.getTime() ?? null;
    },

    forgetLooks: () => prisma.pageLook.deleteMany({ where: { until: { lte: new Date(now()) } } }),
  };
}
