import { movesOfRound, reviewed, type ReviewedMove, type Thinker } from '@papayoo/bots';
import { traitsOf, whoPlayed } from '@papayoo/engine';
import { eventAt, type GameLog } from '@papayoo/games';

export interface SeatRound {
  readonly gameId: string;
  readonly round: number;
  readonly seat: number;
}

/** One seat's moves in one round. */
export interface SeatMoves extends SeatRound {
  /** Whose seat it was in that round. */
  readonly playerId: string;
  /** When the game was made. Null for an imported or practice game, whose mistakes are listed for nobody. */
  readonly playedAt: Date | null;
  readonly moves: readonly ReviewedMove[];
}

export async function judge(game: GameLog, round: number, seat: number, appraise: Thinker['appraise']) {
  const events = game.events.slice();
  const playerId = whoPlayed(events)[round - 1]?.[seat - 1]?.playerId ?? '';
  const playedAt = traitsOf(game.state.setup).contested ? new Date(eventAt(game, 1).at) : null;
  const made = movesOfRound(events, round).filter((move) => move.seat === seat);
  const moves = await Promise.all(
    made.map(async (move) => reviewed(move, await appraise(move.view, seat, move.cards))),
  );
  return { gameId: game.id, round, seat, playerId, playedAt, moves } satisfies SeatMoves;
}

/** Null if the server stops first. */
export async function unlessStopping<Result>(stopping: AbortSignal, work: () => Promise<Result>) {
  let interrupt = () => {};
  const interrupted = new Promise<null>((resolve) => (interrupt = () => resolve(null)));
  stopping.addEventListener('abort', interrupt);
  try {
    return stopping.aborted ? null : await Promise.race([work(), interrupted]);
  } finally {
    stopping.removeEventListener('abort', interrupt);
  }
}
