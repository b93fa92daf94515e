import { backoffMs, pause } from './backoff';
import { ApiError } from './error';
import { namingGame, type Operation, post, type RequestOptions } from './http';
import type { Platform } from './platform';
import { randomId } from './random';
import { type ConnectionStatus, createSubscriptions } from './subscriptions';

export interface ConnectionOptions {
  readonly platform: Platform;
  /** Of the GraphQL endpoint. */
  readonly url: string;
  readonly socketUrl: () => string;
  /** Read at each use. Call `reconnect` when it changes. */
  readonly token: () => string | null;
  readonly onTokenRefused?: (token: string) => void;
  readonly onStatus?: (status: ConnectionStatus) => void;
  /** Whether to wait as long as an outage lasts or RATE_LIMITED asks. A person would rather be told. */
  readonly patient: boolean;
  /** Whether a request about a game should name it in its URL, for a balancer. By default it does. */
  readonly namesGames?: () => boolean;
  /** Ends the waits between attempts. */
  readonly signal?: AbortSignal;
}

/** About two minutes of trying: enough to outlast a restart or a tunnel. */
const ATTEMPTS = 24;
const COMMAND_TIMEOUT_MS = 10_000;

export type Connection = ReturnType<typeof createConnection>;

/** One caller's way to the API: queries and commands over HTTP, and subscriptions on one socket. */
export function createConnection(options: ConnectionOptions) {
  const { platform, url, token, onTokenRefused, patient, signal, namesGames = () => true } = options;

  /** Sends a query or a mutation, once. */
  async function request<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
    { bearer = token(), ...rest }: RequestOptions = {},
  ): Promise<Result> {
    const address = namesGames() ? namingGame(url, variables) : url;
    try {
      return await post<Result>(address, { query: operation.toString(), variables }, { bearer, ...rest });
    } catch (error) {
      if (bearer !== null && error instanceof ApiError && error.reason === 'INVALID_TOKEN') onTokenRefused?.(bearer);
      throw error;
    }
  }

  /** Sends an operation until its outcome is known, so it must be safe to repeat. */
  async function persist<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
    timeoutMs?: number,
  ): Promise<Result> {
    // A command id belongs to one player: sent as another, it would be a second command.
    const bearer = token();
    for (let failures = 0; ;) {
      try {
        return await request(operation, variables, { bearer, timeoutMs });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (patient && error.retryAfterMs !== null) await pause({}, error.retryAfterMs, signal);
        else if (error.isUnsettled && (patient || failures + 1 < ATTEMPTS))
          await pause(platform, backoffMs(failures++), signal);
        else throw error;
      }
    }
  }

  /** Every attempt carries the same id, so the command is stored at most once. */
  const command = <Result, Variables>(
    operation: Operation<Result, Variables>,
    variablesFor: (commandId: string) => NoInfer<Variables>,
  ): Promise<Result> => persist(operation, variablesFor(randomId()), COMMAND_TIMEOUT_MS);

  // Asking over HTTP settles whether the token is still good.
  const checkToken = () => void request('{ me { id } }', {}).catch(() => undefined);

  return { request, persist, command, ...createSubscriptions({ ...options, checkToken }) };
}
