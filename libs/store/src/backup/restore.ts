import type { Database } from '../database';
import { causeOf, isUnavailable, StoreProblem } from '../failure';
import * as schema from '../migrations';
import { advanceSequences, insertInto, quoted, readTables, type Sql, type Table } from './catalog';
import { Damaged, totalRows, type OnProgress } from './format';
import { checkBackup, type BackupReader } from './read';

export interface RestoreOptions {
  readonly onProgress?: OnProgress;
  /** The time now, if play may have gone on after the backup was taken. The next server to start ends what was under way. */
  readonly playedOnUntil?: number | undefined;
  /** Runs once the backup has proved whole. If it fails, nothing is restored. */
  readonly beforeCommit?: () => Promise<unknown>;
}

const SCRATCH = 'papayoo_restore';

/**
 * Fills an empty database, all or nothing. The rows go into the schema that they came from, and then through the later
 * migrations, just as they would have in an upgrade.
 */
export async function restoreBackup(
  database: Database,
  backup: BackupReader,
  options: RestoreOptions = {},
): Promise<void> {
  const known = schema.readMigrations();
  const later = schema.missingFrom(backup.header.migrations, known, 'The backup');

  async function loadAndUpgrade(sql: Sql, missing: readonly schema.Migration[]): Promise<void> {
    for (const migration of missing) if (!later.includes(migration)) await schema.applyMigration(sql, migration);
    await load(sql, backup, options.onProgress);
    for (const migration of later) await schema.applyMigration(sql, migration);
  }

  await database.prisma.$transaction(async (sql) => {
    await schema.lockMigrations(sql);
    const missing = schema.missingFrom(await schema.appliedMigrations(sql), known, 'The database');
    await requireEmpty(sql);
    // A trigger that writes to another table reads this, and leaves that table to the backup's own rows.
    await sql.$executeRaw`SELECT set_config('papayoo.restoring', 'on', true)`;
    if (later.every((migration) => missing.includes(migration))) {
      await loadAndUpgrade(sql, missing);
    } else {
      // The database is ahead of the backup, and its tables may have grants or partitions that must stay.
      for (const migration of missing) await schema.applyMigration(sql, migration);
      await throughScratch(sql, () => loadAndUpgrade(sql, known));
    }
    if (options.playedOnUntil !== undefined) {
      await sql.unsettledRestore.createMany({ data: [{ at: new Date(options.playedOnUntil) }], skipDuplicates: true });
    }
    await options.beforeCommit?.();
  }, schema.UNHURRIED);
  await database.prisma.$executeRaw`ANALYZE`;
}

async function requireEmpty(sql: Sql): Promise<void> {
  for (const { name } of await readTables(sql)) {
    await sql.$executeRawUnsafe(`LOCK ${quoted(name)} IN EXCLUSIVE MODE`);
    if ((await sql.$queryRawUnsafe<unknown[]>(`SELECT 1 AS one FROM ${quoted(name)} LIMIT 1`)).length > 0) {
      throw new StoreProblem(
        `The database is not empty: its table ${name} has rows. Restore into a new database or a new data folder, before any server starts on it.`,
      );
    }
  }
}

async function load(sql: Sql, backup: BackupReader, onProgress?: OnProgress): Promise<void> {
  const tables = await readTables(sql);
  const total = totalRows(backup.header);
  let done = 0;
  try {
    for (const saved of backup.header.tables) {
      const table = counterpart(saved, tables);
      const values = table.columns.map(({ type }, index) => `(line ->> ${index})::${type}`);
      const insert = insertInto(table, `SELECT ${values.join()} FROM jsonb_array_elements($1::text::jsonb) AS line`);
      for (const end = done + saved.rows; done < end;) {
        const rows = await backup.take(end - done);
        done += rows.length;
        await sql.$executeRawUnsafe(insert, `[${rows.join()}]`);
        onProgress?.(done, total);
      }
      await advanceSequences(sql, table);
    }
  } catch (error) {
    if (error instanceof Damaged || isUnavailable(error)) throw error;
    // Damage is the likeliest reason for a row that does not fit, and only the trailer can tell.
    await checkBackup(backup, total - done);
    throw new StoreProblem(`The backup does not fit the database: ${causeOf(error)}. Nothing was restored.`);
  }
  await backup.finish();
}

/** The table that takes a saved one's rows, with its columns in the saved order. */
function counterpart(saved: { name: string; columns: string[] }, tables: readonly Table[]): Table {
  const table = tables.find(({ name }) => name === saved.name);
  const columns = saved.columns.flatMap((name) => table?.columns.find((column) => column.name === name) ?? []);
  if (table && columns.length === saved.columns.length) return { ...table, columns };
  throw new Error(`no migration makes its table ${saved.name} with the same columns, so create that table first`);
}

/** Does `fill` in a schema of its own, then moves the rows home. */
async function throughScratch(sql: Sql, fill: () => Promise<void>): Promise<void> {
  const [home] = await sql.$queryRaw<{ path: string }[]>`SELECT current_setting('search_path') AS path`;
  await sql.$executeRawUnsafe(`CREATE SCHEMA ${SCRATCH}`);
  await sql.$executeRaw`SELECT set_config('search_path', ${SCRATCH}, true)`;
  await fill();
  const tables = await readTables(sql);
  await sql.$executeRaw`SELECT set_config('search_path', ${home?.path}, true)`;
  for (const table of tables) {
    const values = table.columns.map(({ name, type }) => `${quoted(name)}::text::${type}`);
    await sql.$executeRawUnsafe(insertInto(table, `SELECT ${values.join()} FROM ${SCRATCH}.${quoted(table.name)}`));
    await advanceSequences(sql, table);
  }
  await sql.$executeRawUnsafe(`DROP SCHEMA ${SCRATCH} CASCADE`);
}
