import type { Log } from '@papayoo/guard';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { DatabaseAway } from '../failure';
import { startPglite } from './pglite';
import { createQueue } from './queue';
import { statement, type Turn } from './turn';

export interface Connection {
  takeTurn(timeoutMs: number): Promise<Turn>;
  close(): Promise<void>;
}

/** PGlite's one connection, shared by turns. */
export async function openConnection(folder: string, log: Log): Promise<Connection> {
  const pglite = await startPglite(folder, log);
  const driver = await new PrismaPGlite(pglite).connect();
  const enter = createQueue();

  async function takeTurn(timeoutMs: number): Promise<Turn> {
    const leave = await enter(timeoutMs);
    let over = false;
    const run = <T>(work: () => Promise<T>) =>
      over || pglite.closed ? Promise.reject(new DatabaseAway('The embedded database is closed')) : work();
    return {
      queryRaw: (query) => run(() => driver.queryRaw(query)),
      executeRaw: (query) => run(() => driver.executeRaw(query)),
      async end() {
        if (over) return;
        over = true;
        if (pglite.ready && pglite.isInTransaction()) await driver.executeRaw(statement('ROLLBACK')).catch(() => 0);
        leave();
      },
    };
  }

  return {
    takeTurn,
    async close() {
      const leave = await enter(60_000);
      if (!pglite.closed) await pglite.close();
      leave();
    },
  };
}
