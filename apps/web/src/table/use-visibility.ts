import { useEffect, useSyncExternalStore } from 'react';

function onVisibility(changed: () => void) {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

export const useHidden = (): boolean => useSyncExternalStore(onVisibility, () => document.hidden);

/**
 * A browser takes the lock back whenever the tab is hidden, and gives none over plain HTTP or on a low battery. Safari
 * gives one only just after a gesture, so each tap or key asks again while none is held.
 */
export function useScreenAwake(wanted: boolean): void {
  const hidden = useHidden();
  useEffect(() => {
    if (!wanted || hidden || !('wakeLock' in navigator)) return undefined;
    const ask = () => navigator.wakeLock.request('screen').catch(() => null);
    let lock = ask();
    let held: WakeLockSentinel | null | undefined;
    const note = () => void lock.then((given) => (held = given));
    function askAgain() {
      // Not after a promise, by when the gesture may no longer count. Undefined: an answer is still awaited.
      if (held === undefined || held?.released === false) return;
      [held, lock] = [undefined, ask()];
      note();
    }
    note();
    const gestures = new AbortController();
    for (const type of ['click', 'keydown'])
      addEventListener(type, askAgain, { capture: true, signal: gestures.signal });
    return () => {
      gestures.abort();
      void lock.then((given) => given?.release());
    };
  }, [wanted, hidden]);
}
