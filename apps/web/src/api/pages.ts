import { useState } from 'react';
import { useAction } from './action';
import { useQuery } from './query';
import { type Operation, request } from './request';

export interface Page<Item> {
  readonly items: readonly Item[];
  /** The cursor to send as `after` for the next page. Null on the last. */
  readonly next: string | null;
}

export interface Pages<Item> {
  readonly items: readonly Item[];
  readonly error: unknown;
  readonly loading: boolean;
  readonly loadingMore: boolean;
  /** Null when there is no more. */
  readonly more: (() => void) | null;
  /** Goes back to a fresh first page. */
  readonly refresh: () => void;
}

/** A list that grows a page at a time. The operation takes its cursor as `$after`. */
export function usePages<Result, Variables extends { after?: string | null }, Item>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  pageOf: (result: Result) => Page<Item>,
): Pages<Item> {
  const { data, error, loading, refresh } = useQuery(operation, variables);
  // Later pages follow one particular first page, and go when it does.
  const [later, setLater] = useState<{ first: Result; results: Result[] } | null>(null);
  const results = data === undefined ? [] : [data, ...(later?.first === data ? later.results : [])];
  const pages = results.map(pageOf);
  const after = pages.at(-1)?.next ?? null;

  const loadMore = useAction(async () => {
    if (variables === null || data === undefined) return;
    setLater({ first: data, results: [...results.slice(1), await request(operation, { ...variables, after })] });
  });

  return {
    items: pages.flatMap((page) => page.items),
    error: error ?? loadMore.error,
    loading,
    loadingMore: loadMore.pending,
    more: after === null ? null : loadMore.run,
    refresh,
  };
}
