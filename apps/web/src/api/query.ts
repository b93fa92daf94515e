import type { ApiError, Operation, RequestOptions } from '@papayoo/client';
import { hashKey, type QueryKey, skipToken, useQuery as useCachedQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import { askAgain, cache } from './cache';
import { request } from './connection';
import { keepAnswersTrue } from './live';
import { useToken } from './token';

if (typeof document !== 'undefined') keepAnswersTrue();

export interface Query<Result> {
  /** Undefined until the first answer. It goes when the variables or the player change, or the server refuses it. */
  readonly data: Result | undefined;
  /** The latest failure, until an answer comes. An outage is retried meanwhile. */
  readonly error: ApiError | null;
  readonly loading: boolean;
  readonly refresh: () => void;
}

/** The same function for as long as the key is the same. */
export function useRefresh(queryKey: QueryKey): () => void {
  const hash = hashKey(queryKey);
  return useCallback(() => askAgain({ predicate: ({ queryHash }) => queryHash === hash }), [hash]);
}

/** Whether the server has said no, so that what it said before no longer holds. */
export const isDenied = (error: ApiError | null): boolean =>
  error !== null && !error.isUnsettled && error.code !== 'RATE_LIMITED';

/** Asks when the component is shown, and keeps the answer true for as long as it is. Null variables: do not ask. */
export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  { partial }: Pick<RequestOptions, 'partial'> = {},
): Query<Result> {
  const bearer = useToken();
  const queryKey = [operation.toString(), bearer, variables];
  const queryFn = variables === null ? skipToken : () => request(operation, variables, { bearer, partial });
  const query = useCachedQuery({ queryKey, queryFn }, cache);
  const error = query.failureReason ?? query.error;
  const loading = variables !== null && query.data === undefined && !error;
  return { data: isDenied(query.error) ? undefined : query.data, error, loading, refresh: useRefresh(queryKey) };
}
