import { hasEnded } from '@papayoo/engine';
import { unlessDamaged } from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import type { Games } from '../games';
import { CACHED_EVENTS } from '../log/game-cache';
import type { GameLog } from '../log/game-log';

/** A log that no reader has used for this long is dropped. */
const UNUSED_MS = 10_000;

export type Logs = ReturnType<typeof createLogs>;

/**
 * Ended games are read past the server's cache, which is for games in play. Each is held only until a reader has come to
 * its end, so catching up takes the memory of the games that were under way at one time, however long the history.
 */
export function createLogs(games: Pick<Games, 'logOf' | 'unfiltered'>) {
  const held = new LRUCache<string, GameLog>({
    maxSize: CACHED_EVENTS,
    sizeCalculation: ({ events }) => events.length,
    ttl: UNUSED_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  return {
    /** Null if it is damaged. */
    async read(gameId: string, isOver: boolean): Promise<GameLog | null> {
      const known = held.get(gameId);
      if (known) return known;
      const log = await unlessDamaged(isOver ? games.unfiltered.readPastCache(gameId) : games.logOf(gameId));
      if (log && hasEnded(log.state)) held.set(gameId, log);
      return log;
    },
    drop: (gameId: string): void => void held.delete(gameId),
    clear: (): void => held.clear(),
  };
}
