import { availableParallelism } from 'node:os';
import { type BotLevel, type Card, legalCards, type View } from '@papayoo/engine';
import type { Random } from '@papayoo/guard';
import { LRUCache } from 'lru-cache';
import { BOT_VERSION, pinnedMove, positionKey } from '../pinned';
import type { Move } from '../policy';
import { quickMove } from '../quick';
import type { Appraisal } from '../review/appraise';
import { goFirst, noMovesUnderWay } from './right-of-way';
import { startThreads, type Threads } from './threads';

export interface Thinker {
  /** The move of a seat that the game is waiting for. If the search is late or fails, NORMAL's move comes instead. */
  move(level: BotLevel, view: View, seat: number): Promise<Move>;
  /** The one move that this version makes in the position. It waits as long as it must, and rejects if it fails. */
  pinned(version: number, level: BotLevel, view: View, seat: number): Promise<Move>;
  /** Runs only when no live move is waiting. The caller bounds how many it asks for at once. */
  appraise(view: View, seat: number, cards: readonly Card[]): Promise<Appraisal>;
  /** Searches stand still while this move is being stored. */
  readonly goFirst: <Result>(move: () => Promise<Result>) => Promise<Result>;
  close(): Promise<void>;
}

/** Why an EXPERT played NORMAL's move: too many searches were waiting, its own came too late, or a thread failed. */
export type FallbackReason = 'BACKLOG' | 'LATE' | 'FAILED';

export interface ThinkerOptions {
  readonly random: Pick<Random, 'below'>;
  /** The default leaves one core to the event loop, and takes at most four. */
  readonly threadCount?: number;
  /** The longest that a table waits for a search. */
  readonly patienceMs?: number;
  readonly logger?: { warn(fields: object, message: string): void };
  readonly threads?: Threads;
  readonly onFallback?: (reason: FallbackReason) => void;
}

/** For each thread: how many live moves may wait before searches are cut short, and before there is no search. */
const BACKLOG = { easy: 4, most: 64 };
const PINNED_MOVES_KEPT = 20_000;
const CLOSED = 'The thinker has been closed';

export function createThinker(options: ThinkerOptions): Thinker {
  const { threadCount = Math.min(4, Math.max(1, availableParallelism() - 1)), patienceMs = 1000, logger } = options;
  let { threads } = options;
  type Task = (threads: Threads) => Promise<void>;
  const live = new Set<Task>();
  const reviews = new Set<Task>();
  const pinned = new Set<Task>();
  const pinnedMoves = new LRUCache<string, Promise<Move>>({ max: PINNED_MOVES_KEPT });
  /** These take turns, so that neither can starve the other. */
  const patient = [pinned, reviews];
  const onClose = new Set<() => void>();
  const movesUnderWay = noMovesUnderWay();
  let busy = 0;
  let closed = false;

  /** Tasks wait here and not in the pool, so that their order and their effort are settled as late as can be. */
  function dispatch() {
    while (busy < threadCount) {
      const queue = live.size > 0 ? live : patient.reverse().find(({ size }) => size > 0);
      const [task] = queue ?? [];
      if (!queue || !task) return;
      queue.delete(task);
      busy++;
      void task((threads ??= startThreads(threadCount, movesUnderWay))).finally(() => {
        busy--;
        dispatch();
      });
    }
  }

  function search(view: View, seat: number, seed: number, fallback: Move): Promise<Move> {
    return new Promise((resolve) => {
      const answer = (move = fallback) => {
        clearTimeout(timer);
        live.delete(task);
        onClose.delete(answer);
        resolve(move);
      };
      const giveUp = (reason: FallbackReason) => {
        if (onClose.has(answer)) options.onFallback?.(reason);
        answer();
      };
      const timer = setTimeout(giveUp, patienceMs, 'LATE');
      const task: Task = async (pool) => {
        const effort = Math.min(1, (BACKLOG.easy * threadCount) / (live.size + 1));
        try {
          answer(await pool.run('expertMove', view, seat, seed, effort));
        } catch (error) {
          if (!closed) logger?.warn({ err: error }, 'A search failed, so the bot played by rules of thumb');
          giveUp('FAILED');
        }
      };
      onClose.add(answer);
      live.add(task);
      dispatch();
    });
  }

  function whenFree<Answer>(queue: Set<Task>, work: (pool: Threads) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const cancel = () => reject(new Error(CLOSED));
      if (closed) throw new Error(CLOSED);
      onClose.add(cancel);
      queue.add(async (pool) => {
        await work(pool).then(resolve, reject);
        onClose.delete(cancel);
      });
      dispatch();
    });
  }

  return {
    async move(level, view, seat) {
      // Never from the game's secret, of which a bot's choices would then tell something.
      const seed = options.random.below(2 ** 31);
      const quick = quickMove(level === 'EASY' ? level : 'NORMAL', view, seat, seed);
      const forced = legalCards(view, seat).length === 1;
      if (level !== 'EXPERT' || forced || closed) return quick;
      if (live.size < BACKLOG.most * threadCount) return search(view, seat, seed, quick);
      options.onFallback?.('BACKLOG');
      return quick;
    },

    async pinned(version, level, view, seat) {
      if (version !== BOT_VERSION) throw new RangeError(`This release has no bots of version ${version}`);
      if (level !== 'EXPERT' || legalCards(view, seat).length === 1) return pinnedMove(level, view, seat);
      const key = positionKey(level, view, seat);
      const move = pinnedMoves.get(key) ?? whenFree(pinned, (pool) => pool.run('pinnedMove', level, view, seat));
      pinnedMoves.set(key, move);
      return move.catch((error: unknown) => {
        pinnedMoves.delete(key);
        throw error;
      });
    },

    appraise: (view, seat, cards) => whenFree(reviews, (pool) => pool.run('appraise', view, seat, cards)),

    goFirst: (move) => (busy === 0 ? move() : goFirst(movesUnderWay, move)),

    async close() {
      closed = true;
      for (const queue of patient) queue.clear();
      for (const settle of onClose) settle();
      await threads?.close();
    },
  };
}
