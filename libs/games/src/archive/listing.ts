import { type Origin, originsThatAre } from '@papayoo/engine';
import { badInput, checkPageSize, Refused } from '@papayoo/guard';
import { type Database, Prisma } from '@papayoo/store';
import type { Circles } from '../access/circles';
import { type Status, type Summary, summaryFrom } from '../log/summary';

export const OUTCOMES = ['WON', 'LOST'] as const;
export type Outcome = (typeof OUTCOMES)[number];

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
}

export interface GamePage {
  readonly games: readonly Summary[];
  /** Null on the last page. */
  readonly next: string | null;
}

const { sql, join, empty } = Prisma;

const makeCursor = ({ createdAt, id }: Summary): string => `${createdAt.getTime()}.${id}`;

export function parseCursor(cursor: string): { at: Date; id: string } {
  const [, at, id] = /^(\d{1,13})\.([0-9a-z]{16})$/.exec(cursor) ?? [];
  if (!at || !id) throw badInput('after', '`after` is not a cursor. Send the `endCursor` of a page.');
  return { at: new Date(Number(at)), id };
}

/** No game is outside these years, and PostgreSQL refuses some dates that JavaScript takes. */
export const withinRange = (date: Date): Date => new Date(Math.min(Math.max(date.getTime(), 0), Date.UTC(9999, 0)));

/** `key` is the pair of columns that the query's index is ordered by. */
function conditions(filter: GameFilter, after: string | null, key: { at: Prisma.Sql; id: Prisma.Sql }): Prisma.Sql {
  const cursor = after === null ? null : parseCursor(after);
  const equal = (column: Prisma.Sql, value: unknown) => (value ?? null) !== null && sql`${column} = ${value}`;
  const all = [
    filter.status && sql`g.status IN (${join([...new Set(filter.status), ...(filter.status.length > 0 ? [] : [''])])})`,
    equal(sql`g.seat_count`, filter.seatCount),
    equal(sql`g.origin`, filter.origin),
    equal(sql`g.demo`, filter.demo),
    filter.from && sql`${key.at} >= ${withinRange(filter.from).toISOString()}::timestamptz`,
    filter.to && sql`${key.at} < ${withinRange(filter.to).toISOString()}::timestamptz`,
    cursor && sql`(${key.at}, ${key.id}) < (${cursor.at.toISOString()}::timestamptz, ${cursor.id})`,
  ];
  return join(
    [sql`NOT EXISTS (SELECT FROM hidden_games WHERE game_id = g.id)`, ...all.filter((each) => !!each)],
    ' AND ',
  );
}

const BY_GAME = { at: sql`g.created_at`, id: sql`g.id` };
const BY_CIRCLE = { at: sql`c.created_at`, id: sql`c.game_id` };
const BY_SEAT = { at: sql`s.created_at`, id: sql`s.game_id` };

const seated = (playerId: string) =>
  sql`EXISTS (SELECT FROM game_seats o WHERE o.game_id = g.id AND o.player_id = ${playerId})`;

function pageQuery(viewerId: string | null, filter: GameFilter, after: string | null, take: number): Prisma.Sql {
  const mine = filter.mine === true;
  if (mine && viewerId === null) throw new Refused('UNAUTHENTICATED', 'Sign in to list your own games.');
  const playerId = filter.playerId ?? (mine ? viewerId : null);
  const circleId = filter.circleId ?? null;
  const games = (where: Prisma.Sql) => sql`(
    SELECT g.id, g.created_at FROM games g WHERE ${where} AND ${conditions(filter, after, BY_GAME)}
    ORDER BY g.created_at DESC, g.id DESC LIMIT ${take})`;
  if (playerId === null) {
    if (filter.outcome) throw badInput('outcome', 'An outcome is a player’s. Give playerId or mine with it.');
    if (circleId === null) return games(sql`g.visibility = 'PUBLIC'`);
    return sql`
      SELECT g.id FROM circle_games c JOIN games g ON g.id = c.game_id
      WHERE c.circle_id = ${circleId} AND ${conditions(filter, after, BY_CIRCLE)}
      ORDER BY c.created_at DESC, c.game_id DESC LIMIT ${take}`;
  }

  const shared = viewerId === null ? sql`false` : seated(viewerId);
  const open =
    circleId === null
      ? sql`(g.visibility = 'PUBLIC' OR ${shared})`
      : sql`EXISTS (SELECT FROM circle_games WHERE game_id = g.id AND circle_id = ${circleId})`;
  const outcome = filter.outcome
    ? sql`AND g.status = 'FINISHED' AND r.voided IS NOT TRUE AND coalesce(r.won, s.won) = ${filter.outcome === 'WON'}`
    : empty;
  const played = sql`(
    SELECT g.id, g.created_at FROM game_seats s JOIN games g ON g.id = s.game_id
      LEFT JOIN ruled_seats r ON r.game_id = s.game_id AND r.seat = s.seat
    WHERE s.player_id = ${playerId} AND ${open} ${mine ? sql`AND ${shared}` : empty} ${outcome}
      AND ${conditions(filter, after, BY_SEAT)}
    ORDER BY s.created_at DESC, s.game_id DESC LIMIT ${take})`;
  if (!mine || playerId !== viewerId || filter.outcome || circleId !== null) return played;
  const imported = games(sql`g.creator_id = ${viewerId} AND g.origin IN (${join(originsThatAre('transcribed'))})`);
  return sql`SELECT * FROM (${played} UNION ${imported}) AS both_kinds ORDER BY created_at DESC, id DESC LIMIT ${take}`;
}

export function createListing({ prisma }: Database, circles: Pick<Circles, 'check'>) {
  /** In the order asked, leaving out ids that name no game. It checks no access. */
  async function summaries(ids: readonly string[]): Promise<Summary[]> {
    const rows = await prisma.game.findMany({ where: { id: { in: [...ids] } }, include: { seats: true } });
    const byId = new Map(rows.map((row) => [row.id, summaryFrom(row)]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  return {
    summaries,

    /** Newest first. Only public games are listed, except among a player's games, where the viewer's own are too. */
    async list(viewerId: string | null, filter: GameFilter, first: number, after: string | null): Promise<GamePage> {
      if (typeof filter.circleId === 'string') await circles.check(filter.circleId, viewerId);
      const rows = await prisma.$queryRaw<{ id: string }[]>(
        pageQuery(viewerId, filter, after, checkPageSize(first) + 1),
      );
      const games = await summaries(rows.slice(0, first).map((row) => row.id));
      const last = rows.length > first ? games.at(-1) : undefined;
      return { games, next: last ? makeCursor(last) : null };
    },

    /** The games that a player sits in and that have not ended. */
    async openGamesOf(playerId: string): Promise<string[]> {
      const where = { playerId, game: { status: { in: ['OPEN', 'RUNNING'] } } };
      return (await prisma.gameSeat.findMany({ where, select: { gameId: true } })).map((seat) => seat.gameId);
    },

    async lastSeqs(ids: readonly string[]): Promise<number[]> {
      const rows = await prisma.$queryRaw<{ seq: number | null }[]>`
        SELECT (SELECT max(seq) FROM game_events WHERE game_id = wanted.id) AS seq
        FROM unnest(${[...ids]}::text[]) WITH ORDINALITY AS wanted (id, position) ORDER BY position`;
      return rows.map((row) => row.seq ?? 0);
    },
  };
}
