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
import { watchHealth } from './health';
import { openNotifications } from './notify';
import { openPrepared, throughPrisma } from './prepared';

export interface PostgresOptions {
  readonly url: string;
  readonly listenUrl: string | null | undefined;
  readonly poolSize: number;
  readonly timeoutMs: number;
  readonly logger: Logger;
}

/** No session state or named statement is used, so PgBouncer's transaction pooling works. */
export function connect(route: Route, options: PoolOptions, logger: Logger): { pool: pg.Pool; prisma: PrismaClient } {
  const { timeoutMs, onError } = options;
  const pool = createPool(route, options);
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
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { disposeExternalPool: true, schema: route.schema }),
    transactionOptions: { maxWait: timeoutMs, timeout: 3 * timeoutMs },
    errorFormat: 'minimal',
  });
  return { pool, prisma };
}

export async function openPostgres(options: PostgresOptions): Promise<Database> {
  const { url, listenUrl, poolSize, timeoutMs, logger } = options;
  const route = await reach(url, options);
  const listenRoute = listenUrl ? await reachListener(listenUrl, options) : route;
  const health = watchHealth(() => prisma, logger);
  const { pool, prisma } = connect(route, { poolSize, timeoutMs, onError: health.report }, logger);
  try {
    const notifications = await openNotifications(pool, listenRoute, logger).catch((error: unknown) => {
      throw unreachable(listenRoute, listenUrl ? 'PAPAYOO_LISTEN_URL' : 'DATABASE_URL', error);
    });
    await prisma.$connect();
    const prepared = route.pooled ? null : openPrepared(route, timeoutMs, health.report);
    return {
      kind: 'postgres',
      route,
      prisma,
      runPrepared: prepared?.run ?? throughPrisma(prisma),
      health,
      wakeups: notifications.wakeups,
      async close() {
        health.close();
        await notifications.close();
        await prepared?.close();
        await prisma.$disconnect();
      },
    };
  } catch (error) {
    health.close();
    await pool.end();
    throw error;
  }
}
