import type { Accounts } from '@papayoo/accounts';
import type { Actor, EventType, Visibility } from '@papayoo/engine';
import {
  type AllEvents,
  cursorAt,
  FIRST_PUBLIC_AT,
  type Games,
  IS_IMPORT,
  type OrderRow,
  type Place,
  readCursor,
  type Results,
  withinRange,
} from '@papayoo/games';
import { type Logger, Refused } from '@papayoo/guard';
import { openEnvelope } from '@papayoo/proof';
import { type Database, giveWay, Prisma } from '@papayoo/store';
import { dumpedGame, publicRoundsOf } from './dumped-game';

const { sql } = Prisma;

interface DumpParts {
  readonly allEvents: Pick<AllEvents, 'order'>;
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'player'>;
  readonly games: Pick<Games, 'summaries'>;
  readonly results: Pick<Results, 'ruled'>;
  readonly logger: Logger;
  readonly settings: { readonly dump: boolean };
}

export interface DumpRange {
  readonly from?: Date | null;
  readonly to?: Date | null;
  readonly after?: string | null;
}

export interface DumpPage {
  readonly lines: string;
  readonly damaged: readonly string[];
  readonly endCursor: string | null;
  readonly hasNextPage: boolean;
}

type Listed = OrderRow & { readonly round: number; readonly chosen: Visibility | null };

type StoredEvent = [seq: number, type: EventType, version: number, actor: Actor, data: Record<string, unknown>];

const ROUNDS_A_PAGE = 200;
/** About as much work as a move may be kept waiting for: in the database, and in the server. */
const ROUNDS_A_READ = 20;
const ROUNDS_A_SLICE = 5;

/** Runs of games, each closed by the game that brings it to `rounds`. */
function runsOf<Game extends { round: number }>(games: readonly Game[], rounds: number): Game[][] {
  const runs: Game[][] = [];
  let held = rounds;
  for (const game of games) {
    if (held >= rounds) runs.push([]);
    runs.at(-1)?.push(game);
    held = (held >= rounds ? 0 : held) + game.round;
  }
  return runs;
}

export type Dump = ReturnType<typeof createDump>;

/**
 * Every finished public game, in the order of `allEvents`, so that none can appear behind a cursor. It reads past the
 * cache, which is for games in play.
 */
export function createDump(parts: DumpParts) {
  const { database, allEvents, accounts, games, results, logger, settings } = parts;
  const { prisma } = database;

  /** A progress file of release 0.2.0 has a time and a game's id. The games of that release are ordered by those two. */
  async function placeOf(after: string | null): Promise<Place> {
    const [, gameId] = /^\d+\.([0-9a-z]{16})$/.exec(after ?? '') ?? [];
    return (gameId === undefined ? null : await allEvents.order.endOf(gameId)) ?? readCursor(after);
  }

  async function list({ from, to, after }: DumpRange) {
    const [since, until] = [from ?? new Date(0), to ?? new Date(8.64e15)].map((date) =>
      withinRange(date).toISOString(),
    );
    const where = sql`g.status = 'FINISHED' AND g.visibility = 'PUBLIC' AND g.set_id IS NULL
      AND CASE WHEN ${IS_IMPORT} THEN o.position = ${FIRST_PUBLIC_AT} ELSE true END
      AND g.ended_at >= ${since}::timestamptz AND g.ended_at < ${until}::timestamptz`;
    const columns = sql`g.round, (SELECT visibility FROM import_visibilities WHERE game_id = g.id) AS chosen`;
    const search = { kinds: ['ENDED', 'LISTED'] as const, columns, where };
    const found: Listed[] = [];
    let unfinishedAt: Place | null = null;
    for await (const scan of allEvents.order.scans<Listed>(await placeOf(after ?? null), search)) {
      found.push(...scan.rows);
      const [listed = [], more] = runsOf(found, ROUNDS_A_PAGE);
      if (more) return { listed, end: listed.at(-1), hasNextPage: true };
      unfinishedAt = scan.isLast ? null : scan.reached;
    }
    return { listed: found, end: unfinishedAt ?? found.at(-1), hasNextPage: unfinishedAt !== null };
  }

  /** One text for each game, which costs far less to carry than a row for each event. */
  async function readLogs(ids: readonly string[]): Promise<string[]> {
    const rows = await prisma.$queryRaw<{ log: string | null }[]>`
      SELECT (
        SELECT string_agg(concat('[', seq, ',"', type, '",', version, ',"', actor, '",', data, ']'), ',' ORDER BY seq)
        FROM game_events WHERE game_id = wanted.id
      ) AS log FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted (id, position) ORDER BY position`;
    return rows.map(({ log }) => `[${log ?? ''}]`);
  }

  /** Null if the log cannot be read. */
  function roundsOf(gameId: string, log: string, chosen: Visibility | null) {
    try {
      const events = (JSON.parse(log) as StoredEvent[]).map(([seq, type, version, actor, data], index) => {
        const event = openEnvelope({ seq, type, version, actor, data, at: 0, command: null, hash: '' });
        if (!event || seq !== index + 1) throw new RangeError(`Event ${index + 1} is missing or unknown`);
        return event;
      });
      return publicRoundsOf(events, chosen);
    } catch (err) {
      logger.error({ err, gameId }, 'A game was left out of a dump');
      return null;
    }
  }

  async function readGames(listed: readonly Listed[]) {
    const ids = listed.map(({ gameId }) => gameId);
    const [summaries, logs] = await Promise.all([games.summaries(ids), readLogs(ids)]);
    return Promise.all(
      summaries.map(async (summary) => ({
        summary,
        round: summary.round,
        log: logs[ids.indexOf(summary.id)] ?? '',
        chosen: listed[ids.indexOf(summary.id)]?.chosen ?? null,
        ruled: await results.ruled(summary),
      })),
    );
  }

  return {
    async page(range: DumpRange): Promise<DumpPage> {
      if (!settings.dump) {
        throw new Refused('FORBIDDEN', 'This server offers no dump. Ask whoever runs it.', { reason: 'DUMP_OFF' });
      }
      const { listed, end, hasNextPage } = await list(range);
      let lines = '';
      const damaged: string[] = [];

      async function write(read: Awaited<ReturnType<typeof readGames>>): Promise<void> {
        for (const slice of runsOf(read, ROUNDS_A_SLICE)) {
          await giveWay();
          for (const { summary, log, chosen, ruled } of slice) {
            const rounds = roundsOf(summary.id, log, chosen);
            if (rounds) lines += `${JSON.stringify(await dumpedGame(summary, ruled, rounds, accounts.player))}\n`;
            else damaged.push(summary.id);
          }
        }
      }

      let read: Awaited<ReturnType<typeof readGames>> = [];
      // The database reads the next games while the server writes these.
      for (const run of runsOf(listed, ROUNDS_A_READ)) [read] = await Promise.all([readGames(run), write(read)]);
      await write(read);
      return { lines, damaged, endCursor: end ? cursorAt(end) : null, hasNextPage };
    },
  };
}
