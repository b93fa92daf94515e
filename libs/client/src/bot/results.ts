import pLimit, { type LimitFunction } from 'p-limit';
import type { Connection } from '../connection';

/** The server's signed word that a move is in the log. */
export interface Receipt {
  readonly gameId: string;
  readonly seq: number;
  readonly hash: string;
  readonly statement: string;
  readonly signature: string;
  readonly keyId: string;
}

export const RECEIPT_FIELDS = 'gameId seq hash statement signature keyId';

/** What this client saw and sent. `papayoo verify --receipt` takes it as JSON, and `verifyEvidence` as it is. */
export interface Kept {
  /** Null for a game that this client did not sit down at. */
  commitment: string | null;
  readonly entropy: string[];
  readonly receipts: Receipt[];
}

export interface Result {
  readonly gameId: string;
  readonly status: 'FINISHED' | 'ABANDONED';
  readonly seat: number;
  /** In seat order, and as ruled when the result was first read, as `winners` are. */
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly kept: Kept;
}

const OUTCOME = `query ($gameId: ID!) { game(id: $gameId) {
  status state { mySeat } standings { seat total won } ruled { standings { seat total won } } } }`;
type Standings = { seat: number; total: number; won: boolean }[];
interface Outcome {
  game: {
    status: Result['status'] | 'OPEN' | 'RUNNING';
    state: { mySeat: number | null };
    standings: Standings;
    ruled: { standings: Standings } | null;
  } | null;
}

/** Ended games are remembered for a while, so that `result` may be asked after the end. */
const REMEMBERED = 200;

interface Followed {
  readonly kept: Kept;
  readonly waiters: { resolve(result: Result): void; reject(error: unknown): void }[];
  readonly oneAtATime: LimitFunction;
}

export type Results = ReturnType<typeof createResults>;

/** What is held for each of the account's games, from when this client first touches it until it has ended. */
export function createResults(connection: Connection, onEnd: (result: Result) => unknown) {
  const games = new Map<string, Followed>();
  const ended = new Map<string, Result>();

  function followed(gameId: string): Followed {
    const kept = { commitment: null, entropy: [], receipts: [] };
    const game = games.get(gameId) ?? { kept, waiters: [], oneAtATime: pLimit(1) };
    games.set(gameId, game);
    return game;
  }

  /** The news of an end can overtake the last move's receipt, so all that touches one game goes in order. */
  function inOrder<T>(gameId: string, task: (kept: Kept) => Promise<T>): Promise<T> {
    const game = followed(gameId);
    return game.oneAtATime(task, game.kept);
  }

  function drop(gameId: string): Followed['waiters'] {
    const waiters = games.get(gameId)?.waiters ?? [];
    games.delete(gameId);
    return waiters;
  }

  async function settle(gameId: string, kept: Kept): Promise<void> {
    const known = ended.get(gameId);
    if (known) {
      for (const waiter of drop(gameId)) waiter.resolve(known);
      return;
    }
    const { game } = await connection.persist<Outcome, object>(OUTCOME, { gameId });
    if (!game?.state.mySeat) {
      for (const waiter of drop(gameId)) waiter.reject(new Error(`This account has no seat in game ${gameId}.`));
      return;
    }
    const { status } = game;
    if (status === 'OPEN' || status === 'RUNNING') return;
    const { standings } = game.ruled ?? game;
    const totals = standings.map(({ total }) => total);
    const winners = standings.filter(({ won }) => won).map(({ seat }) => seat);
    const result = { gameId, status, seat: game.state.mySeat, totals, winners, kept };
    ended.set(gameId, result);
    for (const oldest of ended.keys()) if (ended.size > REMEMBERED) ended.delete(oldest);
    await onEnd(result);
    for (const waiter of drop(gameId)) waiter.resolve(result);
  }

  const check = (gameId: string) => inOrder(gameId, (kept) => settle(gameId, kept));

  return {
    inOrder,
    check,
    checkAll: () => Promise.all([...games.keys()].map(check)),

    of: (gameId: string) =>
      new Promise<Result>((resolve, reject) => {
        followed(gameId).waiters.push({ resolve, reject });
        check(gameId).catch(reject);
      }),

    abort(reason: unknown): void {
      for (const gameId of games.keys()) for (const waiter of drop(gameId)) waiter.reject(reason);
    },
  };
}
