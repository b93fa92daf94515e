/** Something that the operator must change. The message says what, holds no password, and needs no stack trace. */
export class StoreProblem extends Error {
  override readonly name = 'StoreProblem';
}

/** The database cannot answer now. */
export class DatabaseAway extends Error {
  // Prisma passes on an error's code and message, and nothing else.
  readonly code = this.message.includes('No space left') ? 'ENOSPC' : 'DATABASE_AWAY';
}

/** The synchronous standby has not confirmed a commit, which the primary may hold all the same. */
export class StandbyAway extends Error {
  readonly code = 'STANDBY_AWAY';
  override readonly message = 'The synchronous standby does not answer';
}

/** SQLSTATE classes and codes: connection, resources, shutdown or cancel, I/O, read-only standby, idle timeout, lock timeout. */
const AWAY_STATE = /^(08...|53...|57...|58...|25006|25P03|55P03)$/;

const AWAY_CODES = new Set([
  ...['DATABASE_AWAY', 'ECONNREFUSED', 'ECONNRESET', 'ECONNABORTED', 'EPIPE', 'ETIMEDOUT', 'ENOTFOUND', 'EAI_AGAIN'],
  ...['EHOSTUNREACH', 'ENETUNREACH', 'ENOSPC', 'EDQUOT', 'STANDBY_AWAY'],
  ...['DatabaseNotReachable', 'ConnectionClosed', 'SocketTimeout', 'TooManyConnections'],
  ...['CONNECTION_CLOSED', 'CONNECTION_DESTROYED', 'CONNECTION_ENDED', 'CONNECT_TIMEOUT'],
  ...['QUERY_TIMEOUT', 'CANCEL_UNANSWERED'],
  ...['P1001', 'P1002', 'P1008', 'P1017', 'P2024', 'P2037'],
]);

/** node-postgres gives these no code. Anchored, so that a user's text quoted in another error cannot match. */
const AWAY_MESSAGE =
  /^(Connection terminated|Query read timeout|timeout exceeded when trying|timeout expired|Client (has encountered a connection error|was closed)|Cannot use a pool after|connect ENOENT)/;

/** Prisma's P2028 covers these, and also misuse of a transaction. */
const SLOW_TRANSACTION = /Unable to start a transaction in the given time|expired transaction/;

const LINKS = ['cause', 'meta', 'driverAdapterError'];

/** A field's values in an error and all that it wraps: Prisma nests the driver's error in several ways. */
function valuesOf(error: unknown, fields: readonly string[], depth = 0): string[] {
  if (typeof error !== 'object' || error === null || depth > 8) return [];
  const read = (field: string): unknown => Reflect.get(error, field);
  return [
    ...fields.map(read).filter((value) => typeof value === 'string'),
    ...LINKS.flatMap((link) => valuesOf(read(link), fields, depth + 1)),
  ];
}

const codesOf = (error: unknown): string[] => valuesOf(error, ['code', 'originalCode', 'kind']);

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  codesOf(error).some((code) => codes.includes(code));

/** The database is down, unreachable, too slow or out of room. A write that failed so may still have been committed. */
export function isUnavailable(error: unknown): boolean {
  const telling = hasCode(error, 'P2028') ? SLOW_TRANSACTION : AWAY_MESSAGE;
  return (
    codesOf(error).some((code) => AWAY_CODES.has(code) || AWAY_STATE.test(code)) ||
    valuesOf(error, ['message']).some((message) => telling.test(message))
  );
}

/** One cause of `isUnavailable`, which waiting will not cure. */
export const isDiskFull = (error: unknown): boolean => hasCode(error, '53100', 'ENOSPC', 'EDQUOT');

export const isUniqueViolation = (error: unknown): boolean => hasCode(error, '23505', 'P2002');

/** The innermost message: the database's own words, without the source excerpt that Prisma puts around them. */
export function causeOf(error: unknown): string {
  const message = valuesOf(error, ['originalMessage']).at(-1) ?? valuesOf(error, ['message']).findLast(Boolean);
  return message?.trim().split('\n').at(-1) ?? codesOf(error).at(-1) ?? 'no cause was given';
}
