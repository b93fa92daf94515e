import { request } from '../api';
import { LookAtPageDocument } from '../generated/graphql';
import { closeShown } from './device';

/** Well within the 45 s for which the server believes it. */
const RENEW_MS = 20_000;
/** A page that has not been touched for this long counts as forgotten, though it is still on a screen. */
const ATTENTION_MS = 90_000;

/** Tells the server for as long as this page is being looked at. Returns how to stop. */
export function reportLooks(path: string): () => void {
  const stop = new AbortController();
  let [touchedAt, saidAt, matters] = [Date.now(), 0, true];

  function say(looking: boolean): void {
    saidAt = looking ? Date.now() : 0;
    request(LookAtPageDocument, { path, looking }).then(
      // An account with no device is sent nothing, so there is nothing to hold back.
      ({ lookAtPage }) => (matters = lookAtPage),
      () => undefined,
    );
  }

  function check(): void {
    const looking = !stop.signal.aborted && !document.hidden && Date.now() - touchedAt < ATTENTION_MS;
    if (!matters || (looking ? Date.now() - saidAt < RENEW_MS : saidAt === 0)) return;
    if (looking) closeShown(path).catch(() => undefined);
    say(looking);
  }

  function touch(): void {
    touchedAt = Date.now();
    check();
  }
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel', 'visibilitychange']) {
    document.addEventListener(type, touch, { signal: stop.signal, capture: true, passive: true });
  }
  const timer = setInterval(check, RENEW_MS / 4);
  check();

  return () => {
    stop.abort();
    clearInterval(timer);
    check();
  };
}
