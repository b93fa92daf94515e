/** After a read, an answer is left alone for this many times as long as the read took, up to `LONGEST_REST_MS`. */
const REST_BY_COST = 20;
const LONGEST_REST_MS = 2000;

/** When one answer is next to be read. It is due at first. */
export function createAlarm(ring: () => void) {
  let [readAt, restMs] = [-Infinity, 0];
  let due = true;
  let stopped = false;
  let next: { at: number; timer: NodeJS.Timeout } | null = null;

  function wake(): void {
    [next, due] = [null, true];
    ring();
  }

  return {
    isDue: () => due,

    async timing<T>(read: () => Promise<T>): Promise<T> {
      [due, readAt] = [false, performance.now()];
      const result = await read();
      restMs = Math.min((performance.now() - readAt) * REST_BY_COST, LONGEST_REST_MS);
      return result;
    },

    /** Makes it due `ms` after the last read began, unless it will be sooner. */
    set(ms: number): void {
      const at = readAt + Math.max(ms, restMs);
      if (stopped || due || (next && next.at <= at)) return;
      clearTimeout(next?.timer);
      next = { at, timer: setTimeout(wake, Math.max(0, at - performance.now())).unref() };
    },

    stop(): void {
      stopped = true;
      clearTimeout(next?.timer);
    },
  };
}
