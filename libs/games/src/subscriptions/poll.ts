import { isUnavailable } from '@papayoo/store';

const RETRY_MS = 2000;

/**
 * When a subscription must read the database again: at first, when it is told to, every `everyMs` in case that was
 * lost, and soon after a read that met an outage. It only calls `ring`. The read waits until the subscriber takes.
 */
export function startPoll(everyMs: number, ring: () => void) {
  let due = true;
  let retry: NodeJS.Timeout | undefined;

  function soon(): void {
    due = true;
    ring();
  }
  const timer = setInterval(soon, everyMs).unref();

  return {
    soon,
    isDue: () => due,

    /** Whatever says `soon` during the read makes another one due. */
    async run(read: () => Promise<unknown>): Promise<void> {
      due = false;
      clearTimeout(retry);
      try {
        await read();
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        retry = setTimeout(soon, RETRY_MS).unref();
      }
    },

    stop(): void {
      clearInterval(timer);
      clearTimeout(retry);
    },
  };
}
