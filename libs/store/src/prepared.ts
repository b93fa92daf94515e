import postgres from 'postgres';
import { postgresOptions, type Route } from './address/route';
import type { RunPrepared } from './database';
import type { PrismaClient } from './generated/client';

/** For the embedded database, and behind a pooler, where a prepared statement may not last. */
export const throughPrisma =
  (prisma: PrismaClient): RunPrepared =>
  (text, values) =>
    prisma.$queryRawUnsafe(text, ...values);

/** A connection of its own for the statement that every move runs: it is parsed once, and never waits for the pool. */
export function openPrepared(route: Route, timeoutMs: number, onError: (error: unknown) => void) {
  const sql = postgres({
    ...postgresOptions(route, 'papayoo appends'),
    max: 1,
    idle_timeout: 60,
    query_timeout: timeoutMs / 1000,
    cancel_timeout: 1,
    fetch_types: false,
  });
  const run: RunPrepared = async <Row>(text: string, values: readonly string[]) => {
    try {
      return (await sql.unsafe(text, [...values], { prepare: true })) as readonly unknown[] as Row[];
    } catch (error) {
      onError(error);
      throw error;
    }
  };
  return { run, close: () => sql.end({ timeout: 1 }) };
}
