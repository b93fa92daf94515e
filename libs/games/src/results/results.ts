import type { Transaction } from '@papayoo/accounts';
import type { Logger } from '@papayoo/guard';
import { type Database, type Job, noteDamage, type Row, StreamDamaged, unlessDamaged } from '@papayoo/store';
import DataLoader from 'dataloader';
import type { Summary } from '../log/summary';
import type { Games } from '../games';
import { RESULT_CHANGED } from '../log/result-changed';
import { type GameResult, RESULT_COUNTED, resultOf, type RuledResult, ruledResultOf } from './result';
import { numberChanges } from './changes';

const BATCH = 50;
const POLL_MS = 3000;
const IDLE_MS = 15_000;

type Apply<T> = (tx: Transaction, items: readonly T[]) => Promise<unknown>;

export interface ResultConsumer {
  /** Names its stored position, and its job. */
  readonly name: string;
  /** Spares reading the logs of games that are not its concern. */
  wants(game: Summary): boolean | Promise<boolean>;
  /**
   * A game's figures give its deals away, so a game with shared deals is told of only once they are released. This is for
   * the source of those deals, which must hear at once and shows nothing early.
   */
  readonly keepsDealsSecret?: true;
  /**
   * Is told "the result is now this", perhaps more than once, and in no useful order between games. It commits with the
   * position, one server at a time, and must use only `tx`. If it throws, the same results come again.
   */
  apply(tx: Transaction, results: readonly GameResult[]): Promise<unknown>;
  /** Is told of games that have ended with no result, because their log is damaged. It commits as `apply` does. */
  readonly lose?: Apply<Summary>;
  /** For wake-ups, since a crash may come first. */
  afterCommit?(results: readonly GameResult[], lost: readonly Summary[]): void;
}

interface ResultsOptions {
  readonly database: Database;
  readonly games: Pick<Games, 'logOf' | 'summaries' | 'deals'>;
  readonly logger: Logger;
}

export type Results = ReturnType<typeof createResults>;

export type ResultFollower = ReturnType<Results['follow']>;

export function createResults({ database, games, logger }: ResultsOptions) {
  const { prisma, wakeups } = database;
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

  /** Parts the games that a consumer wants into those that it can be told of, those that must wait, and damaged ones. */
  async function gather(consumer: ResultConsumer, gameIds: readonly string[]) {
    const [results, withheld, lost]: [GameResult[], Row.WithheldResult[], Summary[]] = [[], [], []];
    for (const game of await games.summaries(gameIds)) {
      const { id: gameId, setId } = game;
      if (!(await consumer.wants(game))) continue;
      if (setId !== null && !consumer.keepsDealsSecret && !(await games.deals.isReleased(game))) {
        withheld.push({ setId, gameId });
        continue;
      }
      const result = await unlessDamaged(read(gameId));
      if (result) results.push(result);
      else if (game.endedAt) lost.push(game);
    }
    return { results, withheld, lost };
  }

  /** A consumer may write to streams of its own. What meets a damaged one is undone alone, and left for a rebuild. */
  async function applyAround<T>(tx: Transaction, items: readonly T[], apply: Apply<T>): Promise<void> {
    if (items.length === 0) return;
    try {
      await tx.$transaction((inner) => apply(inner, items));
    } catch (err) {
      if (!(err instanceof StreamDamaged)) throw err;
      if (items.length > 1) {
        for (const item of items) await applyAround(tx, [item], apply);
        return;
      }
      logger.error({ err }, 'A result could not be written to a damaged stream');
      await noteDamage(tx, err.damage);
    }
  }

  /** Applies the next batch. False if there was none. */
  async function step(consumer: ResultConsumer): Promise<boolean> {
    const { name } = consumer;
    await numberChanges(database);
    const changes = await prisma.$queryRaw<{ gameId: string; position: number; from: number }[]>`
      WITH applied AS (SELECT coalesce((SELECT position FROM result_cursors WHERE consumer = ${name}), 0) AS "from")
      SELECT game_id AS "gameId", position, (SELECT "from" FROM applied) FROM result_signals
      WHERE position > (SELECT "from" FROM applied) ORDER BY position LIMIT ${BATCH}`;
    const last = changes.at(-1);
    if (!last) return false;

    const { results, withheld, lost } = await gather(consumer, [...new Set(changes.map(({ gameId }) => gameId))]);
    // The results were read after the position. So if it has not moved, nobody has applied newer ones.
    const applied = await prisma.$transaction(async (tx) => {
      await tx.resultPosition.createMany({ data: [{ consumer: name, position: 0 }], skipDuplicates: true });
      const where = { consumer: name, position: last.from };
      const { count } = await tx.resultPosition.updateMany({ where, data: { position: last.position } });
      if (count === 0) return false;
      if (withheld.length > 0) await tx.withheldResult.createMany({ data: withheld, skipDuplicates: true });
      await applyAround(tx, results, (inner, some) => consumer.apply(inner, some));
      if (consumer.lose) await applyAround(tx, lost, consumer.lose);
      return results.length + lost.length > 0;
    });
    if (!applied) return true;
    consumer.afterCommit?.(results, lost);
    for (const { gameId } of results) wakeups.send(RESULT_COUNTED, gameId);
    return true;
  }

  function follow(consumer: ResultConsumer) {
    const run = () => step(consumer);
    const job: Job = {
      name: consumer.name,
      everyMs: POLL_MS,
      idleMs: IDLE_MS,
      wakeOn: [RESULT_CHANGED],
      restMs: 50,
      run: async () => (await run()) || null,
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
        const reached = await prisma.resultPosition.findUnique({ where: { consumer: consumer.name } });
        const later = [{ position: null }, { position: { gt: reached?.position ?? 0 } }];
        return (await prisma.resultChange.count({ where: { gameId, OR: later } })) > 0;
      },

      /** For a rebuild: applies every game's result again. `clear` commits with the position's return to the start. */
      async replay(clear?: (tx: Transaction) => Promise<unknown>): Promise<void> {
        await prisma.$executeRaw`
          INSERT INTO result_signals (game_id, revision) SELECT game_id, 0 FROM game_seals ON CONFLICT DO NOTHING`;
        await prisma.$transaction(async (tx) => {
          await tx.resultPosition.deleteMany({ where: { consumer: consumer.name } });
          await clear?.(tx);
        });
        await catchUp();
      },
    };
  }

  return { read, ruled, follow };
}
