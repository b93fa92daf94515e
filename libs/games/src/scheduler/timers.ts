/** Calls `ring` once `ms` have passed, and returns how to call it off. */
export type SetAlarm = (ms: number, ring: () => Promise<void>) => () => void;

export const setTimer: SetAlarm = (ms, ring) => {
  const timer = setTimeout(() => void ring(), ms).unref();
  return () => clearTimeout(timer);
};

/** Node rings a longer timer at once. The sweep finds such a game when its time comes. */
const LONGEST_MS = 2 ** 31 - 1;

/** When to attend to a game again. `isRetry` says that its step failed, and must not be tried sooner. */
export interface Again {
  readonly at: number | null;
  readonly isRetry?: boolean;
}

interface Timer {
  /** Infinity while the step is being taken. */
  at: number;
  readonly isRetry: boolean;
  readonly cancel: () => void;
}

/** One timer for each game whose next step this server expects to take. */
export function createTimers(now: () => number, attend: (id: string) => Promise<Again>) {
  const timers = new Map<string, Timer>();
  const working = new Set<Promise<unknown>>();
  /** Null while stopped. */
  let setAlarm: SetAlarm | null = null;

  function set(id: string, { at, isRetry = false }: Again): void {
    const known = timers.get(id);
    // A timer that rings early finds nothing due and is set again, which costs less than setting it at every move.
    if (known && !known.isRetry && at !== null && known.at <= at && known.at > now()) return;
    known?.cancel();
    if (at === null || !setAlarm || at - now() > LONGEST_MS) return void timers.delete(id);
    function ring(): Promise<void> {
      timer.at = Infinity;
      const work = attend(id).then((again) => {
        working.delete(work);
        // A command that committed meanwhile has set a timer from a later state.
        if (timers.get(id) === timer) set(id, again);
      });
      working.add(work);
      return work;
    }
    const timer = { at, isRetry, cancel: setAlarm(Math.max(0, at - now()), ring) };
    timers.set(id, timer);
  }

  function clear(): void {
    for (const { cancel } of timers.values()) cancel();
    timers.clear();
  }

  return {
    set,
    clear,

    /** Whether the game's step is being taken, or waits to be tried again. */
    isBusy(id: string): boolean {
      const timer = timers.get(id);
      return timer !== undefined && (timer.isRetry || timer.at === Infinity);
    },

    /** Timers stand still while a machine sleeps, and deadlines do not. */
    ringLate(): void {
      const at = now();
      const late: string[] = [];
      timers.forEach((timer, id) => timer.at <= at && late.push(id));
      for (const id of late) set(id, { at });
    },

    start: (alarm: SetAlarm) => void (setAlarm = alarm),

    async close(): Promise<void> {
      setAlarm = null;
      clear();
      await Promise.all(working);
    },
  };
}
