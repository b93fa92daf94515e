import type { Logger } from '@papayoo/guard';
import { causeOf, hasCode, isDiskFull, isUnavailable } from './failure';
import type { PrismaClient } from './generated/client';

export type Condition = 'ok' | 'no database' | 'no standby' | 'disk full' | 'read only';

export interface Health {
  /** Takes any error that a connection meets. One that means trouble is logged, once for the whole spell. */
  report(error: unknown): void;
  /** Asks the database. However many ask at once, it gets one question. */
  check(): Promise<Condition>;
}

const RECHECK_MS = 1000;
/** A quota or a tablespace can refuse moves and leave room for our own trial, so refusals must have ceased too. */
const QUIET_MS = 3000;

const MESSAGES = {
  'no database': 'The database does not answer. Callers get UNAVAILABLE until it does',
  'no standby': 'The synchronous standby does not answer. Callers get UNAVAILABLE until one does',
  'disk full': "The database's disk is full. Moves are refused until room is made",
  'read only': 'The database is read-only. Moves are refused until it takes writes',
};

/** A small write fits in a page that is already there, so it proves nothing. This needs 1 MB, and gives it back. */
const NEEDS_ROOM = `DO $$ BEGIN
  CREATE TEMPORARY TABLE papayoo_room AS SELECT repeat('x', 1000) FROM generate_series(1, 1000);
  DROP TABLE papayoo_room;
EXCEPTION WHEN insufficient_privilege THEN END $$`;

function troubleOf(error: unknown): keyof typeof MESSAGES | undefined {
  if (isDiskFull(error)) return 'disk full';
  if (hasCode(error, 'STANDBY_AWAY')) return 'no standby';
  if (hasCode(error, '25006')) return 'read only';
  // One statement that was cancelled, or that waited too long for a lock, says nothing of the rest.
  return isUnavailable(error) && !hasCode(error, '57014', '55P03') ? 'no database' : undefined;
}

export function watchHealth(prismaOf: () => PrismaClient, logger: Logger): Health & { close(): void } {
  let condition: Condition = 'ok';
  let asking: Promise<Condition> | undefined;
  let recheck: NodeJS.Timeout | undefined;
  let closed = false;
  let fullAt = -Infinity;

  function worsen(trouble: keyof typeof MESSAGES, cause: string): void {
    if (trouble === 'disk full') fullAt = performance.now();
    // PostgreSQL also stops when its disk is full, and that is the cause to keep telling.
    if (closed || trouble === condition || (condition === 'disk full' && trouble === 'no database')) return;
    condition = trouble;
    logger.error({ cause }, MESSAGES[trouble]);
    recheck ??= setInterval(() => void check(), RECHECK_MS).unref();
  }

  async function ask(): Promise<Condition> {
    const before = condition;
    try {
      const [session] = await prismaOf().$queryRaw<{ frozen: string }[]>`
        SELECT current_setting('transaction_read_only') AS frozen`;
      if (session?.frozen === 'on') {
        worsen('read only', 'transaction_read_only is on');
      } else if (before !== 'ok') {
        if (performance.now() - fullAt < QUIET_MS) return condition;
        if (before === 'disk full') await prismaOf().$executeRawUnsafe(NEEDS_ROOM);
        if (condition !== before || performance.now() - fullAt < QUIET_MS) return condition;
        condition = 'ok';
        clearInterval(recheck);
        recheck = undefined;
        logger.warn({ was: before }, 'The database works again');
      }
    } catch (error) {
      worsen(troubleOf(error) ?? 'no database', causeOf(error));
    }
    return condition;
  }
  const check = () => (asking ??= ask().finally(() => (asking = undefined)));

  return {
    check,
    report(error) {
      const trouble = troubleOf(error);
      // One lost connection is no outage, so the database is asked first.
      if (trouble === 'no database') {
        if (!closed && condition === 'ok') void check();
      } else if (trouble) {
        worsen(trouble, causeOf(error));
      }
    },
    close() {
      closed = true;
      clearInterval(recheck);
    },
  };
}
