import type { Accounts, Caller, Transaction } from '@papayoo/accounts';
import { type Games, type GameView, isImporter } from '@papayoo/games';
import type { Rates, World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';

export interface Base extends World {
  readonly database: Database;
  readonly accounts: Pick<Accounts, 'blocks' | 'findPlayer' | 'player'>;
  readonly games: Pick<Games, 'live'>;
  readonly rates: Rates;
}

/** An imported game seats nobody, so its importer stands for its players. */
export const isOwnGame = ({ sight, latest, viewer }: GameView): boolean =>
  sight.seat !== null || isImporter(latest.setup, viewer.caller);

/** Makes the writers of one game's notes and shared replays go one at a time, on every server. */
export const lockGame = (tx: Transaction, gameId: string) =>
  tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('together'), hashtext(${gameId}))`;

export const blockedBy = async ({ accounts }: Base, reader: Caller | null): Promise<string[]> =>
  reader ? accounts.blocks.madeBy(reader.id) : [];
