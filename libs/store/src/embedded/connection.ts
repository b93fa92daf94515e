import { statfs } from 'node:fs/promises';
import type { Logger } from '@papayoo/guard';
import pLimit from 'p-limit';
import { DatabaseAway, isDiskFull } from '../failure';
import { driverOver } from './driver';
import { startPglite, stopPglite } from './pglite';
import { createQueue } from './queue';
import { statement, type Checkout } from './checkout';

export interface Connection {
  checkOut(timeoutMs: number): Promise<Checkout>;
  close(): Promise<void>;
}

/** Recovery writes a checkpoint, and may need a new 16 MB segment of the log. */
const ROOM_TO_RECOVER = 20_000_000;
const RETRY_MS = 5000;
const CLOSING_MS = 60_000;

async function startInstance(folder: string, logger: Logger) {
  const life: { crash?: Error } = {};
  const pglite = await startPglite(folder, logger, (crash) => {
    life.crash = crash;
    logger.error({ cause: crash.message }, 'The embedded database crashed, and will be started again');
    // Closes its files without the checkpoint of a shutdown, which a crashed PostgreSQL must not write.
    setImmediate(() => void pglite.fs?.closeFs().catch(() => undefined));
  });
  return { life, pglite, driver: await driverOver(pglite) };
}

/** PGlite's one connection, used by one caller at a time. After a crash, the next checkout starts PGlite again. */
export async function openConnection(folder: string, logger: Logger): Promise<Connection> {
  let instance = await startInstance(folder, logger);
  let closed = false;
  let retryAt = 0;
  const enter = createQueue();

  async function recover(crash: Error): Promise<void> {
    const { bavail, bsize } = await statfs(folder);
    if (performance.now() < retryAt || (isDiskFull(crash) && bavail * bsize < ROOM_TO_RECOVER)) throw crash;
    instance = await startInstance(folder, logger).catch(() => {
      retryAt = performance.now() + RETRY_MS;
      throw crash;
    });
    logger.info({}, 'The embedded database has recovered');
  }

  async function checkOut(timeoutMs: number): Promise<Checkout> {
    const leave = await enter(timeoutMs);
    try {
      if (closed) throw new DatabaseAway('The embedded database is closed');
      if (instance.life.crash) await recover(instance.life.crash);
    } catch (error) {
      leave();
      throw error;
    }
    const { life, pglite, driver } = instance;
    let over = false;
    const oneAtATime = pLimit(1);
    // One at a time, so that nothing already queued inside PGlite can reach it after a crash.
    function run<T>(work: () => Promise<T>): Promise<T> {
      if (over) return Promise.reject(new DatabaseAway('The transaction has ended'));
      return oneAtATime(() => (life.crash ? Promise.reject(life.crash) : work()));
    }
    return {
      queryRaw: (query) => run(() => driver.queryRaw(query)),
      executeRaw: (query) => run(() => driver.executeRaw(query)),
      async end() {
        if (over) return;
        const undone = run(async () => pglite.isInTransaction() && driver.executeRaw(statement('ROLLBACK')));
        over = true;
        await undone.catch(() => undefined);
        leave();
      },
    };
  }

  return {
    checkOut,
    async close() {
      const leave = await enter(CLOSING_MS);
      const running = !closed && !instance.life.crash;
      closed = true;
      if (running) await stopPglite(instance.pglite);
      leave();
    },
  };
}
