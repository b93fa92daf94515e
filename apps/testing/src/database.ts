import { createHash } from 'node:crypto';
import { copyFileSync, createReadStream, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Logger } from '@papayoo/guard';
import { openDatabase, packageRoot, readBackup, readMigrations, restoreBackup, type Database } from '@papayoo/store';
import { createDatabase, runSql } from './database-cluster';
import { hasPostgres } from './database-programs';

export { runSql, signalFamily, startCluster, startPgBouncer, startStandby, type Cluster } from './database-cluster';
export { findProgram, freePort, hasPgBouncer, hasPostgres, isPosix, unprivilegedHome } from './database-programs';

export type DatabaseKind = Database['kind'];

const INSTALLED: readonly DatabaseKind[] = hasPostgres ? ['embedded', 'postgres'] : ['embedded'];

/** The API's tests run in two Vitest projects, one for each database. Elsewhere this is undefined. */
export const PROJECT_DATABASE = INSTALLED.find((kind) => kind === process.env['PAPAYOO_TEST_DATABASE']);

/** The kinds that a suite should try in this project. Where PostgreSQL is missing, the run says so. */
export const DATABASE_KINDS: readonly DatabaseKind[] = PROJECT_DATABASE ? [PROJECT_DATABASE] : INSTALLED;

const ignore = () => undefined;
export const silentLogger: Logger = { info: ignore, warn: ignore, error: ignore };

/** A logger that keeps the messages of its warnings and errors. */
export function keptLog(): Logger & { readonly lines: string[] } {
  const lines: string[] = [];
  const keep = (_fields: object, message: string) => void lines.push(message);
  return { lines, info: ignore, warn: keep, error: keep };
}

/** A database of its own that nothing has opened: pass it to `openDatabase`, or to a server. */
export interface TestPlace {
  /** Undefined for the embedded kind. */
  readonly url: string | undefined;
  readonly dataDir: string;
  remove(): Promise<void>;
}

/** It is a copy of a migrated one, unless PostgreSQL's is asked for `blank`. */
export async function createTestPlace(kind: DatabaseKind, { blank = false } = {}): Promise<TestPlace> {
  const dataDir = await mkdtemp(join(tmpdir(), 'papayoo-test-'));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  if (kind === 'embedded') {
    copyFolder(await (template ??= embeddedTemplate()), dataDir);
    return { url: undefined, dataDir, remove: removeFolder };
  }
  const cluster = await sharedCluster();
  const url = await createDatabase(cluster, blank ? undefined : await postgresTemplate(cluster));
  const drop = `DROP DATABASE IF EXISTS ${new URL(url).pathname.slice(1)} WITH (FORCE)`;
  return { url, dataDir, remove: () => runSql(cluster, drop).then(removeFolder) };
}

/** Fills a new place from a backup file, of this release or an earlier one. */
export async function restoreInto(place: TestPlace, backup: string): Promise<void> {
  const database = await openDatabase({ ...place, logger: silentLogger, timeoutMs: 60_000 });
  try {
    await restoreBackup(database, await readBackup(createReadStream(backup)));
  } finally {
    await database.close();
  }
}

/** An empty, migrated database. Closing it removes it. */
export async function openTestDatabase(kind: DatabaseKind): Promise<Database & Pick<TestPlace, 'url' | 'dataDir'>> {
  const place = await createTestPlace(kind);
  // A loaded machine must not pass for a database that is away.
  const database = await openDatabase({ ...place, logger: silentLogger, timeoutMs: 60_000 });
  return {
    ...database,
    url: place.url,
    dataDir: place.dataDir,
    close: () => database.close().then(() => place.remove()),
  };
}

async function sharedCluster(): Promise<string> {
  const desk = process.env['PAPAYOO_TEST_CLUSTER'];
  if (!desk) throw new Error('The shared cluster exists only under Vitest. Elsewhere, use startCluster().');
  const response = await fetch(desk);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

const TEMPLATE = 'papayoo_template';

/** The first test file that needs it makes it. Nobody may connect to a database that is being copied. */
async function postgresTemplate(cluster: string): Promise<string> {
  const exists = async () =>
    (await runSql(cluster, `SELECT FROM pg_database WHERE datname = '${TEMPLATE}'`)).length > 0;
  if (await exists()) return TEMPLATE;
  const url = await createDatabase(cluster);
  await (await openDatabase({ url, dataDir: '', logger: silentLogger, timeoutMs: 60_000 })).close();
  await runSql(cluster, `ALTER DATABASE ${new URL(url).pathname.slice(1)} RENAME TO ${TEMPLATE}`).catch(
    async (error: unknown) => {
      // Another test file got there first.
      if (!(await exists())) throw error;
    },
  );
  return TEMPLATE;
}

/** PostgreSQL's own template0 and template1. They are two thirds of its files, and only CREATE DATABASE reads them. */
const UNUSED = /[\\/]base[\\/][14]$/;

/** Node's `cp` makes several more system calls for each file, and there are hundreds. */
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true, mode: 0o700 });
  if (UNUSED.test(from)) return;
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? copyFolder : copyFileSync)(join(from, entry.name), join(to, entry.name));
  }
}

let template: Promise<string> | undefined;

/** Creating an embedded database takes seconds and copying one does not, so one is kept between runs. */
async function embeddedTemplate(): Promise<string> {
  const digest = createHash('sha256').update(JSON.stringify(readMigrations())).digest('hex');
  const folder = join(packageRoot(), '.cache', 'embedded', digest.slice(0, 16));
  if (existsSync(folder)) return folder;
  await mkdir(dirname(folder), { recursive: true });
  const draft = await mkdtemp(`${folder}-`);
  await (await openDatabase({ dataDir: draft, logger: silentLogger })).close();
  await rename(draft, folder).catch(async (error: unknown) => {
    // Another test file got there first.
    if (!existsSync(folder)) throw error;
    await rm(draft, { recursive: true });
  });
  return folder;
}
