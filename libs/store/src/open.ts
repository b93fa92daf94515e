import { resolve } from 'node:path';
import type { Logger } from '@papayoo/guard';
import type { Database } from './database';
import { borrowEmbedded } from './embedded/borrow';
import { migrate, nextUpgrade, UNHURRIED } from './migrations';
import { connect, openPostgres } from './postgres';

export interface DatabaseOptions {
  /** PostgreSQL's address. Without it, the embedded database in `dataDir`. */
  readonly url?: string | null | undefined;
  /** A direct address for LISTEN, when `url` is a PgBouncer that pools by transaction. */
  readonly listenUrl?: string | null | undefined;
  readonly dataDir: string;
  readonly logger: Logger;
  /** The most connections to PostgreSQL, the one for LISTEN aside. 10 by default. */
  readonly poolSize?: number | undefined;
  /** How long a caller waits for a connection, or for one answer, before the database counts as away. 5 s by default. */
  readonly timeoutMs?: number | undefined;
  /** When another process holds the embedded database, work through it rather than fail. For commands. */
  readonly borrow?: boolean | undefined;
  /** Runs once, however many servers start, before a database in use is migrated. If it fails, nothing is migrated. */
  readonly beforeMigrating?: ((database: Database, firstMigration: string) => Promise<void>) | undefined;
}

const TIMEOUT_MS = 5000;

/** A timeout for work that nobody is waiting on at a table: migrations and commands. */
export const PATIENT_MS = 24 * 3600 * 1000;

/** Opens the database as it is, whatever its schema. */
export async function openUnmigrated(options: DatabaseOptions): Promise<Database> {
  const { url, listenUrl, dataDir, poolSize = 10, timeoutMs = TIMEOUT_MS, logger } = options;
  if (url) return openPostgres({ url, listenUrl, poolSize, timeoutMs, logger });
  const borrowed = options.borrow ? await borrowEmbedded(resolve(dataDir), timeoutMs, logger) : null;
  return borrowed ?? (await import('./embedded/embedded')).openEmbedded(resolve(dataDir), timeoutMs, logger);
}

/** Does long work on PostgreSQL through connections of its own, so that it is not timed out and takes none from play. */
export async function patiently<Result>(
  database: Database,
  logger: Logger,
  work: (patient: Database) => Promise<Result>,
): Promise<Result> {
  if (!database.route) return work(database);
  const { prisma } = connect(database.route, { poolSize: 2, timeoutMs: PATIENT_MS }, logger);
  return work({ ...database, prisma }).finally(() => prisma.$disconnect());
}

async function upgrade(database: Database, { logger, beforeMigrating }: DatabaseOptions): Promise<void> {
  const { prisma } = database;
  if (!beforeMigrating || (await nextUpgrade(prisma)) === null) return migrate(prisma, logger);
  async function prepareAndMigrate(): Promise<void> {
    const next = await nextUpgrade(prisma);
    if (next !== null) await beforeMigrating?.(database, next);
    await migrate(prisma, logger);
  }
  if (database.kind === 'embedded') return prepareAndMigrate();
  // Servers that start together wait here, and then find nothing left to do.
  await prisma.$transaction(async (waiting) => {
    await waiting.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 0`;
    await waiting.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('upgrade'), hashtext(current_schema()))`;
    await prepareAndMigrate();
  }, UNHURRIED);
}

/** Opens the database and brings its schema up to date. Throws a `StoreProblem` when the operator must act. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const database = await openUnmigrated(options);
  try {
    await patiently(database, options.logger, (patient) => upgrade(patient, options));
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
