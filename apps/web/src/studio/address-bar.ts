import { makeSearch, type Place } from './place';

// Safari throws on the 101st change of address in 30 s. This allows at most 30 + 60.
const BURST = 30;
const REFILL_MS = 500;

export interface AddressBar {
  /**
   * At once when the browser's allowance permits, and otherwise the latest place as soon as it does, unless the
   * reader has gone elsewhere by then.
   */
  write(place: Place, leap: boolean): void;
  /** Whether something else has changed the address since the last look or write. */
  changedElsewhere(): boolean;
}

export function createAddressBar(): AddressBar {
  let fullAt = 0;
  let known: string | null = null;
  let waiting: { place: Place; leap: boolean; from: string } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush() {
    clearTimeout(timer);
    if (waiting?.from !== location.pathname + location.search) return;
    const now = performance.now();
    const wait = fullAt - now - (BURST - 1) * REFILL_MS;
    if (wait > 0) {
      timer = setTimeout(flush, wait);
      return;
    }
    fullAt = Math.max(fullAt, now) + REFILL_MS;
    const { place, leap } = waiting;
    waiting = null;
    // Given its own state back, Next's router stays out of it: no second render, and no request.
    history[leap ? 'pushState' : 'replaceState'](
      history.state,
      '',
      location.pathname + makeSearch(location.search, place),
    );
    known = location.search;
  }

  return {
    write(place, leap) {
      waiting = { place, leap: leap || (waiting?.leap ?? false), from: location.pathname + location.search };
      flush();
    },
    changedElsewhere() {
      if (known === location.search) return false;
      known = location.search;
      waiting = null;
      return true;
    },
  };
}
