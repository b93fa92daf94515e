import type { Transaction } from '@papayoo/accounts';
import { type Logger, Refused } from '@papayoo/guard';
import type { Database, Job } from '@papayoo/store';
import DataLoader from 'dataloader';
import type { Summary } from '../log/summary';
import type { Games } from '../games';
import { type GameResult, RESULT_CHANGED, RESULT_COUNTED, resultOf, type RuledResult, ruledResultOf } from './result';

const BATCH = 50;
const POLL_MS = 3000;

/** Call in the transaction that changes an ended game's result. The game's end is signalled by a trigger. */
export async function signalResult(tx: Transaction, gameId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO result_signals (game_id, revision)
    SELECT ${gameId}, coalesce(max(revision), 0) + 1 FROM result_signals WHERE game_id = ${gameId}`;
}

export interface ResultConsumer {
  /** Names its stored cursor, and its job. */
  readonly name: string;
  /** Spares reading the logs of games that are not its concern. */
  wants(game: Summary): boolean;
  /**
   * Is told "the result is now this", perhaps more than once, and in no useful order between games. It commits with the
   * cursor, one server at a time, and must use only `tx`. If it throws, the same results come again.
   */
  apply(tx: Transaction, results: readonly GameResult[]): Promise<unknown>;
  /** For hints, since a crash may come first. */
  afterCommit?(results: readonly GameResult[]): void;
}

interface ResultsOptions {
  readonly database: Database;
  readonly games: Pick<Games, 'logOf' | 'summaries'>;
  readonly logger: Logger;
}

export type Results = ReturnType<typeof createResults>;

export type ResultFollower = ReturnType<Results['follow']>;

export function createResults({ database: { prisma, hints }, games, logger }: ResultsOptions) {
  /** Reads asked for in one tick go as one query, so a list costs what one game does. Nothing is remembered. */
  const ruledSeats = new DataLoader(
    async (ids: readonly string[]) => {
      const rows = await prisma.ruledSeat.findMany({ where: { gameId: { in: [...ids] } } });
      return ids.map((id) => rows.filter(({ gameId }) => gameId === id));
    },
    { cache: false },
  );

  /** Null unless a ruling has changed the result. It reads no log. */
  const ruled = async (game: Pick<Summary, 'id' | 'endedAt' | 'standings'>): Promise<RuledResult | null> =>
    game.endedAt && ruledResultOf(game.standings, await ruledSeats.load(game.id));

  /** Null for a game that has not ended, or does not exist. */
  async function read(gameId: string): Promise<GameResult | null> {
    const log = await games.logOf(gameId);
    return log && resultOf(log, await ruledSeats.load(gameId));
  }

  /** One damaged game must not hold up the rest. Once it is restored, a rebuild takes it in. */
  const readSound = (gameId: string) =>
    read(gameId).catch((err: unknown) => {
      if (!(err instanceof Refused && err.code === 'GAME_CORRUPT')) throw err;
      logger.error({ err, gameId }, 'A damaged game has no result');
      return null;
    });

  /** Signals commit in any order. Only committed ones are numbered, under a lock, so positions appear in order. */
  async function numberSignals(): Promise<void> {
    if (!(await prisma.resultSignal.findFirst({ where: { position: null } }))) return;
    await prisma.$transaction([
      prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('result_signals'), 0)`,
      prisma.$executeRaw`
        UPDATE result_signals signal SET position = fresh.position FROM (
          SELECT game_id, revision, (SELECT coalesce(max(position), 0) FROM result_signals) + row_number() OVER () AS position
          FROM result_signals WHERE position IS NULL
        ) AS fresh WHERE (signal.game_id, signal.revision) = (fresh.game_id, fresh.revision)`,
    ]);
  }

  /** Applies the next batch. False if there was none. */
  async function step(consumer: ResultConsumer): Promise<boolean> {
    const { name } = consumer;
    await numberSignals();
    const signals = await prisma.$queryRaw<{ gameId: string; position: number; from: number }[]>`
      WITH applied AS (SELECT coalesce((SELECT position FROM result_cursors WHERE consumer = ${name}), 0) AS "from")
      SELECT game_id AS "gameId", position, (SELECT "from" FROM applied) FROM result_signals
      WHERE position > (SELECT "from" FROM applied) ORDER BY position LIMIT ${BATCH}`;
    const last = signals.at(-1);
    if (!last) return false;

    const results: GameResult[] = [];
    for (const game of await games.summaries([...new Set(signals.map(({ gameId }) => gameId))])) {
      const result = consumer.wants(game) && (await readSound(game.id));
      if (result) results.push(result);
    }
    // The results were read after the cursor. So if it has not moved, nobody has applied newer ones.
    const applied = await prisma.$transaction(async (tx) => {
      await tx.resultCursor.createMany({ data: [{ consumer: name, position: 0 }], skipDuplicates: true });
      const where = { consumer: name, position: last.from };
      const { count } = await tx.resultCursor.updateMany({ where, data: { position: last.position } });
      if (count === 0 || results.length === 0) return false;
      await consumer.apply(tx, results);
      return true;
    });
    if (!applied) return true;
    consumer.afterCommit?.(results);
    for (const { gameId } of results) hints.send(RESULT_COUNTED, gameId);
    return true;
  }

  function follow(consumer: ResultConsumer) {
    const run = () => step(consumer);
    const job: Job = {
      name: consumer.name,
      everyMs: POLL_MS,
      wakeOn: [RESULT_CHANGED],
      restMs: 50,
      run,
    };

    /** Resolves once every result that has committed is applied. */
    async function catchUp(): Promise<void> {
      while (await run());
    }

    return {
      job,
      /** Applies one batch at most. */
      step: run,
      catchUp,

      /** Whether this game has a result that the consumer has yet to apply. */
      async isBehind(gameId: string): Promise<boolean> {
        const cursor = await prisma.resultCursor.findUnique({ where: { consumer: consumer.name } });
        const later = [{ position: null }, { position: { gt: cursor?.position ?? 0 } }];
        return (await prisma.resultSignal.count({ where: { gameId, OR: later } })) > 0;
      },

      /** For a rebuild: applies every game's result again. `clear` commits with the cursor's return to the start. */
      async replay(clear?: (tx: Transaction) => Promise<unknown>): Promise<void> {
        await prisma.$executeRaw`
          INSERT INTO result_signals (game_id, revision) SELECT game_id, 0 FROM game_seals ON CONFLICT DO NOTHING`;
        await prisma.$transaction(async (tx) => {
          await tx.resultCursor.deleteMany({ where: { consumer: consumer.name } });
          await clear?.(tx);
        });
        await catchUp();
      },
    };
  }

  return { read, ruled, follow };
}
