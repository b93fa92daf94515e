import type { Logger } from '@papayoo/guard';
import type pg from 'pg';
import type { Route } from './address/route';
import { DatabaseAway, isUnavailable, isUniqueViolation, StandbyAway } from './failure';
import { openPrepared } from './prepared';
import { askAbout, type Standing } from './standing';

const LOOK_MS = 1000;
/** How soon after a write the end of the write-ahead log is read, so that losing that write can be noticed. */
const AFTER_WRITE_MS = 100;
const PAGE_BYTES = 8192n;

export interface ReplicationOptions {
  readonly timeoutMs: number;
  readonly logger: Logger;
  readonly onError: (error: unknown) => void;
  /** The database has been restarted or replaced. `wentBack` says that it lacks something that it had. */
  readonly onChange: (wentBack: boolean) => void;
}

export type Replication = Awaited<ReturnType<typeof watchReplication>>;

/**
 * Keeps this process from vouching for a row that a failover could lose, and notices when one has been lost.
 *
 * A commit whose wait for the synchronous standby is cut short, by a cancel, a kill or a restart, becomes visible on the
 * primary alone, and nothing marks it. But the standby gets commits in order. So where there is one, each result is held
 * back until a commit of our own, made after it, has been confirmed. All the results that are waiting share that commit.
 */
export async function watchReplication(route: Route, { timeoutMs, logger, onError, onChange }: ReplicationOptions) {
  const connection = openPrepared(route, 'papayoo replication', timeoutMs, onError);
  const ask = await askAbout(connection.run).catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  let known = ask.first;
  /** The last primary, and how far its log had come with all that this process has told anyone. */
  let primary = { run: known.run, reached: 0n };
  let confirmed = '';
  let standbyIsAway = false;
  let closed = false;
  const clients = new Map<pg.Client, string>();

  function note(standing: Standing): void {
    const isNew = standing.run !== known.run;
    known = standing;
    if (!isNew) return;
    const isNewPrimary = !standing.isStandby && standing.run !== primary.run;
    const wentBack = isNewPrimary && standing.began !== null && BigInt(standing.began) < primary.reached;
    if (isNewPrimary) primary = { run: standing.run, reached: 0n };
    if (wentBack) logger.error({}, 'The database has gone back, and has lost its last writes. Play goes on from there');
    else logger.warn({}, 'The database has been restarted or replaced');
    // A connection to the last one may hang, or answer from a primary that has been deposed.
    for (const [client, run] of clients) if (run !== standing.run) client.connection.stream.destroy();
    standbyIsAway = false;
    connection.reopen();
    onChange(wentBack);
  }

  async function look(): Promise<void> {
    const before = known.run;
    const standing = await ask.confirming(confirmed).catch((error: unknown) => {
      // A failure of the last database says nothing to those who wait to ask the new one.
      if (known.run !== before) return null;
      standbyIsAway = error instanceof StandbyAway;
      throw error;
    });
    if (!standing || known.run !== before) return;
    standbyIsAway = false;
    note(standing);
    confirmed = standing.confirms ?? confirmed;
    const isSafe = !standing.hasStandby || standing.confirms !== null;
    const reached = BigInt(standing.reached ?? 0);
    // The end of a page may be in the middle of a record, which a crash discards with nothing lost.
    if (isSafe && reached % PAGE_BYTES !== 0n) primary.reached = reached;
  }

  let looking: Promise<void> | undefined;
  let next: Promise<void> | undefined;
  /** Resolves after a look that began after the call. Those who wait behind one that fails would meet the same outage. */
  function lookAfresh(): Promise<void> {
    if (closed) return Promise.reject(new DatabaseAway('The connection to the database has been closed'));
    if (looking) return (next ??= looking.finally(() => (next = undefined)).then(lookAfresh));
    return (looking = look().finally(() => (looking = undefined)));
  }

  function lookQuietly(): void {
    if (closed) return;
    lookAfresh().catch((err: unknown) => {
      // This look waits for the standby, so its return is known at once.
      if (standbyIsAway) lookQuietly();
      else if (!isUnavailable(err)) logger.error({ err }, 'The state of replication could not be read');
    });
  }
  const timer = setInterval(() => {
    if (!looking) lookQuietly();
  }, LOOK_MS).unref();
  let afterWrite: NodeJS.Timeout | undefined;

  async function vouch(run: string): Promise<void> {
    if (known.hasStandby) await lookAfresh();
    if (known.run !== run) throw new DatabaseAway('The database was replaced while it was being asked');
  }

  /** A write that was sent now would only wait, and would hold one of PostgreSQL's connections after we had given up. */
  function requireStandby(): void {
    if (standbyIsAway) throw new StandbyAway();
  }

  return {
    requireStandby,

    /** Call before a statement or a transaction. Once that has ended, await what this returns before using its result. */
    begin(): (failure?: unknown) => Promise<void> {
      requireStandby();
      const { run } = known;
      // A clash with a row tells of that row, as a read does.
      return async (failure) => (failure === undefined || isUniqueViolation(failure) ? vouch(run) : undefined);
    },

    noteWrite(): void {
      if (known.hasStandby) return;
      afterWrite ??= setTimeout(() => {
        afterWrite = undefined;
        lookQuietly();
      }, AFTER_WRITE_MS).unref();
    },

    /** Call with each new connection of the pool, before it is used. */
    async meet(client: pg.Client): Promise<void> {
      const standing = await ask.on(client);
      note(standing);
      clients.set(client, standing.run);
      client.once('end', () => clients.delete(client));
    },

    close(): Promise<void> {
      closed = true;
      clearInterval(timer);
      clearTimeout(afterWrite);
      return connection.close();
    },
  };
}
