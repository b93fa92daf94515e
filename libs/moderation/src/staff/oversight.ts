import { type Caller, checkRank, holds, readRank } from '@papayoo/accounts';
import type { Oversight } from '@papayoo/games';
import { forgetting } from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS, type ModerationBase } from '../base';
import { claimNeeded, isAParty } from '../cases/command';
import { isInvolved } from '../cases/involvement';
import { type Deed, record } from './staff-log';

export type Watchdog = ReturnType<typeof createWatchdog>;

/** Decides who sees more than a spectator, from the database each time, and logs it before anything is shown. */
export function createWatchdog(base: ModerationBase) {
  const { database, now } = base;
  const { prisma } = database;
  const recent = forgetting(database, new LRUCache<string, { at: number; logged: Promise<unknown> }>({ max: 10_000 }));

  /** One entry stands for a minute of the same look. Whoever shares it waits for it, and fails with it. */
  async function logLook(deed: Deed): Promise<void> {
    const key = [deed.action, deed.staffId, deed.gameId, deed.playerId].join(' ');
    const at = now();
    let look = recent.get(key);
    if (!look || at - look.at >= MINUTE_MS) recent.set(key, (look = { at, logged: record(prisma, at, deed) }));
    await look.logged.catch((error: unknown) => {
      recent.delete(key);
      throw error;
    });
  }

  async function holdsClaim(staffId: string, gameId: string): Promise<boolean> {
    const where = { gameId, claimedBy: staffId, claimedUntil: { gt: new Date(now()) } };
    return (await prisma.case.count({ where })) > 0;
  }

  const oversee: Oversight = async (staff, gameId, latest) => {
    const staffId = staff.id;
    if (!(await holdsClaim(staffId, gameId)) || (await isInvolved(base, staffId, gameId))) return false;
    if (!holds(await readRank(prisma, staff), 'MODERATOR', now())) return false;
    await logLook({ action: 'LOOKED', staffId, gameId, step: latest.seq });
    return true;
  };

  return {
    oversee,
    logLook,

    /** The way in to every part of an audit. It works on a damaged game too. */
    async admitToAudit(staff: Caller, gameId: string): Promise<void> {
      const staffId = staff.id;
      checkRank(await readRank(prisma, staff), 'MODERATOR', now());
      if (await isInvolved(base, staffId, gameId)) throw isAParty('audit it');
      if (!(await holdsClaim(staffId, gameId))) throw claimNeeded();
      await logLook({ action: 'AUDITED', staffId, gameId });
    },
  };
}
