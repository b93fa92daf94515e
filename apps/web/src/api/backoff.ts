const FIRST_MS = 400;
const LONGEST_MS = 8000;

/** Calls `listener` when the network returns or the page is looked at again. */
export function onWake(listener: () => void): () => void {
  const onVisible = () => {
    if (document.visibilityState === 'visible') listener();
  };
  window.addEventListener('online', listener);
  document.addEventListener('visibilitychange', onVisible);
  return () => {
    window.removeEventListener('online', listener);
    document.removeEventListener('visibilitychange', onVisible);
  };
}

/**
 * Calls `retry` once, after a wait that grows with `failures` or on waking. Returns how to cancel.
 * The wait is jittered, so that a restarted server is not met by all its clients at once.
 */
export function backOff(failures: number, retry: () => void): () => void {
  const timer = setTimeout(fire, Math.min(FIRST_MS * 2 ** failures, LONGEST_MS) * (0.5 + Math.random() / 2));
  const stopWatching = onWake(fire);
  function cancel() {
    clearTimeout(timer);
    stopWatching();
  }
  function fire() {
    cancel();
    retry();
  }
  return cancel;
}
