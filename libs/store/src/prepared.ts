import postgres from 'postgres';
import { postgresOptions, type Route } from './address/route';
import type { RunPrepared } from './database';
import { StandbyAway } from './failure';
import type { PrismaClient } from './generated/client';

/** For the embedded database, and behind a pooler, where a prepared statement may not last. */
export const throughPrisma =
  (prisma: PrismaClient): RunPrepared =>
  (text, values) =>
    prisma.$queryRawUnsafe(text, ...values);

/**
 * A connection of its own for a statement that many wait for: it is parsed once, and never waits for the pool. A statement
 * that takes too long is cancelled. If it was waiting for the standby, PostgreSQL commits it and only warns, so it fails here.
 */
export function openPrepared(route: Route, name: string, timeoutMs: number, onError: (error: unknown) => void) {
  const options = postgresOptions(route, name);
  let cutShort = 0;
  const open = () =>
    postgres({
      ...options,
      // A pooler would refuse it.
      connection: { ...options.connection, ...(!route.pooled && { client_min_messages: 'warning' }) },
      max: 1,
      idle_timeout: 60,
      query_timeout: timeoutMs / 1000,
      cancel_timeout: 1,
      fetch_types: false,
      // The message is in the server's language, and the routine's name is not.
      onnotice: (notice) => void (cutShort += Number(notice['routine'] === 'SyncRepWaitForLSN')),
    });
  let sql = open();

  const run: RunPrepared = async <Row>(text: string, values: readonly string[]) => {
    const before = cutShort;
    try {
      const rows: readonly unknown[] = await sql.unsafe(text, [...values], { prepare: !route.pooled });
      if (cutShort !== before) throw new StandbyAway();
      return rows as Row[];
    } catch (error) {
      onError(error);
      throw error;
    }
  };

  return {
    run,
    /** Leaves a connection that may lead to a deposed primary. */
    reopen(): void {
      void sql.end({ timeout: 0.25 });
      sql = open();
    },
    close: () => sql.end({ timeout: 1 }),
  };
}
