import { ApolloServerErrorCode } from '@apollo/server/errors';
import { type ErrorCode, type Logger, Refused } from '@papayoo/guard';
import { isDiskFull, isUnavailable } from '@papayoo/store';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';

export interface CodedError extends GraphQLFormattedError {
  readonly extensions: { readonly code: string; readonly [detail: string]: unknown };
}

const RETRY = 'The outcome is unknown: send the request again, with the same commandId.';
const LONGEST_MESSAGE = 600;

const { INTERNAL_SERVER_ERROR, ...CALLERS_FAULTS } = ApolloServerErrorCode;
type RequestFault = ErrorCode & keyof typeof CALLERS_FAULTS;

/** Gives one of graphql-js's errors about a request its code, unless a scalar already has. */
export function withCode(error: GraphQLError, otherwise: RequestFault, field: string | null = null): GraphQLError {
  const code = error.extensions['code'] ?? otherwise;
  const { source, positions } = error;
  return new GraphQLError(error.message, {
    source,
    positions,
    extensions: code === 'BAD_USER_INPUT' ? { code, field } : { code },
  });
}

/** Everything that is wrong with a request which was never run. */
export class BadRequest extends Error {
  constructor(readonly faults: readonly GraphQLError[]) {
    super(faults[0]?.message);
  }
}

export const badRequest = (code: RequestFault, message: string) =>
  new BadRequest([new GraphQLError(message, { extensions: { code } })]);

/** graphql-js quotes a bad value whole, in the middle of its message. */
const shorten = (message: string): string =>
  message.length > LONGEST_MESSAGE
    ? `${message.slice(0, LONGEST_MESSAGE / 2)}…${message.slice(-LONGEST_MESSAGE / 2)}`.replace(/\p{Surrogate}/gu, '')
    : message;

/** Null when the error is the server's own fault, and nothing of it may be shown. */
function explain(error: unknown): CodedError | null {
  if (error instanceof Refused) return { message: error.message, extensions: { ...error.details, code: error.code } };
  if (error instanceof GraphQLError) {
    // graphql-jit's errors have no extensions.
    const { extensions } = error as Partial<GraphQLError>;
    const code: unknown = extensions?.['code'];
    if (typeof code !== 'string' || !(code in CALLERS_FAULTS))
      return error.originalError ? explain(error.originalError) : null;
    return {
      message: shorten(error.message),
      extensions: { ...(code === 'BAD_USER_INPUT' && { field: extensions?.['field'] ?? null }), code },
    };
  }
  if (!isUnavailable(error)) return null;
  const cause = isDiskFull(error) ? "The database's disk is full." : 'The database is not answering.';
  return { message: `${cause} ${RETRY}`, extensions: { code: 'UNAVAILABLE' } };
}

export const isOutage = (error: GraphQLError): boolean => explain(error)?.extensions.code === 'UNAVAILABLE';

/** The one place where anything thrown becomes what a caller reads. */
export function createErrorFormat(logger: Logger, count: (code: string) => void) {
  // One failure can reach every item of a list.
  const logged = new WeakSet<object>();

  function conceal(error: unknown): CodedError {
    const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
    if (!(cause instanceof Error && logged.has(cause))) logger.error({ err: cause }, 'An operation failed');
    if (cause instanceof Error) logged.add(cause);
    return { message: `The server failed. ${RETRY}`, extensions: { code: INTERNAL_SERVER_ERROR } };
  }

  function formatError(error: unknown): CodedError {
    const { message, extensions } = explain(error) ?? conceal(error);
    count(extensions.code);
    const { locations, path } = error instanceof GraphQLError ? error : {};
    return { message, ...(locations?.length ? { locations } : {}), ...(path && { path }), extensions };
  }

  const formatRefusal = (error: unknown): CodedError[] =>
    error instanceof BadRequest ? error.faults.map(formatError) : [formatError(error)];

  return { formatError, formatRefusal };
}

const STATUSES: Readonly<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
};

const GRAPHQL_JSON = 'application/graphql-response+json';

/** Clients read the errors in an answer that is not 200 only under GraphQL's own media type. */
export const mediaTypeFor = (accept = ''): string =>
  accept.includes(GRAPHQL_JSON) ? GRAPHQL_JSON : 'application/json';

/** The HTTP status and headers for a request that was refused before it ran. */
export function httpHeadOf([error]: readonly CodedError[]): { status: number; headers: Record<string, string> } {
  const status = STATUSES[error?.extensions.code ?? ''] ?? 400;
  const waitMs = error?.extensions['retryAfterMs'];
  if (typeof waitMs === 'number') return { status, headers: { 'retry-after': String(Math.ceil(waitMs / 1000)) } };
  return { status, headers: status === 401 ? { 'www-authenticate': 'Bearer' } : {} };
}
