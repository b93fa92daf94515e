import type { Logger } from '@papayoo/guard';
import pg from 'pg';
import { causeOf, StoreProblem } from '../failure';
import { type Address, parseAddress } from './address';
import { unreachable } from './advice';
import { BadAddress } from './parameters';
import { createPool } from './pool';
import { exposureOf, type Route } from './route';
import { findSchema } from './schema';

export interface ReachOptions {
  readonly timeoutMs: number;
  readonly logger: Logger;
}

interface Session {
  readonly pid: number;
  readonly encoding: string;
  readonly zone: string;
  readonly dates: string;
  readonly isolation: string;
  readonly durable: boolean;
  readonly schema: string | null;
}

const SESSION = `SELECT pg_backend_pid() AS pid, current_setting('server_encoding') AS encoding,
  current_setting('TimeZone') AS zone, current_setting('DateStyle') AS dates, current_schema()::text AS schema,
  current_setting('default_transaction_isolation') AS isolation, current_setting('synchronous_commit') <> 'off' AS durable`;

function addressIn(url: string, variable: string, logger: Logger): Address {
  try {
    const address = parseAddress(url);
    const parameters = address.ignored.join(', ');
    if (parameters) logger.warn({ parameters }, `${variable} has parameters that mean nothing to papayoo`);
    return address;
  } catch (error) {
    throw error instanceof BadAddress ? new StoreProblem(`${variable} ${error.message}.`) : error;
  }
}

type Inspect = (route: Route, client: pg.ClientBase, session: Session) => Promise<Route> | Route;

/** Tries each host, with and without TLS as the address allows, and inspects the first that lets us in. */
async function firstToAnswer(address: Address, variable: string, timeoutMs: number, inspect: Inspect): Promise<Route> {
  const failures: unknown[] = [];
  for (const host of address.hosts) {
    for (const tls of address.tls) {
      const others = address.hosts.filter((other) => other !== host);
      const route: Route = { ...address, hosts: [host, ...others], tls, schema: '', pooled: false };
      const pool = createPool(route, { poolSize: 1, timeoutMs }).on('error', () => undefined);
      let client;
      try {
        client = await pool.connect();
        const [session] = (await client.on('error', () => undefined).query<Session>(SESSION)).rows;
        // A pooler makes up the process id that it greets us with.
        if (session)
          return await inspect({ ...route, pooled: session.pid !== Reflect.get(client, 'processID') }, client, session);
      } catch (error) {
        if (error instanceof StoreProblem) throw error;
        failures.push(error);
      } finally {
        client?.release();
        await pool.end();
      }
    }
  }
  const telling = failures.find((error) => !/does not support SSL|no encryption/.test(causeOf(error)));
  throw unreachable(address, variable, telling ?? failures.at(-1));
}

function check({ encoding, zone, dates, isolation, durable }: Session, logger: Logger): void {
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    throw new StoreProblem(
      `The database's encoding is ${encoding}, which cannot hold every name. Create it with "createdb --encoding UTF8 --template template0".`,
    );
  }
  if (!/^(Etc\/)?(UTC|GMT)$/.test(zone) || !dates.startsWith('ISO')) {
    throw new StoreProblem(
      `Something between papayoo and PostgreSQL drops the settings that a connection asks for, so times would be wrong. Run: ALTER ROLE CURRENT_USER SET TimeZone = 'UTC'; ALTER ROLE CURRENT_USER SET DateStyle = 'ISO'`,
    );
  }
  if (isolation !== 'read committed') {
    logger.warn(
      { isolation },
      "Commands that race will fail. Run: ALTER ROLE CURRENT_USER SET default_transaction_isolation = 'read committed'",
    );
  }
  if (!durable) logger.warn({}, 'synchronous_commit is off, so a crash of PostgreSQL can lose acknowledged moves');
}

/** Finds the way to DATABASE_URL. Throws a `StoreProblem` that says what to change. */
export async function reach(url: string, { timeoutMs, logger }: ReachOptions): Promise<Route> {
  const address = addressIn(url, 'DATABASE_URL', logger);
  const route = await firstToAnswer(address, 'DATABASE_URL', timeoutMs, async (found, client, session) => {
    check(session, logger);
    const schema = await findSchema(client, address.schema, session.schema);
    // PgBouncer refuses a search path, so one is sent only where the role's own would not do.
    const path: Route['settings'] = schema === session.schema ? {} : { search_path: pg.escapeIdentifier(schema) };
    return { ...found, schema, settings: { ...found.settings, ...path } };
  });
  const exposed = exposureOf(route);
  if (exposed) {
    logger.warn(
      exposed,
      'Nothing proves that the other host is your database. Unless the network is private, use sslmode=verify-full',
    );
  }
  if (route.pooled && route.settings['search_path']) {
    await firstToAnswer({ ...route, tls: [route.tls] }, 'DATABASE_URL', timeoutMs, async (found, client) => {
      const { rows } = await client.query<{ path: string }>(`SELECT current_setting('search_path') AS path`);
      if (rows[0]?.path === route.settings['search_path']) return found;
      throw new Error('unsupported startup parameter: search_path');
    });
  }
  return route;
}

/** Finds the way to PAPAYOO_LISTEN_URL, where no table is read. */
export const reachListener = (url: string, { timeoutMs, logger }: ReachOptions): Promise<Route> =>
  firstToAnswer(addressIn(url, 'PAPAYOO_LISTEN_URL', logger), 'PAPAYOO_LISTEN_URL', timeoutMs, (route) => route);
