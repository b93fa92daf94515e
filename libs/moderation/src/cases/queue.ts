import { checkPageSize } from '@papayoo/guard';
import { Prisma } from '@papayoo/store';
import { type Paging, parseCursor, type Period, storable } from '../page';
import type { ComplaintReason } from './event';
import type { CaseStatus } from './state';

export type ClaimFilter = 'UNCLAIMED' | 'MINE' | 'OTHERS';

export interface CaseFilter extends Period {
  readonly status?: readonly CaseStatus[] | null;
  readonly reason?: ComplaintReason | null;
  readonly claim?: ClaimFilter | null;
  readonly playerId?: string | null;
  readonly gameId?: string | null;
  readonly search?: string | null;
  readonly newestFirst?: boolean | null;
}

export interface QueueQuery {
  readonly staffId: string;
  readonly filter: CaseFilter;
  /** The players whom `filter.search` names. */
  readonly named: readonly string[];
  readonly paging: Paging;
  readonly now: number;
}

const { sql, join, raw } = Prisma;

const time = (date: Date) => sql`${storable(date).toISOString()}::timestamptz`;

const seating = (ids: readonly string[]) =>
  sql`SELECT game_id FROM case_players WHERE player_id = ANY(${[...ids]}::text[])`;

function statusCondition(statuses: readonly CaseStatus[]): Prisma.Sql {
  const among = sql`status = ANY(${[...new Set(statuses)]}::text[])`;
  if (!statuses.includes('CLOSED')) return sql`pending AND ${among}`;
  return statuses.every((status) => status === 'CLOSED') ? sql`NOT pending` : among;
}

function claimCondition(claim: ClaimFilter, staffId: string, now: number): Prisma.Sql {
  const live = sql`claimed_until > ${time(new Date(now))}`;
  if (claim === 'UNCLAIMED') return sql`(${live}) IS NOT TRUE`;
  return sql`pending AND ${live} AND (claimed_by = ${staffId}) = ${claim === 'MINE'}`;
}

/** One page and one row more. */
export function queueSql({ staffId, filter, named, paging, now }: QueueQuery): Prisma.Sql {
  const cursor = paging.after === null ? null : parseCursor(paging.after);
  const [beyond, order] = filter.newestFirst ? [raw('<'), raw('DESC')] : [raw('>'), raw('ASC')];
  const search = filter.search?.trim();
  const conditions = [
    sql`true`,
    filter.status && statusCondition(filter.status),
    filter.reason && sql`${filter.reason} = ANY(reasons)`,
    filter.claim && claimCondition(filter.claim, staffId, now),
    typeof filter.playerId === 'string' && sql`game_id IN (${seating([filter.playerId])})`,
    typeof filter.gameId === 'string' && sql`game_id = ${filter.gameId}`,
    !!search && sql`game_id IN (${seating(named)} UNION SELECT ${search}::text)`,
    filter.from && sql`opened_at >= ${time(filter.from)}`,
    filter.to && sql`opened_at < ${time(filter.to)}`,
    cursor && sql`(opened_at, game_id) ${beyond} (${time(cursor.at)}, ${cursor.id})`,
  ].filter((each) => !!each);
  return sql`
    SELECT game_id AS id, opened_at AS at FROM cases WHERE ${join(conditions, ' AND ')}
    ORDER BY opened_at ${order}, game_id ${order} LIMIT ${checkPageSize(paging.first) + 1}`;
}
