import type { Rates } from '@papayoo/guard';
import type { Database, Prisma } from '@papayoo/store';
import { PLAYER_CHANGED } from './directory';

export type Transaction = Prisma.TransactionClient;

/** Runs inside the transaction of the change that it is told about. */
export type AccountHook = (tx: Transaction, playerId: string) => Promise<unknown>;

export interface AccountsBase {
  readonly database: Database;
  readonly rates: Rates;
  readonly invitationOnly: boolean;
  /** How other services join in: erasing a player's words, and logging a role taken by link. */
  readonly hooks: Readonly<Record<'erased' | 'becameAdmin', AccountHook[]>>;
}

/** Tells every server to drop what it remembers of this player. Call it after the commit. */
export function announce(database: Database, playerId: string): void {
  database.hints.send(PLAYER_CHANGED, playerId);
}

export async function changePlayer<T>(database: Database, playerId: string, change: (tx: Transaction) => Promise<T>) {
  const result = await database.prisma.$transaction(change);
  announce(database, playerId);
  return result;
}
