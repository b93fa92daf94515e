import { type BotLevel, type Card, isAttending, legalCards, sharedDealsOf, type View } from '@papayoo/engine';
import type { Random } from '@papayoo/guard';
import { LRUCache } from 'lru-cache';
import { BOT_VERSION, pinnedMove, positionKey } from '../pinned';
import type { Move } from '../policy';
import { quickMove } from '../quick';
import type { Appraisal } from '../review/appraise';
import { createSearches, type Search } from './searches';
import { SPARE_CORES, startThreads, type Threads } from './threads';

export type Turn = readonly [view: View, seat: number];

/** Search time is shared between the people who wait for it. For a move, they are those at the view's table. */
export interface Thinker {
  /** The move of a seat that the game is waiting for. If the search is late or fails, NORMAL's move comes instead. */
  move(level: BotLevel, view: View, seat: number): Promise<Move>;
  /** The one move that this version makes in the position. It waits as long as it must, and rejects if it fails. */
  pinned(version: number, level: BotLevel, view: View, seat: number): Promise<Move>;
  /** Searches a few turns that may come up, for `pinned` to find. Unless a thread is idle, it does not even read them. */
  ponder(turns: Iterable<Turn>): void;
  /** Awaited appraisals have one person's share between them. The caller bounds how many it asks for at once. */
  readonly appraise: (view: View, seat: number, cards: readonly Card[], isAwaited?: boolean) => Promise<Appraisal>;
  close(): Promise<void>;
}

/** Why an EXPERT played NORMAL's move: too many searches were waiting, its own came too late, or a thread failed. */
export type FallbackReason = 'BACKLOG' | 'LATE' | 'FAILED';

export interface ThinkerOptions {
  readonly random: Pick<Random, 'below'>;
  /** The default takes at most four. */
  readonly threadCount?: number;
  /** The longest that a table waits for a search. */
  readonly patienceMs?: number;
  readonly logger?: { warn(fields: object, message: string): void };
  readonly threads?: Threads;
  readonly onFallback?: (reason: FallbackReason) => void;
}

/** For each thread: how many live moves may wait before searches are cut short, and how many of one person's at all. */
const BACKLOG = { easy: 4, most: 64 };
const PINNED_MOVES_KEPT = 20_000;
/** For how long after a search for them someone counts as playing a set of deals. */
const ENTRANTS = { max: 1000, ttl: 60_000 };

const ANSWERED = { join: () => undefined, drop: () => undefined };

const peopleAt = ({ seats }: View): string[] => seats.filter(isAttending).flatMap(({ playerId }) => playerId ?? []);

const needsSearch = (level: BotLevel, view: View, seat: number): boolean =>
  level === 'EXPERT' && legalCards(view, seat).length !== 1;

export function createThinker(options: ThinkerOptions): Thinker {
  const { threadCount = Math.min(4, SPARE_CORES), patienceMs = 1000, logger } = options;
  const searches = createSearches(
    threadCount,
    () => options.threads ?? startThreads(threadCount, { lowPriority: true }),
  );
  const pinnedSearches = new LRUCache<string, Search<Move>>({ max: PINNED_MOVES_KEPT });
  const lastEntrants = new LRUCache<string, string[]>(ENTRANTS);
  /** How many live moves are owed to each set of people. Tables that everyone has left count as one set. */
  const owed = new Map<string, number>();

  async function liveMove(view: View, seat: number, seed: number): Promise<Move | FallbackReason> {
    const people = peopleAt(view);
    const key = people.join();
    const own = () => owed.get(key) ?? 0;
    if (own() >= BACKLOG.most * threadCount) return 'BACKLOG';
    owed.set(key, own() + 1);
    // Other people's many tables cut this search no shorter than one table would.
    const effort = () => Math.min(1, (BACKLOG.easy * threadCount) / (owed.size - 1 + own()));
    const search = searches.add(people, (pool) => pool.run('expertMove', view, seat, seed, effort()), true);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<'LATE'>((resolve) => (timer = setTimeout(resolve, patienceMs, 'LATE')));
    try {
      return await Promise.race([search.answer, late]);
    } catch (err) {
      if (!searches.isClosed()) logger?.warn({ err }, 'A search failed, so the bot played by rules of thumb');
      return 'FAILED';
    } finally {
      clearTimeout(timer);
      search.drop();
      if (own() > 1) owed.set(key, own() - 1);
      else owed.delete(key);
    }
  }

  /** Bots that play a set of deals by themselves make its par, which whoever is playing that set will want. */
  function waitingForPinned(view: View): string[] {
    const people = peopleAt(view);
    const setId = sharedDealsOf(view.setup)?.setId;
    if (setId === undefined) return people;
    if (people.length > 0) lastEntrants.set(setId, people);
    return lastEntrants.get(setId) ?? [];
  }

  function pinnedSearch(view: View, seat: number, people: readonly string[]): Promise<Move> {
    const key = positionKey('EXPERT', view, seat);
    const known = pinnedSearches.get(key);
    known?.join(people);
    if (known) return known.answer;
    const search = searches.add(people, (pool) => pool.run('pinnedMove', 'EXPERT', view, seat));
    pinnedSearches.set(key, search);
    // Once it is answered, only the answer is kept: the search holds the whole view.
    search.answer.then(
      () => pinnedSearches.set(key, { ...ANSWERED, answer: search.answer }),
      () => pinnedSearches.delete(key),
    );
    return search.answer;
  }

  return {
    async move(level, view, seat) {
      // Never from the game's secret, of which a bot's choices would then tell something.
      const seed = options.random.below(2 ** 31);
      const quick = quickMove(level === 'EASY' ? level : 'NORMAL', view, seat, seed);
      if (!needsSearch(level, view, seat)) return quick;
      const outcome = await liveMove(view, seat, seed);
      if (typeof outcome !== 'string') return outcome;
      if (!searches.isClosed()) options.onFallback?.(outcome);
      return quick;
    },

    async pinned(version, level, view, seat) {
      if (version !== BOT_VERSION) throw new RangeError(`This release has no bots of version ${version}`);
      if (!needsSearch(level, view, seat)) return pinnedMove(level, view, seat);
      return pinnedSearch(view, seat, waitingForPinned(view));
    },

    ponder(turns) {
      if (searches.busy() >= threadCount) return;
      for (const turn of turns) if (needsSearch('EXPERT', ...turn)) void pinnedSearch(...turn, []);
    },

    appraise: (view, seat, cards, isAwaited = true) =>
      searches.add(isAwaited ? ['reviews'] : [], (pool) => pool.run('appraise', view, seat, cards)).answer,

    close: searches.close,
  };
}
