import { originsThatAre } from '@papayoo/engine';
import { type Database, Prisma, type Row } from '@papayoo/store';
import type { Summary } from '../log/summary';

const { sql, empty, raw } = Prisma;

const PRUNED_AT_ONCE = 2000;

export interface PastGamesQuery {
  readonly playerId: string;
  /** This game comes first, even if it is private, running or on shared deals. */
  readonly including: string;
  /** Keeps only the games that this other player sat in, or only those that they did not. */
  readonly partner?: { readonly id: string; readonly present: boolean };
  readonly most: number;
}

/** Which rows about a table may go: those older than `writtenBefore`, of games that ended before `endedBefore`. */
export interface Expiry {
  readonly writtenBefore: Date;
  readonly endedBefore: Date;
  readonly keptGameIds: readonly string[];
}

/** Deletes from a side table that has `game_id` and `at`, and returns the count. */
export async function deleteExpired({ prisma }: Database, table: string, expiry: Expiry): Promise<number> {
  let total = 0;
  for (let count = PRUNED_AT_ONCE; count === PRUNED_AT_ONCE; total += count) {
    count = await prisma.$executeRaw`
      DELETE FROM ${raw(table)} WHERE ctid = ANY(ARRAY(
        SELECT ctid FROM ${raw(table)} old WHERE at < ${expiry.writtenBefore.toISOString()}::timestamptz
          AND game_id <> ALL(${[...expiry.keptGameIds]}::text[])
          AND NOT EXISTS (
            SELECT FROM games WHERE id = old.game_id
              AND (ended_at IS NULL OR ended_at >= ${expiry.endedBefore.toISOString()}::timestamptz))
        LIMIT ${PRUNED_AT_ONCE}))`;
  }
  return total;
}

/** What the staff ask of the archive. None of it checks who is asking. */
export function createInquiry(database: Database, summaries: (ids: readonly string[]) => Promise<Summary[]>) {
  const { prisma } = database;
  const summariesOf = (rows: readonly { id: string }[]) => summaries(rows.map(({ id }) => id));

  return {
    /** A player's games that have a scored round, have ended, are not private and share no deals. Latest first. */
    async pastGames({ playerId, including, partner, most }: PastGamesQuery): Promise<Summary[]> {
      const withPartner = partner
        ? sql`AND EXISTS (SELECT FROM game_seats o WHERE o.game_id = g.id AND o.player_id = ${partner.id}) = ${partner.present}`
        : empty;
      return summariesOf(
        await prisma.$queryRaw<{ id: string }[]>`
          SELECT g.id FROM game_seats s JOIN games g ON g.id = s.game_id
          WHERE s.player_id = ${playerId} AND g.origin = ANY (${originsThatAre('contested')}::text[])
            AND s.rounds > 0 ${withPartner}
            AND (g.id = ${including} OR (g.ended_at IS NOT NULL AND g.visibility <> 'PRIVATE' AND g.set_id IS NULL))
          ORDER BY g.id = ${including} DESC, s.created_at DESC, s.game_id DESC LIMIT ${most}`,
      );
    },

    /** Newest first, whatever their visibility. */
    async unfinished(take: number, before: { at: Date; id: string } | null): Promise<Summary[]> {
      const older = before && [{ createdAt: { lt: before.at } }, { createdAt: before.at, id: { lt: before.id } }];
      return summariesOf(
        await prisma.game.findMany({
          where: { status: { in: ['OPEN', 'RUNNING'] }, OR: older ?? undefined },
          select: { id: true },
          orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
          take,
        }),
      );
    },

    activityOf: (gameId: string): Promise<Row.GameActivity[]> => prisma.gameActivity.findMany({ where: { gameId } }),
    pruneActivity: (expiry: Expiry) => deleteExpired(database, 'game_activity', expiry),
  };
}
