import type { Database } from '@papayoo/store';

export interface Statistics {
  readonly games: number;
  readonly wins: number;
  readonly rounds: number;
  readonly points: number;
  /** The points that an even share of each of those rounds comes to. */
  readonly parPoints: number;
  readonly tricks: number;
  readonly payoos: number;
  readonly papayoos: number;
  readonly cleanRounds: number;
}

const NOTHING: Statistics = {
  games: 0,
  wins: 0,
  rounds: 0,
  points: 0,
  parPoints: 0,
  tricks: 0,
  payoos: 0,
  papayoos: 0,
  cleanRounds: 0,
};

/**
 * Over finished games that were dealt here with a Papayoo, as ruled. `left` is for those that a stand-in finished, which
 * say more about the bot than about the player.
 */
export async function statisticsOf({ prisma }: Database, playerId: string) {
  const rows = await prisma.$queryRaw<(Statistics & { away: boolean })[]>`
    SELECT s.away, count(*)::int AS games, count(*) FILTER (WHERE coalesce(r.won, s.won))::int AS wins,
      sum(s.rounds)::int AS rounds, sum(coalesce(r.total, s.total))::int AS points,
      sum(s.rounds * 250.0 / g.seat_count)::float8 AS "parPoints", sum(s.tricks)::int AS tricks,
      sum(s.payoos)::int AS payoos, sum(s.papayoos)::int AS papayoos, sum(s.clean_rounds)::int AS "cleanRounds"
    FROM game_seats s JOIN games g ON g.id = s.game_id
      LEFT JOIN ruled_seats r ON r.game_id = s.game_id AND r.seat = s.seat
    WHERE s.player_id = ${playerId} AND g.status = 'FINISHED' AND g.origin = 'PLAYED' AND NOT g.demo
      AND NOT (g.seat_count = 8 AND g.eight_seat_deck = 'WITHOUT_SEVENS') AND r.voided IS NOT TRUE
    GROUP BY s.away`;
  return { played: rows.find((row) => !row.away) ?? NOTHING, left: rows.find((row) => row.away) ?? NOTHING };
}
