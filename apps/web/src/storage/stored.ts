import { useSyncExternalStore } from 'react';

/** A value that lives outside React, and says when it changes. */
export interface Stored<T> {
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly watch: (listener: () => void) => () => void;
}

const PREFIX = 'papayoo.';

/** Kept in memory, for this tab. */
export function createValue<T>(initial: T): Stored<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/**
 * Kept as JSON in localStorage, and shared by the browser's tabs. `parse` gets whatever is there, or null, and returns a
 * valid value. Where storage is forbidden or full, the value lasts as long as the page.
 */
export function createStored<T>(name: string, parse: (stored: unknown) => T): Stored<T> {
  const key = PREFIX + name;
  function read(): T {
    try {
      return parse(JSON.parse(localStorage.getItem(key) ?? 'null'));
    } catch {
      return parse(null);
    }
  }
  if (typeof window === 'undefined') return createValue(parse(null));

  const value = createValue(read());
  window.addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) value.set(read());
  });
  return {
    ...value,
    set(next) {
      try {
        if (next === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // The copy in memory still serves this page.
      }
      value.set(next);
    },
  };
}

/** The names of all that `createStored` has kept. */
export function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Asks the browser not to clear this site's storage. Some ask the reader, so it is for when they begin something to keep. */
export function askToKeepStorage(): void {
  // Only HTTPS and localhost have it.
  if ('storage' in navigator) navigator.storage.persist().catch(() => false);
}

export const useStored = <T>({ watch, get }: Pick<Stored<T>, 'watch' | 'get'>): T =>
  useSyncExternalStore(watch, get, get);
