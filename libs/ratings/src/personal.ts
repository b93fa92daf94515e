import type { Transaction } from '@papayoo/accounts';
import type { Database } from '@papayoo/store';

export interface Preferences {
  /** Nobody else is shown this player's rating. */
  readonly hideMine: boolean;
  /** The web app shows this player no rating. */
  readonly hideAll: boolean;
}

export interface Notice {
  readonly number: number;
  readonly at: Date;
  readonly gameId: string | null;
  readonly before: number | null;
  readonly after: number | null;
}

const NOTICES_AT_ONCE = 20;

/** What a player has chosen, and what they have yet to be told. */
export function createPersonal({ prisma }: Database) {
  async function preferencesOf(playerId: string): Promise<Preferences> {
    return (await prisma.ratingPreference.findUnique({ where: { playerId } })) ?? { hideMine: false, hideAll: false };
  }

  async function noticesOf(playerId: string, first = NOTICES_AT_ONCE, after?: number | null): Promise<Notice[]> {
    const orderBy = { version: 'desc' } as const;
    const where = { playerId, version: { lt: after ?? undefined } };
    const rows = await prisma.ratingNotice.findMany({ where, orderBy, take: first });
    return rows.map(({ version, ...notice }) => ({ ...notice, number: version }));
  }

  return {
    preferencesOf,
    noticesOf,

    async setPreferences(playerId: string, hideMine: boolean | null, hideAll: boolean | null): Promise<Preferences> {
      await prisma.$executeRaw`
        INSERT INTO rating_preferences AS old VALUES (${playerId}, ${hideMine ?? false}, ${hideAll ?? false})
        ON CONFLICT (player_id) DO UPDATE SET
          hide_mine = coalesce(${hideMine}::boolean, old.hide_mine), hide_all = coalesce(${hideAll}::boolean, old.hide_all)`;
      return preferencesOf(playerId);
    },

    async acknowledge(playerId: string, upTo: number): Promise<Notice[]> {
      await prisma.ratingNotice.deleteMany({ where: { playerId, version: { lte: upTo } } });
      return noticesOf(playerId);
    },

    async erase(tx: Transaction, playerId: string): Promise<void> {
      await tx.ratingNotice.deleteMany({ where: { playerId } });
      await tx.ratingPreference.deleteMany({ where: { playerId } });
    },
  };
}
