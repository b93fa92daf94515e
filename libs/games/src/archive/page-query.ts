import { type Belonging, type Origin, originsThatAre } from '@papayoo/engine';
import { badInput, Refused } from '@papayoo/guard';
import { Prisma } from '@papayoo/store';
import type { Status, Summary } from '../log/summary';

const { sql, join, empty } = Prisma;

export type Outcome = 'WON' | 'LOST';
export type GameOrder = 'CREATED' | 'ENDED';

export interface GameFilter {
  readonly status?: readonly Status[] | null;
  readonly playerId?: string | null;
  readonly mine?: boolean | null;
  readonly outcome?: Outcome | null;
  readonly seatCount?: number | null;
  readonly origin?: Origin | null;
  readonly demo?: boolean | null;
  readonly from?: Date | null;
  readonly to?: Date | null;
  /** The viewer must be in it, and is then shown its games whatever their visibility. */
  readonly circleId?: string | null;
  /** Its games are shown whatever their visibility, so its id must be a key to them all. */
  readonly belongsTo?: Belonging | null;
}

interface Paging {
  readonly order: GameOrder;
  readonly after: string | null;
  readonly take: number;
}

/** The pair of columns by which a table's index is ordered. */
type Key = Readonly<Record<'at' | 'id', Prisma.Sql>>;

const BY_GAME = { at: sql`g.created_at`, id: sql`g.id` };
const BY_END = { at: sql`g.ended_at`, id: sql`g.id` };
const BY_CIRCLE = { at: sql`c.created_at`, id: sql`c.game_id` };
const BY_SEAT = { at: sql`s.created_at`, id: sql`s.game_id` };

export const makeCursor = ({ createdAt, endedAt, id }: Summary, order: GameOrder): string =>
  `${((order === 'ENDED' ? endedAt : null) ?? createdAt).getTime()}.${id}`;

export function parseCursor(cursor: string): { at: Date; id: string } {
  const [, at, id] = /^(\d{1,13})\.([0-9a-z]{16})$/.exec(cursor) ?? [];
  if (!at || !id) throw badInput('after', '`after` is not a cursor. Send the `endCursor` of a page.');
  return { at: new Date(Number(at)), id };
}

/** No game is outside these years, and PostgreSQL refuses some dates that JavaScript takes. */
export const withinRange = (date: Date): Date => new Date(Math.min(Math.max(date.getTime(), 0), Date.UTC(9999, 0)));

function conditions(filter: GameFilter, { order, after }: Paging, created: Key, key: Key): Prisma.Sql {
  const cursor = after === null ? null : parseCursor(after);
  const equal = (column: Prisma.Sql, value: unknown) => (value ?? null) !== null && sql`${column} = ${value}`;
  const all = [
    filter.status && sql`g.status IN (${join([...new Set(filter.status), ...(filter.status.length > 0 ? [] : [''])])})`,
    equal(sql`g.seat_count`, filter.seatCount),
    equal(sql`g.origin`, filter.origin),
    equal(sql`g.demo`, filter.demo),
    equal(sql`g.belongs_kind`, filter.belongsTo?.kind),
    equal(sql`g.belongs_id`, filter.belongsTo?.id),
    filter.from && sql`${created.at} >= ${withinRange(filter.from).toISOString()}::timestamptz`,
    filter.to && sql`${created.at} < ${withinRange(filter.to).toISOString()}::timestamptz`,
    order === 'ENDED' && sql`g.ended_at IS NOT NULL`,
    cursor && sql`(${key.at}, ${key.id}) < (${cursor.at.toISOString()}::timestamptz, ${cursor.id})`,
  ];
  return join(
    [sql`NOT EXISTS (SELECT FROM hidden_games WHERE game_id = g.id)`, ...all.filter((each) => !!each)],
    ' AND ',
  );
}

const seated = (playerId: string) =>
  sql`EXISTS (SELECT FROM game_seats o WHERE o.game_id = g.id AND o.player_id = ${playerId})`;

/** Selects the ids of a page of games, latest first. */
export function pageQuery(viewerId: string | null, filter: GameFilter, paging: Paging): Prisma.Sql {
  function select(from: Prisma.Sql, where: Prisma.Sql, created: Key): Prisma.Sql {
    const key = paging.order === 'ENDED' ? BY_END : created;
    return sql`(
      SELECT g.id, ${key.at} AS at FROM ${from} WHERE ${where} AND ${conditions(filter, paging, created, key)}
      ORDER BY ${key.at} DESC, ${key.id} DESC LIMIT ${paging.take})`;
  }
  const mine = filter.mine === true;
  if (mine && viewerId === null) throw new Refused('UNAUTHENTICATED', 'Sign in to list your own games.');
  const playerId = filter.playerId ?? (mine ? viewerId : null);
  const circleId = filter.circleId ?? null;
  const listed = filter.belongsTo ? sql`true` : sql`g.visibility = 'PUBLIC'`;
  if (playerId === null) {
    if (filter.outcome) throw badInput('outcome', 'An outcome is a player’s. Give playerId or mine with it.');
    if (circleId === null) return select(sql`games g`, listed, BY_GAME);
    return select(sql`circle_games c JOIN games g ON g.id = c.game_id`, sql`c.circle_id = ${circleId}`, BY_CIRCLE);
  }

  const shared = viewerId === null ? sql`false` : seated(viewerId);
  const open =
    circleId === null
      ? sql`(${listed} OR ${shared})`
      : sql`EXISTS (SELECT FROM circle_games WHERE game_id = g.id AND circle_id = ${circleId})`;
  const outcome = filter.outcome
    ? sql`AND g.status = 'FINISHED' AND r.voided IS NOT TRUE AND coalesce(r.won, s.won) = ${filter.outcome === 'WON'}`
    : empty;
  const played = select(
    sql`game_seats s JOIN games g ON g.id = s.game_id LEFT JOIN ruled_seats r ON r.game_id = s.game_id AND r.seat = s.seat`,
    sql`s.player_id = ${playerId} AND ${open} ${mine ? sql`AND ${shared}` : empty} ${outcome}`,
    BY_SEAT,
  );
  if (!mine || playerId !== viewerId || filter.outcome || circleId !== null) return played;
  const isImport = sql`g.creator_id = ${viewerId} AND g.origin IN (${join(originsThatAre('transcribed'))})`;
  const imported = select(sql`games g`, isImport, BY_GAME);
  return sql`SELECT * FROM (${played} UNION ${imported}) AS both_kinds ORDER BY at DESC, id DESC LIMIT ${paging.take}`;
}
