import type { Operation } from '@papayoo/client';
import { skipToken, useInfiniteQuery } from '@tanstack/react-query';
import { cache } from './cache';
import { request } from './connection';
import { isDenied, useRefresh } from './query';
import { useToken } from './token';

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
  /** Reads again the pages that are shown. */
  readonly refresh: () => void;
}

/** A list that grows a page at a time. The operation takes its cursor as `$after`. */
export function usePages<Result, Variables extends { after?: string | null }, Item>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  pageOf: (result: Result) => Page<Item>,
): Pages<Item> {
  const bearer = useToken();
  const queryKey = [operation.toString(), bearer, variables, 'pages'];
  const query = useInfiniteQuery(
    {
      queryKey,
      queryFn:
        variables === null
          ? skipToken
          : ({ pageParam }) => request(operation, { ...variables, after: pageParam }, { bearer }),
      initialPageParam: variables?.after ?? null,
      getNextPageParam: (last: Result): string | null => pageOf(last).next,
    },
    cache,
  );
  const error = query.failureReason ?? query.error;
  return {
    items: isDenied(query.error) ? [] : (query.data?.pages.flatMap((result) => pageOf(result).items) ?? []),
    error,
    loading: variables !== null && !query.data && !error,
    loadingMore: query.isFetchingNextPage && !query.failureReason,
    more: query.hasNextPage ? () => void query.fetchNextPage() : null,
    refresh: useRefresh(queryKey),
  };
}
