import type { Database } from './database';

/** A wake-up within this process: PostgreSQL has been restarted or replaced, and so may have gone back. */
export const DATABASE_CHANGED = 'database changed';

/** A wake-up to every server: the database has been found to lack something that it had. */
export const WENT_BACK = 'went back';

/** Returns how to stop listening. */
export const onDatabaseChange = ({ wakeups }: Pick<Database, 'wakeups'>, listener: () => void): (() => void) =>
  wakeups.listen(DATABASE_CHANGED, (key) => key !== null && listener());

/** For whatever is kept in memory of the database: it is emptied whenever that may have gone back. */
export function forgetting<Cache extends { clear(): void }>(database: Pick<Database, 'wakeups'>, cache: Cache): Cache {
  onDatabaseChange(database, () => cache.clear());
  return cache;
}

const TOLD_FOR_MS = 3_600_000;

/** Returns how to ask when this server last found that the database had gone back, if that was within the hour. */
export function watchGoingBack({ wakeups }: Pick<Database, 'wakeups'>, now: () => number): () => Date | null {
  let at = -Infinity;
  wakeups.listen(WENT_BACK, (key) => {
    // Many servers and many games tell of the same loss.
    if (key !== null && now() - at > 60_000) at = now();
  });
  return () => (now() - at < TOLD_FOR_MS ? new Date(at) : null);
}
