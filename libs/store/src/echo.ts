import type { Logger } from '@papayoo/guard';
import type { Switchboard } from './wakeups';

const POLL_MS = 1500;
const PATIENCE_POLLS = 2;

/**
 * LISTEN succeeds through a transaction pooler, or on the wrong database, and then hears nothing. A listener proves
 * itself by hearing this process's own first note. Until it does, everything is read again at short intervals.
 */
export function awaitEcho(board: Switchboard, logger: Logger): { sent(): void; stop(): void } {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  let polls = 0;

  function poll(): void {
    if (++polls === PATIENCE_POLLS) {
      logger.warn(
        {},
        'LISTEN hears nothing, as happens behind a pooler, so news of other servers comes late, by polling. Set PAPAYOO_LISTEN_URL to the same database on PostgreSQL itself',
      );
    }
    if (polls >= PATIENCE_POLLS) board.hearAll();
  }

  return {
    sent() {
      if (!stopped) timer ??= setInterval(poll, POLL_MS).unref();
    },
    stop() {
      stopped = true;
      clearInterval(timer);
    },
  };
}
