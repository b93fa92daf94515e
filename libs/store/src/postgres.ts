import type { Logger } from '@papayoo/guard';
import { PrismaPg } from '@prisma/adapter-pg';
import { clearLogs } from '@prisma/debug';
import type pg from 'pg';
import { unreachable } from './address/advice';
import { createPool, type PoolOptions } from './address/pool';
import { reach, reachListener } from './address/reach';
import type { Route } from './address/route';
import type { Database } from './database';
import { causeOf } from './failure';
import { PrismaClient } from './generated/client';
import { DATABASE_CHANGED, WENT_BACK } from './going-back';
import { type Health, watchHealth } from './health';
import { openNotifications } from './notify';
import { openPrepared, throughPrisma } from './prepared';
import { type Replication, watchReplication } from './replication';
import { vouching } from './vouching';
import type { Switchboard } from './wakeups';

export interface PostgresOptions {
  readonly url: string;
  readonly listenUrl: string | null | undefined;
  readonly poolSize: number;
  readonly timeoutMs: number;
  readonly logger: Logger;
}

/** No session state or named statement is used, so PgBouncer's transaction pooling works. */
export function connect(
  route: Route,
  options: PoolOptions,
  logger: Logger,
  replication?: Replication,
): { pool: pg.Pool; prisma: PrismaClient } {
  const { timeoutMs, onError } = options;
  const pool = createPool(route, { ...options, onConnect: replication?.meet });
  pool.on('error', (error) => {
    logger.warn({ cause: causeOf(error) }, 'Lost an idle database connection');
  });
  // When a ROLLBACK times out, Prisma gives the connection back with its transaction open. The next write on it would
  // be acknowledged and never committed.
  pool.on('release', (error: Error | undefined, client) => {
    if (error) onError?.(error);
    else if (client.getTransactionStatus() !== 'I') void client.end();
  });
  // Prisma's adapter keeps its last hundred statements and their values, just long enough to make the collector's work costly.
  pool.on('release', clearLogs);
  const adapter = new PrismaPg(pool, { disposeExternalPool: true, schema: route.schema });
  const prisma = new PrismaClient({
    adapter: replication ? vouching(adapter, replication) : adapter,
    transactionOptions: { maxWait: timeoutMs, timeout: 3 * timeoutMs },
    errorFormat: 'minimal',
  });
  return { pool, prisma };
}

export async function openPostgres(options: PostgresOptions): Promise<Database> {
  const { url, listenUrl, poolSize, timeoutMs, logger } = options;
  const route = await reach(url, options);
  const listenRoute = listenUrl ? await reachListener(listenUrl, options) : route;
  let board: Switchboard | undefined;
  // Nothing reports to it until the pool is there to be asked.
  let report: Health['report'] = () => undefined;
  const onError = (error: unknown) => report(error);
  const prepared = route.pooled ? null : openPrepared(route, 'papayoo appends', timeoutMs, onError);

  function onChange(wentBack: boolean): void {
    prepared?.reopen();
    board?.hear([DATABASE_CHANGED, '']);
    if (wentBack) board?.wakeups.send(WENT_BACK, '');
    board?.hearAll();
  }

  const replication = await watchReplication(route, { timeoutMs, logger, onError, onChange }).catch(
    (error: unknown) => {
      throw unreachable(route, 'DATABASE_URL', error);
    },
  );
  const { pool, prisma } = connect(route, { poolSize, timeoutMs, onError }, logger, replication);
  const health = watchHealth(() => prisma, logger);
  report = health.report;
  try {
    const notifications = await openNotifications(pool, listenRoute, logger).catch((error: unknown) => {
      throw unreachable(listenRoute, listenUrl ? 'PAPAYOO_LISTEN_URL' : 'DATABASE_URL', error);
    });
    ({ board } = notifications);
    await prisma.$connect();
    return {
      kind: 'postgres',
      route,
      prisma,
      async runPrepared(text, values) {
        if (!prepared) return throughPrisma(prisma)(text, values);
        replication.requireStandby();
        return prepared.run(text, values);
      },
      health,
      wakeups: board.wakeups,
      async close() {
        health.close();
        await notifications.close();
        await prepared?.close();
        await prisma.$disconnect();
        await replication.close();
      },
    };
  } catch (error) {
    health.close();
    await Promise.all([pool.end(), replication.close()]);
    throw error;
  }
}
