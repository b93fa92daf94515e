import type { FormattedExecutionResult, GraphQLFormattedError } from 'graphql';

export type Variables = Readonly<Record<string, unknown>>;
export type Answer<Data = unknown> = FormattedExecutionResult<Data>;

/** The first error of an answer, as in `rejects.toMatchObject({ code: 'STALE' })`. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: string;
  readonly extensions: Readonly<Record<string, unknown>>;

  constructor(readonly errors: readonly GraphQLFormattedError[]) {
    const { message = 'No data', extensions = {} } = errors[0] ?? {};
    super(message);
    this.code = String(extensions['code']);
    this.extensions = extensions;
  }
}

export interface Client {
  /** The whole answer, errors and all. Rejects only if the connection fails. */
  send<Data = unknown>(query: string, variables?: Variables): Promise<Answer<Data>>;
  /** The data. Rejects with an `ApiError` if there is any error. */
  query<Data = unknown>(query: string, variables?: Variables): Promise<Data>;
  /** The first error's code, or 'OK'. */
  codeOf(query: string, variables?: Variables): Promise<string>;
}

export function dataOf<Data>({ data, errors }: Answer<Data>): Data {
  if (errors ?? !data) throw new ApiError(errors ?? []);
  return data;
}

export function clientOf(send: Client['send']): Client {
  return {
    send,
    query: async <Data>(query: string, variables?: Variables) => dataOf(await send<Data>(query, variables)),
    async codeOf(query, variables) {
      const { errors } = await send(query, variables);
      return errors ? new ApiError(errors).code : 'OK';
    },
  };
}

/** The API's address, from a server's root. That may end in a query, such as `?game=ID`. */
export const apiUrl = (url: string): string => url.replace(/\?|$/, '/graphql$&');

/** `url` is the server's root. */
export function httpClient(url: string, token: string | null = null, headers: Record<string, string> = {}): Client {
  return clientOf(async <Data>(query: string, variables?: Variables) => {
    const response = await fetch(apiUrl(url), {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token !== null && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: JSON.stringify({ query, variables }),
    });
    return (await response.json()) as Answer<Data>;
  });
}
