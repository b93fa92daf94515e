import { setImmediate as nextPass } from 'node:timers/promises';
import type { Accounts } from '@papayoo/accounts';
import type { Actor, EventType } from '@papayoo/engine';
import { type Games, parseCursor, type Results, withinRange } from '@papayoo/games';
import { type Logger, Refused } from '@papayoo/guard';
import { openEnvelope } from '@papayoo/proof';
import type { Database } from '@papayoo/store';
import pLimit from 'p-limit';
import { dumpedGame, publicRoundsOf } from './dumped-game';

interface DumpParts {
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

interface Listed {
  readonly id: string;
  readonly endedAt: Date;
  readonly round: number;
}

type StoredEvent = [seq: number, type: EventType, version: number, actor: Actor, data: Record<string, unknown>];

const ROUNDS_A_PAGE = 200;
/** About as much work as a move may be kept waiting for. */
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

/** Every finished public game, in the order in which they ended. It reads past the cache, which is for games in play. */
export function createDump({ database: { prisma }, accounts, games, results, logger, settings }: DumpParts) {
  const oneAtATime = pLimit(1);
  /** However many dumps are running, one slice is made at a time, and moves are served between two. */
  const makeSlice = <T>(work: () => Promise<T>): Promise<T> => oneAtATime(() => nextPass().then(work));

  function list({ from, to, after }: DumpRange): Promise<Listed[]> {
    const cursor = after ? parseCursor(after) : { at: new Date(0), id: '' };
    const [start, since, until] = [cursor.at, from ?? new Date(0), to ?? new Date(8.64e15)].map((date) =>
      withinRange(date).toISOString(),
    );
    return prisma.$queryRaw<Listed[]>`
      SELECT id, ended_at AS "endedAt", round
      FROM games
      WHERE status = 'FINISHED' AND visibility = 'PUBLIC' AND set_id IS NULL
        AND (ended_at, id) > (${start}::timestamptz, ${cursor.id})
        AND ended_at >= ${since}::timestamptz AND ended_at < ${until}::timestamptz
      ORDER BY ended_at, id LIMIT ${ROUNDS_A_PAGE + 1}`;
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
  function roundsOf(gameId: string, log: string) {
    try {
      const events = (JSON.parse(log) as StoredEvent[]).map(([seq, type, version, actor, data], index) => {
        const event = openEnvelope({ seq, type, version, actor, data, at: 0, command: null, hash: '' });
        if (!event || seq !== index + 1) throw new RangeError(`Event ${index + 1} is missing or unknown`);
        return event;
      });
      return publicRoundsOf(events);
    } catch (err) {
      logger.error({ err, gameId }, 'A game was left out of a dump');
      return null;
    }
  }

  return {
    async page(range: DumpRange): Promise<DumpPage> {
      if (!settings.dump) {
        throw new Refused('FORBIDDEN', 'This server offers no dump. Ask whoever runs it.', { reason: 'DUMP_OFF' });
      }
      const found = await list(range);
      const [listed = []] = runsOf(found, ROUNDS_A_PAGE);
      let lines = '';
      const damaged: string[] = [];
      for (const part of runsOf(listed, ROUNDS_A_PAGE / 8)) {
        for (const slice of runsOf(await games.summaries(part.map(({ id }) => id)), ROUNDS_A_SLICE)) {
          await makeSlice(async () => {
            const [logs, ruled] = await Promise.all([
              readLogs(slice.map(({ id }) => id)),
              Promise.all(slice.map(results.ruled)),
            ]);
            const dumped = slice.flatMap((summary, index) => {
              const rounds = roundsOf(summary.id, logs[index] ?? '');
              if (!rounds) damaged.push(summary.id);
              return rounds ? [dumpedGame(summary, ruled[index] ?? null, rounds, accounts.player)] : [];
            });
            for (const game of await Promise.all(dumped)) lines += `${JSON.stringify(game)}\n`;
          });
        }
      }
      const last = listed.at(-1);
      const endCursor = last ? `${last.endedAt.getTime()}.${last.id}` : null;
      return { lines, damaged, endCursor, hasNextPage: found.length > listed.length };
    },
  };
}
