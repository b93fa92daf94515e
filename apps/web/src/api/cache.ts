import { type ApiError, backoffMs, BROWSER, isUnsettled } from '@papayoo/client';
import { QueryClient, type QueryFilters } from '@tanstack/react-query';
import { token } from './token';

declare module '@tanstack/react-query' {
  interface Register {
    defaultError: ApiError;
  }
}

/** An answer that is held is shown at once, and asked for again behind it. A key is [operation, token, variables]. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      retry: (_failures, error) => isUnsettled(error),
      retryDelay: backoffMs,
      // A browser that calls itself offline may still reach a server on the same machine.
      networkMode: 'always',
      // The server says what has changed meanwhile: see live.ts.
      refetchOnWindowFocus: false,
    },
  },
});

/** A request under way is dropped first, since its answer may be older than the reason for asking again. */
export function askAgain(filters: QueryFilters): void {
  const matching = new Set(cache.getQueryCache().findAll(filters));
  const same: QueryFilters = { predicate: (query) => matching.has(query) };
  void cache.cancelQueries(same).then(() => cache.invalidateQueries(same));
}

/** Has every component that shows one of these operations ask again, whatever its variables. */
export function invalidate(...operations: readonly { toString(): string }[]): void {
  for (const operation of operations) askAgain({ queryKey: [operation.toString()] });
}

/** After a change, a page must not open on what was true before it. */
export const forgetUnshown = (): void => cache.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });

// What one player was shown goes with their session.
token.watch(() => cache.removeQueries({ predicate: ({ queryKey }) => queryKey[1] !== token.get() }));

if (typeof window !== 'undefined') {
  cache.mount();
  BROWSER.onWake(() => askAgain({ predicate: ({ state }) => isUnsettled(state.fetchFailureReason) }));
}
