import type { Route } from './address/route';
import type { PrismaClient } from './generated/client';
import type { Health } from './health';

/**
 * "Read again" notes between the servers on one database. They carry no data and may be lost, so whoever listens also
 * polls slowly.
 */
export interface Wakeups {
  /** Call after the commit. This process's listeners hear it at once, and other servers in the next batch. */
  send(topic: string, key: string): void;
  /** A null key means that anything may have changed, as after a lost connection. Returns how to stop listening. */
  listen(topic: string, listener: (key: string | null) => void): () => void;
}

/** Runs one statement in a transaction of its own. Its values go as text. */
export type RunPrepared = <Row>(text: string, values: readonly string[]) => Promise<readonly Row[]>;

export interface Database {
  readonly kind: 'postgres' | 'embedded';
  /** How to reach PostgreSQL with a connection of one's own: see `postgresOptions`. Null for the embedded database. */
  readonly route: Route | null;
  /** Where there is a synchronous standby, it gives no result until the standby has every row that the result rests on. */
  readonly prisma: PrismaClient;
  /** For a write that runs thousands of times a second. Only its own commit is vouched for, and not what it read. */
  readonly runPrepared: RunPrepared;
  readonly health: Health;
  readonly wakeups: Wakeups;
  close(): Promise<void>;
}
