import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from '@papayoo/guard';
import { causeOf, hasCode, isUnavailable, StoreProblem } from './failure';
import type { Prisma, PrismaClient } from './generated/client';
import { packageRoot } from './package-root';

export interface Migration {
  readonly name: string;
  readonly checksum: string;
  readonly sql: string;
}

export type Applied = Pick<Migration, 'name' | 'checksum'>;
type Sql = Prisma.TransactionClient;

/** The key that `prisma migrate` locks too. */
const MIGRATION_LOCK = 72707369;

/** For transactions whose length grows with the data. The timeout is near the longest that a timer can hold. */
export const UNHURRIED = { maxWait: 600_000, timeout: 2_000_000_000 };

export function readMigrations(folder = join(packageRoot(), 'prisma', 'migrations')): Migration[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  return names.sort().map((name) => {
    // A checkout with Windows line ends must agree with a database made from any other.
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

export async function appliedMigrations(sql: Sql): Promise<Applied[]> {
  // Not to_regclass: its cache misses a table that another server made while we waited for the lock.
  const history = await sql.$queryRaw<unknown[]>`
    SELECT 1 AS one FROM pg_tables WHERE tablename = '_prisma_migrations' AND schemaname = current_schema()`;
  if (history.length === 0) return [];
  return sql.$queryRaw<Applied[]>`
    SELECT migration_name AS name, checksum FROM _prisma_migrations
    WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`;
}

/** What `applied` lacks. Refuses a history that this release could not have written. */
export function missingFrom(applied: readonly Applied[], known: readonly Migration[], subject: string): Migration[] {
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) {
      throw new StoreProblem(
        `${subject} comes from a newer release of papayoo: it has the migration ${name}, which this release does not know. Upgrade papayoo.`,
      );
    }
    if (ours.checksum !== checksum) {
      throw new StoreProblem(
        `${subject} was made with another version of the migration ${name}. Put prisma/migrations/${name}/migration.sql back as it was, and make the change in a new migration.`,
      );
    }
  }
  return known.filter(({ name }) => !applied.some((migration) => migration.name === name));
}

/** The first migration that a database lacks. Null if it lacks none, or is new and so has nothing to lose. */
export async function nextUpgrade(sql: Sql): Promise<string | null> {
  const applied = await appliedMigrations(sql);
  return applied.length === 0 ? null : (missingFrom(applied, readMigrations(), 'The database')[0]?.name ?? null);
}

/** Holds until the transaction ends, so it works through PgBouncer too. */
export async function lockMigrations(transaction: Sql): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`;
}

export async function applyMigration(transaction: Sql, { name, sql, checksum }: Migration): Promise<void> {
  // Only a schema that DATABASE_URL names can be missing, and it is then the whole search path.
  await transaction.$executeRaw`DO $$ BEGIN
    IF current_schema() IS NULL THEN EXECUTE 'CREATE SCHEMA ' || current_setting('search_path'); END IF;
  END $$`;
  await transaction.$executeRaw`
    CREATE TABLE IF NOT EXISTS _prisma_migrations (
      id varchar(36) PRIMARY KEY,
      checksum varchar(64) NOT NULL,
      finished_at timestamptz,
      migration_name varchar(255) NOT NULL,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(),
      applied_steps_count integer NOT NULL DEFAULT 0
    )`;
  // The drivers take one statement at a time. EXECUTE takes a whole script, so we never have to split one.
  await transaction.$executeRawUnsafe(`DO $migration$ BEGIN EXECUTE $script$${sql}\n$script$; END $migration$`);
  await transaction.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, finished_at, migration_name, applied_steps_count)
    VALUES (${randomUUID()}, ${checksum}, clock_timestamp(), ${name}, 1)`;
}

/** Brings the schema up to date, one transaction a migration. It only reads when there is nothing to do. */
export async function migrate(prisma: PrismaClient, logger: Logger, known = readMigrations()): Promise<void> {
  const missing = async (sql: Sql) => missingFrom(await appliedMigrations(sql), known, 'The database');
  for (const migration of await missing(prisma)) {
    try {
      const applied = await prisma.$transaction(async (transaction) => {
        await lockMigrations(transaction);
        // Another server may have held the lock.
        if (!(await missing(transaction)).includes(migration)) return false;
        await applyMigration(transaction, migration);
        return true;
      }, UNHURRIED);
      if (applied) logger.info({ migration: migration.name }, 'Applied a migration');
    } catch (error) {
      if (error instanceof StoreProblem || isUnavailable(error)) throw error;
      throw new StoreProblem(
        hasCode(error, '42501')
          ? `The database needs the migration ${migration.name}, and this role may not change the schema. Run "papayoo migrate" with the owner's DATABASE_URL, then start again.`
          : `The migration ${migration.name} failed and was undone: ${causeOf(error)}.`,
        { cause: error },
      );
    }
  }
}
