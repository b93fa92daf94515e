import { ApiError, unreachable, type WireError } from './error';

/** A GraphQL document: its text, or a generated one that also carries the types of its result and variables. */
export type Operation<Result, Variables> = { toString(): string } & { __apiType?: (variables: Variables) => Result };

export interface RequestOptions {
  /** The token to send, in place of the connection's. */
  readonly bearer?: string | null;
  readonly timeoutMs?: number;
  /** Takes an answer in which some nullable fields failed. */
  readonly partial?: boolean;
}

interface Answer<Result> {
  readonly data?: Result | null;
  readonly errors?: readonly WireError[];
}

const fieldOf = (value: unknown, name: string): unknown =>
  value instanceof Object ? Reflect.get(value, name) : undefined;

/** Adds `game=ID` if the variables name a game. A balancer may keep a table on one server by it, and servers ignore it. */
export function namingGame(url: string, variables: unknown): string {
  const gameId = fieldOf(variables, 'gameId') ?? fieldOf(fieldOf(variables, 'input'), 'gameId');
  // Any other text is no game's id, and could be too long for a URL.
  if (typeof gameId !== 'string' || !/^[0-9a-z]{16}$/.test(gameId)) return url;
  return `${url}${url.includes('?') ? '&' : '?'}game=${gameId}`;
}

/** Sends one query or mutation, once. Any error in the answer is thrown as an `ApiError`. */
export async function post<Result>(
  url: string,
  body: { query: string; variables: unknown },
  { bearer, timeoutMs = 30_000, partial = false }: RequestOptions,
): Promise<Result> {
  let answer: Answer<Result> | null;
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(bearer && { authorization: `Bearer ${bearer}` }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    answer = (await response.json()) as Answer<Result> | null;
  } catch {
    // A proxy's own error page is not JSON, and ends here too.
    throw unreachable(url);
  }
  const { data, errors } = answer ?? {};
  if (errors?.[0] && !(partial && data)) throw new ApiError(errors[0]);
  if (!data) throw unreachable(url);
  return data;
}
