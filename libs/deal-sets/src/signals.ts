import type { Parts } from './parts';
import { PAR } from './table';

/** Someone who keeps beating an expert that held the same cards and knew the same things. */
export interface Signal {
  readonly playerId: string;
  readonly deals: number;
  /** Points a deal fewer than par. */
  readonly gain: number;
  readonly standardErrors: number;
  /** Where they beat par by most. */
  readonly gameId: string;
}

const WINDOW_MS = 30 * 86_400_000;
const FEWEST_DEALS = 12;
const STANDARD_ERRORS = 3;
/** A few deals can show a spread that is small by chance, so it is never taken to be under this many points. */
const LEAST_SPREAD = 40;

/** From closed daily deals alone: an open set is not for moderators either, and a challenge is private. */
export const signalsIn = ({ database: { prisma }, now }: Parts) =>
  prisma.$queryRaw<Signal[]>`
    SELECT * FROM (
      SELECT e.player_id AS "playerId", count(*)::int AS deals, avg(par - own)::float8 AS gain,
        (avg(par - own) * sqrt(count(*)) / greatest(stddev(par - own), ${LEAST_SPREAD}::int))::float8 AS "standardErrors",
        (array_agg(e.game_id ORDER BY par - own DESC))[1] AS "gameId"
      FROM deal_sets d
        JOIN deal_set_entries p ON p.set_id = d.id AND p.player_id = ${PAR.playerId}
        JOIN deal_set_entries e ON e.set_id = d.id AND e.field = 'PEOPLE' AND e.unranked IS NULL
        CROSS JOIN unnest(e.points, p.points) AS deal (own, par)
      WHERE d.day IS NOT NULL AND own IS NOT NULL AND par IS NOT NULL
        AND d.closes_at BETWEEN ${new Date(now() - WINDOW_MS).toISOString()}::timestamptz AND ${new Date(now()).toISOString()}::timestamptz
      GROUP BY e.player_id
    ) AS players
    WHERE deals >= ${FEWEST_DEALS} AND "standardErrors" >= ${STANDARD_ERRORS}::int ORDER BY "standardErrors" DESC, "playerId"`;
