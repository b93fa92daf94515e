import { type Database, giveWay, type Job, Prisma } from '@papayoo/store';
import { batched } from '../log/batch';
import type { ResultConsumer } from '../results/results';
import { cursorLost, type Place } from './cursor';

const { sql } = Prisma;

/** The wake-up that something other than an event has been signalled. */
export const FEED_SIGNALLED = 'feed';

const SIGNALS_AT_ONCE = 2000;
const ROWS_A_SCAN = 250;
/** One page looks through this many scans at most, however few of their rows are for its reader. */
const SCANS_A_PAGE = 400;

/** See `FeedRow` in the Prisma schema. */
export type RowKind = 'EVENTS' | 'ENDED' | 'OPENED' | 'FILED' | 'LISTED' | 'RULED' | 'TAKEN_DOWN';

export interface OrderRow extends Place {
  readonly gameId: string;
  readonly kind: RowKind;
  readonly afterSeq: number;
  readonly lastSeq: number;
}

/** In its SQL, `o` is a row of the order and `g` is that row's game. */
export interface Search {
  /** Null for all of them. */
  readonly kinds: readonly RowKind[] | null;
  readonly where: Prisma.Sql;
  /** To select beside those of an `OrderRow`. */
  readonly columns: Prisma.Sql;
}

/** For a search: the position of the game's first row of this kind, or null. */
export const positionOf = (kind: RowKind) =>
  sql`(SELECT min(position) FROM feed_order WHERE game_id = g.id AND kind = ${kind})`;

export interface Scan<Columns> {
  readonly rows: readonly (OrderRow & Columns)[];
  /** The last row that was looked at, whether or not it matched. */
  readonly reached: Place;
  readonly isLast: boolean;
}

interface Scanned<Columns> {
  readonly checksum: number | null;
  readonly count: number;
  readonly reached: Place | null;
  readonly rows: (OrderRow & Columns)[] | null;
}

export type Order = ReturnType<typeof createOrder>;

/**
 * One order over all games. Appends commit in any order, so none is given a position as it is written. It leaves a signal,
 * and signals that have committed are numbered later, by one server at a time.
 */
export function createOrder({ prisma, wakeups }: Database) {
  /** True if there may be more. */
  async function numberSome(): Promise<boolean> {
    const [row] = await prisma.$queryRaw<{ taken: number }[]>`SELECT order_feed(${SIGNALS_AT_ONCE}::int) AS taken`;
    return row?.taken === SIGNALS_AT_ONCE;
  }

  /** Numbers all that had committed before the call. Readers who ask together share the work. */
  const numberAll = batched<null, null>(async () => {
    while (await numberSome()) await giveWay();
    return () => null;
  });

  /** The checksum is read in the same statement as the rows, so a failover cannot come between them. */
  async function scan<Columns>(from: Place, after: number, { kinds, where, columns }: Search): Promise<Scan<Columns>> {
    const [answer] = await prisma.$queryRaw<{ json: string }[]>`
      WITH seen AS MATERIALIZED (
        SELECT * FROM feed_order WHERE position > ${after}::bigint AND ${kinds ? sql`kind IN (${Prisma.join(kinds)})` : sql`true`}
        ORDER BY position LIMIT ${ROWS_A_SCAN}
      ), found AS (
        SELECT position, checksum, game_id AS "gameId", kind, after_seq AS "afterSeq", last_seq AS "lastSeq", ${columns}
        FROM seen o CROSS JOIN LATERAL (SELECT * FROM games WHERE id = o.game_id LIMIT 1) g WHERE ${where}
      )
      SELECT json_build_object(
        'checksum', (SELECT checksum FROM feed_order WHERE position = ${from.position}::bigint),
        'count', (SELECT count(*) FROM seen),
        'reached', (SELECT json_build_object('position', position, 'checksum', checksum) FROM seen ORDER BY position DESC LIMIT 1),
        'rows', (SELECT json_agg(found ORDER BY position) FROM found)
      )::text AS json`;
    const { checksum, count, reached, rows } = JSON.parse(answer?.json ?? '') as Scanned<Columns>;
    if ((from.position === 0 ? 0 : checksum) !== from.checksum) throw cursorLost();
    return { rows: rows ?? [], reached: reached ?? from, isLast: count < ROWS_A_SCAN };
  }

  /** A game with shared deals is closed to outsiders until they are released, which is when a follower hears of it. */
  const releases: ResultConsumer = {
    name: 'feed-releases',
    wants: ({ setId }) => setId !== null,
    apply: (tx, results) =>
      tx.feedSignal.createMany({
        data: results.map(({ gameId }) => ({ gameId, kind: 'OPENED', number: 0 })),
        skipDuplicates: true,
      }),
    afterCommit: () => wakeups.send(FEED_SIGNALLED, ''),
  };

  return {
    releases,
    /** Readers number what they need. This only keeps the signals few while nobody reads. */
    job: { name: 'feed-order', everyMs: 20_000, run: numberSome } satisfies Job,

    /** The rows after a place, or with `inclusive` from it on. It may stop before the last scan. Moves pass between two. */
    async *scans<Columns>(from: Place, search: Search, inclusive = false): AsyncGenerator<Scan<Columns>> {
      await numberAll(null);
      let found = await scan<Columns>(from, from.position - Number(inclusive), search);
      for (let count = 1; count < SCANS_A_PAGE && !found.isLast; count++) {
        yield found;
        await giveWay();
        found = await scan<Columns>(found.reached, found.reached.position, search);
      }
      yield found;
    },

    /** Where a game ended. Null if it has not. */
    async endOf(gameId: string): Promise<Place | null> {
      const row = await prisma.feedRow.findFirst({ where: { gameId, kind: 'ENDED' } });
      return row && { position: Number(row.position), checksum: Number(row.checksum) };
    },

    /** The id of the game at each of these positions. */
    async gamesAt(positions: readonly number[]): Promise<Map<number, string>> {
      const rows =
        positions.length > 0 ? await prisma.feedRow.findMany({ where: { position: { in: [...positions] } } }) : [];
      return new Map(rows.map(({ position, gameId }) => [Number(position), gameId]));
    },
  };
}
