import type { Caller } from '@papayoo/accounts';
import { checkRange } from '@papayoo/guard';
import { MINUTE_MS, type ModerationBase } from '../base';
import type { Cases } from './cases';
import { noSuchCase } from './command';
import { NOTICES_CHANGED, readCases } from './stream';
import type { EntryView } from './view';

const CASES_AT_ONCE = 20;
const NOTICES = new Set(['MESSAGE', 'RULING', 'APPEAL_DECISION']);

/** What the staff have addressed to a party, until the party says that they have read it. */
export function createNotices({ database: { prisma, wakeups }, games }: ModerationBase, cases: Cases) {
  async function unread(caller: Caller): Promise<EntryView[]> {
    const { id } = caller;
    const rows = await prisma.$queryRaw<{ gameId: string; seen: number }[]>`
      SELECT p.game_id AS "gameId", coalesce(b.seq, 0) AS seen
      FROM case_players p LEFT JOIN case_bookmarks b USING (game_id, player_id)
      WHERE p.player_id = ${id} AND p.notice_seq > coalesce(b.seq, 0)
      ORDER BY p.opened_at DESC LIMIT ${CASES_AT_ONCE}`;
    if (rows.length === 0) return [];
    const seen = new Map(rows.map((row) => [row.gameId, row.seen]));
    const views = await cases.viewAll(caller, await readCases(prisma, [...seen.keys()]));
    return views
      .flatMap(({ entries }) => entries)
      .filter(({ gameId, seq, kind }) => NOTICES.has(kind) && seq > (seen.get(gameId) ?? 0))
      .sort((a, b) => a.at.getTime() - b.at.getTime());
  }

  return {
    unread,

    follow: (caller: Caller) =>
      games.live.changes({ topic: NOTICES_CHANGED, key: caller.id, read: () => unread(caller), pollMs: 5 * MINUTE_MS }),

    async acknowledge(caller: Caller, gameId: string, seq: number): Promise<EntryView[]> {
      checkRange('seq', seq, { min: 0 });
      // Never past the last notice, or a ruling still to come would go unseen.
      const count = await prisma.$executeRaw`
        INSERT INTO case_bookmarks
        SELECT game_id, player_id, least(${seq}::int, notice_seq) FROM case_players
        WHERE game_id = ${gameId} AND player_id = ${caller.id} AND party
        ON CONFLICT (game_id, player_id) DO UPDATE SET seq = greatest(case_bookmarks.seq, excluded.seq)`;
      if (count === 0) throw noSuchCase();
      wakeups.send(NOTICES_CHANGED, caller.id);
      return unread(caller);
    },
  };
}
