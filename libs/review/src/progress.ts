import { type ReasonCode, rounded } from '@papayoo/bots';
import { originsThatAre } from '@papayoo/engine';
import { type MonthPage, monthPage, type MonthQuery } from '@papayoo/guard';
import type { Database } from '@papayoo/store';

export interface MistakeKind {
  readonly code: ReasonCode;
  readonly count: number;
  readonly unsolved: number;
  readonly pointsLost: number;
}

export interface MistakeMonth {
  readonly month: string;
  readonly rounds: number;
  readonly kinds: readonly MistakeKind[];
}

export interface Coverage {
  readonly reviewedRounds: number;
  readonly unreviewedGames: number;
  readonly nextGameIds: readonly string[];
}

const NEXT_GAMES = 5;

const withRoundedLoss = (kind: MistakeKind): MistakeKind => ({ ...kind, pointsLost: rounded(kind.pointsLost, 2) });

/** A player's mistakes added up, and how much of their play those sums cover. */
export function openProgress({ prisma }: Database) {
  return {
    /** The commonest first. */
    async kinds(playerId: string): Promise<MistakeKind[]> {
      const kinds = await prisma.$queryRaw<MistakeKind[]>`
        SELECT kind AS code, count(*)::int AS count, count(*) FILTER (WHERE NOT solved)::int AS unsolved,
          sum(loss) AS "pointsLost"
        FROM review_mistakes
        WHERE player_id = ${playerId} AND played_at IS NOT NULL
        GROUP BY kind ORDER BY count DESC, "pointsLost" DESC, kind`;
      return kinds.map(withRoundedLoss);
    },

    /** The months that have a reviewed round, the latest first. */
    async months(playerId: string, query: MonthQuery): Promise<MonthPage<MistakeMonth>> {
      const months = await prisma.$queryRaw<Omit<MistakeMonth, 'kinds'>[]>`
        SELECT to_char(played_at AT TIME ZONE 'UTC', 'YYYY-MM') AS month, count(*)::int AS rounds
        FROM reviewed_rounds WHERE player_id = ${playerId} AND played_at IS NOT NULL GROUP BY 1`;
      const kinds = await prisma.$queryRaw<(MistakeKind & { month: string })[]>`
        SELECT to_char(played_at AT TIME ZONE 'UTC', 'YYYY-MM') AS month, kind AS code, count(*)::int AS count,
          count(*) FILTER (WHERE NOT solved)::int AS unsolved, sum(loss) AS "pointsLost"
        FROM review_mistakes WHERE player_id = ${playerId} AND played_at IS NOT NULL
        GROUP BY 1, kind ORDER BY count DESC, "pointsLost" DESC, kind`;
      const kindsIn = (month: string) => kinds.filter((kind) => kind.month === month).map(withRoundedLoss);
      return monthPage(
        months.map((each) => ({ ...each, kinds: kindsIn(each.month) })),
        query,
      );
    },

    async coverage(playerId: string): Promise<Coverage> {
      const reviewedRounds = await prisma.reviewedRound.count({ where: { playerId, playedAt: { not: null } } });
      const unreviewed = await prisma.$queryRaw<{ id: string; count: number }[]>`
        SELECT g.id, count(*) OVER ()::int AS count FROM game_seats s JOIN games g ON g.id = s.game_id
        WHERE s.player_id = ${playerId} AND g.status = 'FINISHED' AND g.origin = ANY(${originsThatAre('contested')}::text[])
          AND g.round > (SELECT count(*) FROM reviewed_rounds r WHERE r.game_id = g.id AND r.seat = s.seat)
        ORDER BY s.created_at DESC, g.id LIMIT ${NEXT_GAMES}`;
      return {
        reviewedRounds,
        unreviewedGames: unreviewed[0]?.count ?? 0,
        nextGameIds: unreviewed.map(({ id }) => id),
      };
    },
  };
}
