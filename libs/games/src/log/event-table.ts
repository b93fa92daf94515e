import type { Envelope, Seal } from '@papayoo/proof';
import type { Database } from '@papayoo/store';
import { type Summary, summaryRow } from './summary';
import { batched } from './batch';
import type { StoredEvent, Tail } from './game-log';

/** One command's events, and all that must be stored with them or not at all. */
export interface Append {
  readonly gameId: string;
  /** The hash of the event that these follow. Null for a new game. */
  readonly previous: string | null;
  readonly events: readonly StoredEvent[];
  readonly summary: Summary | null;
  readonly secret: string | null;
  readonly seal: Seal | null;
  /** Undefined if the game's alarm stays as it is, and null if it has none any more. */
  readonly alarm: number | null | undefined;
}

/** The two shapes that the SQL function append_events takes. */
const eventRows = ({ gameId, previous, events }: Append) =>
  events.map((event, index) => ({ game_id: gameId, previous: index === 0 ? (previous ?? '') : undefined, ...event }));

const extraRow = ({ gameId, summary, secret, seal }: Append) => ({
  game_id: gameId,
  summary: summary && summaryRow(summary),
  secret,
  seal: seal && { game_id: gameId, key_id: seal.keyId, public_key: seal.publicKey, signature: seal.signature },
});

export type EventTable = ReturnType<typeof openEventTable>;

/**
 * A statement costs more than a move. So a server with many tables lets their moves gather: for a millisecond for each
 * 200 tables and five at most, which nobody can feel. One with few never waits.
 */
const gatheringMs = (tables: number): number => Math.min(Math.floor(tables / 200), 5);

const APPEND = 'SELECT append_events($1::text::jsonb, $2::text::jsonb) AS id';
const APPEND_WITH_ALARMS = `WITH lost AS MATERIALIZED (${APPEND}), alarms AS (
    SELECT game_id, to_timestamp(at / 1000) AS at FROM jsonb_to_recordset($3::text::jsonb) AS alarm (game_id text, at float8)
    WHERE game_id NOT IN (SELECT id FROM lost)
  ), cleared AS (
    DELETE FROM game_alarms WHERE game_id = ANY (ARRAY(SELECT game_id FROM alarms WHERE at IS NULL))
  ), kept AS (
    INSERT INTO game_alarms SELECT * FROM alarms WHERE at IS NOT NULL ON CONFLICT (game_id) DO UPDATE SET at = excluded.at
  )
  SELECT id FROM lost`;

/** Runs a statement that players may be waiting for, and notes if it failed or was slow. */
export type WatchStatement = <T>(statement: PromiseLike<T>) => Promise<T>;

export function openEventTable(database: Database, watch: WatchStatement, liveTables: () => number) {
  const { prisma } = database;
  /** False if another writer took that seq first. Two appends to one game must not be under way in one process. */
  const append = batched<Append, boolean>(
    async (appends) => {
      const events = JSON.stringify(appends.flatMap(eventRows));
      const extras = JSON.stringify(appends.filter((each) => each.summary ?? each.secret ?? each.seal).map(extraRow));
      const alarms = appends.flatMap(({ gameId, alarm }) =>
        alarm === undefined ? [] : { game_id: gameId, at: alarm },
      );
      const rows = await watch(
        alarms.length === 0
          ? database.runPrepared<{ id: string }>(APPEND, [events, extras])
          : database.runPrepared<{ id: string }>(APPEND_WITH_ALARMS, [events, extras, JSON.stringify(alarms)]),
      );
      const lost = new Set(rows.map((row) => row.id));
      return ({ gameId }) => !lost.has(gameId);
    },
    () => gatheringMs(liveTables()),
  );

  /**
   * The events after a seq. The read starts after the call, so it sees all that was acknowledged before it. `hash` is that
   * of the event at that seq, as the caller holds it.
   */
  const readTail = batched<{ gameId: string; after: number; hash?: string | null }, Tail>(async (wanted) => {
    const reading = prisma.$queryRaw<
      { position: number; events: string | null; secret: string | null; lost: boolean }[]
    >`
      SELECT wanted.position::int, tail.events::text, held.lost,
        (SELECT secret FROM game_secrets WHERE game_id = wanted.id AND wanted.after = 0) AS secret
      FROM unnest(${wanted.map((each) => each.gameId)}::text[], ${wanted.map((each) => each.after)}::int[], ${wanted.map((each) => each.hash ?? '')}::text[])
        WITH ORDINALITY AS wanted (id, after, last_hash, position)
      CROSS JOIN LATERAL (
        SELECT json_agg(stored ORDER BY seq) AS events FROM (
          SELECT seq, type, version, (extract(epoch FROM at) * 1000)::bigint AS at, actor, command, fingerprint, data, hash
          FROM game_events WHERE game_id = wanted.id AND seq > wanted.after
        ) AS stored
      ) AS tail
      CROSS JOIN LATERAL (
        SELECT wanted.last_hash <> '' AND wanted.last_hash IS DISTINCT FROM
          (SELECT hash FROM game_events WHERE game_id = wanted.id AND seq = wanted.after) AS lost
      ) AS held
      WHERE tail.events IS NOT NULL OR held.lost`;
    const rows = await watch(reading);
    const tails = new Map(rows.map((row) => [wanted[row.position - 1], row]));
    return (each) => {
      const row = tails.get(each);
      const events = JSON.parse(row?.events ?? '[]') as StoredEvent[];
      return { events, secret: row?.secret ?? null, isLost: row?.lost ?? false };
    };
  });

  return {
    append,
    readTail,

    /** A game exactly as stored, unchecked and unfiltered: for evidence of an ended game, and for audits. */
    async readStored(gameId: string): Promise<{ events: Envelope[]; secret: string | null; seal: Seal | null }> {
      const { events, secret } = await readTail({ gameId, after: 0 });
      const seal = await prisma.gameSeal.findUnique({ where: { gameId }, omit: { gameId: true } });
      return { events: events.map(({ fingerprint: _fingerprint, ...envelope }) => envelope), secret, seal };
    },

    /** The id of every game in the log, whatever the read models say. */
    async *allGameIds(): AsyncGenerator<string> {
      for (let after = ''; ;) {
        // Skips from game to game along the primary key, and so finds a game whose first event is gone.
        const rows = await prisma.$queryRaw<{ id: string }[]>`
          WITH RECURSIVE found (id) AS (
            SELECT min(game_id) FROM game_events WHERE game_id > ${after}
            UNION ALL
            SELECT (SELECT min(game_id) FROM game_events WHERE game_id > found.id) FROM found WHERE id IS NOT NULL
          )
          SELECT id FROM found WHERE id IS NOT NULL LIMIT 500`;
        if (rows.length === 0) return;
        for (const { id } of rows) yield (after = id);
      }
    },
  };
}
