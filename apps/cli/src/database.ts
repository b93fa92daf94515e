import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Logger, REAL_WORLD } from '@papayoo/guard';
import type { Services, Settings } from '@papayoo/server';
import type { Database } from '@papayoo/store';
import type { Command } from 'commander';
import { settingsOf } from './settings';

export { dataOption } from './settings';

export interface Opening {
  /** Make the embedded database if there is none. Otherwise a mistyped --data is an error, not an empty database. */
  readonly create?: boolean;
  /** Leave the schema as it is. */
  readonly unmigrated?: boolean;
  /** Fail if a server holds the embedded database, rather than work through it. */
  readonly alone?: boolean;
}

function say(fields: object, message: string): void {
  const facts = Object.values(fields).map((value: unknown) => (value instanceof Error ? value.message : value));
  console.error([message, ...facts.filter((fact) => typeof fact !== 'object')].join(': '));
}

/** A command's log is read by a person, so it is plain lines on standard error. */
const logger: Logger = { info: say, warn: say, error: say };

/** Runs a command's work on the database that `serve` would use, whether or not a server is running. */
export async function withDatabase<Result>(
  command: Command,
  work: (database: Database, settings: Settings, logger: Logger) => Promise<Result>,
  { create = false, unmigrated = false, alone = false }: Opening = {},
): Promise<Result> {
  const settings = await settingsOf(command);
  const { databaseUrl: url, listenUrl, dataDir } = settings;
  if (!url && !create && !existsSync(join(dataDir, 'database'))) {
    throw new Error(
      `There is no database in ${resolve(dataDir)}. Name the server's data folder with --data, or set DATABASE_URL.`,
    );
  }
  const store = await import('@papayoo/store');
  const open = unmigrated ? store.openUnmigrated : store.openDatabase;
  const beforeMigrating = (await import('@papayoo/server')).backUpBeforeMigrating(settings, logger);
  const database = await open({
    url,
    listenUrl,
    dataDir,
    logger,
    beforeMigrating,
    borrow: !alone,
    timeoutMs: store.PATIENT_MS,
  });
  try {
    return await work(database, settings, logger);
  } catch (error) {
    if (error instanceof store.StoreProblem || !store.isUnavailable(error)) throw error;
    const trouble = store.isDiskFull(error) ? 'The disk is full' : 'The database is unavailable';
    throw new Error(`${trouble}: ${store.causeOf(error)}`, { cause: error });
  } finally {
    await database.close();
  }
}

/** The services with no bot or clock running: those are the servers' to run. */
export async function withServices<Result>(
  foundation: { database: Database; settings: Settings; logger: Logger },
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  const services = await (await import('@papayoo/server')).startServices({ ...foundation, ...REAL_WORLD });
  try {
    return await work(services);
  } finally {
    await services.close();
  }
}
