import { type Caller, isAccount } from '@papayoo/accounts';
import { badInput, Refused } from '@papayoo/guard';
import { createAbsentGuests } from './absent-guests';
import type { PrivacyBase } from './base';
import { exportData } from './export';

export type Privacy = ReturnType<typeof createPrivacy>;

const notATarget = (message: string) => badInput('playerId', message, { reason: 'NOT_A_TARGET' });

/** What the site holds about people, and their ways to have it or be rid of it. Its callers check roles. */
export function createPrivacy(base: PrivacyBase) {
  const { accounts, site, tables } = base;

  async function targetOf(admin: Caller, playerId: string, password: string) {
    await site.checkPassword(admin, password);
    const player = await accounts.findPlayer(playerId);
    if (player && isAccount(player)) return player;
    throw notATarget("That is not a person's or a program's account. Check the id.");
  }

  return {
    ...createAbsentGuests(base),
    holdings: [...new Set(Object.values(tables).flatMap(({ holding }) => holding ?? []))],
    exportOwn: (caller: Caller) => exportData(base, caller.id, caller),

    /** Nothing is handed over unless it has been logged. */
    async exportFor(admin: Caller, playerId: string, password: string): Promise<string> {
      await targetOf(admin, playerId, password);
      const text = await exportData(base, playerId, admin);
      await site.log.commit((tx) => site.log.record(tx, admin.id, 'DATA_EXPORTED', playerId));
      return text;
    },

    async eraseFor(admin: Caller, playerId: string, password: string): Promise<void> {
      const { role } = await targetOf(admin, playerId, password);
      if (role !== 'PLAYER') {
        const message = 'That account belongs to the staff. Take its role away first.';
        throw new Refused('FORBIDDEN', message, { reason: 'HAS_A_ROLE' });
      }
      await site.log.commit((tx) => site.log.record(tx, admin.id, 'ACCOUNT_ERASED', playerId));
      await accounts.erase({ id: playerId });
    },
  };
}
