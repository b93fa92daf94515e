import { getHeapStatistics } from 'node:v8';
import { hasEnded } from '@papayoo/engine';
import { badInput, type Logger, Refused } from '@papayoo/guard';
import {
  type Database,
  isUnavailable,
  type Job,
  noteDamage,
  onDatabaseChange,
  StreamDamaged,
  WENT_BACK,
} from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import type { EventTable } from './event-table';
import { extend, type GameLog, lastHash, logFrom } from './game-log';

export const GAME_GREW = 'game';
const POLL_MS = 3000;
/** Games are polled a share at a time, so that thousands never make one long pause. */
const POLL_SHARES = 8;
/** An event takes up to a kilobyte in memory, and the cache a sixteenth of the heap. Watched games are held besides. */
export const CACHED_EVENTS = Math.floor(getHeapStatistics().heap_size_limit / 16 / 1000);
const EVENTS_A_ROUND = 100;

export const isGameId = (id: string): boolean => /^[0-9a-z]{16}$/.test(id);

/** Its code is one that no client retries, since going on from the same seq would join two different histories. */
export const wentBack = (): Refused =>
  badInput('after', 'The database has gone back, and this game has lost events. Read its log again from the start.', {
    reason: 'WENT_BACK',
  });

/** Told when a log has grown, or with the reason why it can no longer be followed. */
export type Watcher = (failure?: Refused) => void;

interface Watch {
  readonly log: GameLog;
  readonly watchers: Set<Watcher>;
}

/** Room for the whole game from the start, so that ordinary play never has to measure it again. */
const roomFor = ({ events, state }: GameLog): number =>
  hasEnded(state) ? events.length : Math.max(2 * events.length, state.setup.rounds * EVENTS_A_ROUND);

export type GameCache = ReturnType<typeof createGameCache>;

/**
 * The logs that this server holds. They are only a cache: another server may have appended to any of them, or a
 * failover may have cut one short, so each reading checks that the database still holds the last event. A watched
 * log stays in the cache and is kept up to date, by wake-ups and by a slow poll behind them.
 */
export function createGameCache({ prisma, wakeups }: Database, table: EventTable, logger: Logger) {
  const cache = new LRUCache<string, GameLog>({
    maxSize: CACHED_EVENTS,
    sizeCalculation: roomFor,
  });
  const watches = new Map<string, Watch>();
  const loading = new Map<string, Promise<GameLog | null>>();

  const held = (id: string): GameLog | undefined => watches.get(id)?.log ?? cache.get(id);

  function remeasure(log: GameLog): void {
    if (log.events.length <= log.state.setup.rounds * EVENTS_A_ROUND) return;
    if (cache.peek(log.id) !== log || log.events.length <= (cache.info(log.id)?.size ?? 0)) return;
    cache.delete(log.id);
    cache.set(log.id, log);
  }

  function tell(id: string, failure?: Refused): void {
    for (const watcher of watches.get(id)?.watchers ?? []) watcher(failure);
  }

  /** One object stands for a game at a time: the first to reach the cache wins. */
  function keep(log: GameLog): GameLog {
    const kept = held(log.id);
    if (!kept) cache.set(log.id, log);
    return kept ?? log;
  }

  function load(id: string): Promise<GameLog | null> {
    const loaded = table
      .readTail({ gameId: id, after: 0 })
      .then((tail) => logFrom(id, tail))
      .then((log) => log && keep(log))
      .catch(async (error: unknown) => {
        if (error instanceof StreamDamaged) await noteDamage(prisma, error.damage);
        throw error;
      })
      .finally(() => loading.delete(id));
    loading.set(id, loaded);
    return loaded;
  }

  /** Drops a log that the database no longer agrees with. Its watchers are told, since they cannot go on. */
  function forget(log: GameLog, failure: Refused): void {
    if (held(log.id) !== log) return;
    cache.delete(log.id);
    tell(log.id, failure);
    watches.delete(log.id);
  }

  /** A game that has ended is not read again, unless the database has been restarted or replaced since. */
  const doubted = new WeakSet<GameLog>();
  onDatabaseChange({ wakeups }, () => {
    for (const log of cache.values()) doubted.add(log);
    for (const { log } of watches.values()) doubted.add(log);
  });

  /** False if the database has gone back, and this log with it. */
  async function catchUp(log: GameLog): Promise<boolean> {
    if (hasEnded(log.state) && !doubted.has(log)) return true;
    const { events, isLost } = await table.readTail({ gameId: log.id, after: log.state.seq, hash: lastHash(log) });
    if (isLost) {
      logger.warn({ gameId: log.id, seq: log.state.seq }, "A game's log has gone back");
      forget(log, wentBack());
      wakeups.send(WENT_BACK, '');
      return false;
    }
    doubted.delete(log);
    extend(log, events);
    if (events.length === 0) return true;
    remeasure(log);
    tell(log.id);
    return true;
  }

  async function follow(log: GameLog): Promise<void> {
    try {
      await catchUp(log);
    } catch (error) {
      if (error instanceof Refused) forget(log, error);
      else if (!isUnavailable(error)) logger.error({ err: error, gameId: log.id }, 'A watched game could not be read');
    }
  }

  const polling = new Set<number>();
  async function poll(share: number): Promise<void> {
    if (polling.has(share)) return;
    polling.add(share);
    const due = [...watches.values()].filter(({ log }) => log.id.charCodeAt(0) % POLL_SHARES === share);
    await Promise.all(due.map(({ log }) => follow(log)));
    polling.delete(share);
  }
  let polls = 0;
  const job: Job = { name: 'watched-games', everyMs: POLL_MS / POLL_SHARES, run: () => poll(polls++ % POLL_SHARES) };

  const stopListening = wakeups.listen(GAME_GREW, (key) => {
    if (key === null) {
      for (let share = 0; share < POLL_SHARES; share++) void poll(share);
      return;
    }
    const [id = '', seq] = key.split(':');
    const log = watches.get(id)?.log;
    if (log && log.state.seq < Number(seq)) void follow(log);
  });

  /** With all that any server has acknowledged before this call. Null if there is no such game. */
  async function latest(id: string): Promise<GameLog | null> {
    if (!isGameId(id)) return null;
    if (!held(id) && !loading.has(id)) return load(id);
    // A load already under way may have taken its snapshot too early for this caller.
    const log = held(id) ?? (await loading.get(id)) ?? (await load(id));
    return !log || (await catchUp(log)) ? log : latest(id);
  }

  return {
    held,
    keep,
    latest,

    /** Call once events are committed and pushed. */
    grew(log: GameLog): void {
      remeasure(log);
      tell(log.id);
      wakeups.send(GAME_GREW, `${log.id}:${log.state.seq}`);
    },

    /** Returns the log to read from, which may be another copy than the one given, and how to stop. */
    watch(given: GameLog, watcher: Watcher): { log: GameLog; stop: () => void } {
      const watch = watches.get(given.id) ?? { log: keep(given), watchers: new Set() };
      // Wake-ups sent before anyone here was watching went unheard.
      if (!watches.has(given.id)) void follow(watch.log);
      watches.set(given.id, watch);
      watch.watchers.add(watcher);
      const stop = () => {
        watch.watchers.delete(watcher);
        if (watch.watchers.size === 0 && watches.get(given.id) === watch) watches.delete(given.id);
      };
      return { log: watch.log, stop };
    },

    counts: () => ({ cachedGames: cache.size, watchedGames: watches.size }),

    job,
    close: stopListening,
  };
}
