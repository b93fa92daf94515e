import { setImmediate as breathe } from 'node:timers/promises';
import { type GameEvent, originsThatAre } from '@papayoo/engine';
import { Refused } from '@papayoo/guard';
import { Prisma } from '@papayoo/store';
import type { ModerationBase } from '../base';

const { sql, empty } = Prisma;

/** What bounds the work of one report: so many of the latest games, and no more rounds than this in all. */
export const GAMES_READ = 100;
const ROUNDS_READ = 400;

export interface PastGame {
  readonly id: string;
  /** Up to the end of the last scored round. */
  readonly events: readonly GameEvent[];
}

export interface HistoryQuery {
  /** The game whose case is claimed. */
  readonly gameId: string;
  readonly playerId: string;
  /** Keeps only the games that this other player sat in, or only those that they did not. */
  readonly partner?: { readonly id: string; readonly present: boolean };
  readonly most: number;
}

export function createHistory({ database: { prisma }, games }: ModerationBase) {
  /**
   * The one door to other games: it lets through those that have ended, are not private and share no deals, and the
   * claimed one. The rest leave no trace in any count, so a report tells nothing of them.
   */
  function find({ gameId, playerId, partner, most }: HistoryQuery) {
    const withPartner = partner
      ? sql`AND EXISTS (SELECT FROM game_seats o WHERE o.game_id = g.id AND o.player_id = ${partner.id}) = ${partner.present}`
      : empty;
    return prisma.$queryRaw<{ id: string; rounds: number }[]>`
      SELECT g.id, s.rounds FROM game_seats s JOIN games g ON g.id = s.game_id
      WHERE s.player_id = ${playerId} AND g.origin = ANY (${originsThatAre('contested')}::text[])
        AND s.rounds > 0 ${withPartner}
        AND (g.id = ${gameId} OR (g.ended_at IS NOT NULL AND g.visibility <> 'PRIVATE' AND g.set_id IS NULL))
      ORDER BY g.id = ${gameId} DESC, s.created_at DESC, s.game_id DESC LIMIT ${most}`;
  }

  /** The claimed game, and then the latest first. A game whose log is damaged is passed over. */
  async function* read(query: HistoryQuery): AsyncGenerator<PastGame> {
    let budget = (ROUNDS_READ * query.most) / GAMES_READ;
    for (const { id, rounds } of await find(query)) {
      if (budget <= 0) return;
      budget -= rounds;
      const log = await games.logOf(id).catch((error: unknown) => {
        if (error instanceof Refused && error.code === 'GAME_CORRUPT') return null;
        throw error;
      });
      const events = log?.events.slice() ?? [];
      if (log) yield { id, events: events.slice(0, events.findLastIndex(({ type }) => type === 'RoundScored') + 1) };
      await breathe();
    }
  }

  return { find, read };
}
