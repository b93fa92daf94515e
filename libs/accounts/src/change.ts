import type { Rates, World } from '@papayoo/guard';
import type { Database, Prisma } from '@papayoo/store';
import type { Caller } from './caller';
import { PLAYER_CHANGED } from './directory';

export type Transaction = Prisma.TransactionClient;

/** Runs inside the transaction of the change that it is told about. */
export type AccountHook = (tx: Transaction, playerId: string) => Promise<unknown>;

export interface AccountsBase extends World {
  readonly database: Database;
  readonly rates: Rates;
  /** How other services join in. */
  readonly hooks: {
    /** Removes a player's words. It runs more than once for one erasure. */
    readonly erased: AccountHook[];
    /** Takes an erased or suspended player out of play, after the commit. It too runs more than once. */
    readonly erasedOrSuspended: ((playerId: string) => Promise<unknown>)[];
    readonly becameAdmin: AccountHook[];
    readonly visit: ((caller: Caller) => void)[];
  };
}

/** Tells every server to drop what it remembers of this player. Call it after the commit. */
export function announce(database: Database, playerId: string): void {
  database.wakeups.send(PLAYER_CHANGED, playerId);
}

/** Comes before any change to a player's tokens in one transaction: rows locked in one order cannot deadlock. */
export const lockPlayer = (tx: Transaction, id: string) =>
  tx.$executeRaw`SELECT FROM players WHERE id = ${id} FOR NO KEY UPDATE`;

export async function changePlayer<T>(database: Database, playerId: string, change: (tx: Transaction) => Promise<T>) {
  const result = await database.prisma.$transaction(change);
  announce(database, playerId);
  return result;
}
