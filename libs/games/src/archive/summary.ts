import { type GameState, hasEnded, isRunning, type Setup, type Tally } from '@papayoo/engine';
import type { Row } from '@papayoo/store';
import { patienceOf } from '../duty/duty';

export const STATUSES = ['OPEN', 'RUNNING', 'FINISHED', 'ABANDONED'] as const;
export type Status = (typeof STATUSES)[number];

export interface Standing extends Tally {
  readonly seat: number;
  readonly playerId: string;
  readonly total: number;
  readonly won: boolean;
  readonly away: boolean;
  readonly rounds: number;
}

/** A game as the read models hold it. It has no card in it, so it needs no filter. */
export interface Summary extends Omit<Setup, 'commitment' | 'construction' | 'source'> {
  readonly id: string;
  readonly status: Status;
  readonly round: number;
  readonly patienceMs: number | null;
  readonly createdAt: Date;
  readonly endedAt: Date | null;
  readonly standings: readonly Standing[];
}

function statusOf(state: GameState): Status {
  if (isRunning(state)) return 'RUNNING';
  if (state.phase === 'LOBBY') return 'OPEN';
  return state.phase === 'FINISHED' ? 'FINISHED' : 'ABANDONED';
}

export function summaryOf(id: string, createdAt: number, state: GameState): Summary {
  const { commitment: _commitment, construction: _construction, source: _source, ...options } = state.setup;
  return {
    ...options,
    id,
    status: statusOf(state),
    round: state.round,
    patienceMs: patienceOf(state),
    createdAt: new Date(createdAt),
    endedAt: hasEnded(state) ? new Date(state.at) : null,
    standings: state.seats.flatMap(({ number: seat, playerId, totalPoints: total, standIn, tally }) => {
      const won = state.winners.includes(seat);
      const rounds = state.scores.length;
      return playerId === null ? [] : [{ seat, playerId, total, won, away: standIn !== null, rounds, ...tally }];
    }),
  };
}

/** The shape that the SQL function write_summary takes. */
export const summaryRow = (summary: Summary) => ({
  id: summary.id,
  seat_count: summary.seatCount,
  rounds: summary.rounds,
  passing: summary.passing,
  eight_seat_deck: summary.eightSeatDeck,
  turn_seconds: summary.turnSeconds,
  visibility: summary.visibility,
  origin: summary.origin,
  demo: summary.demo,
  creator_id: summary.creator,
  status: summary.status,
  round: summary.round,
  patience_ms: summary.patienceMs,
  created_at: summary.createdAt,
  ended_at: summary.endedAt,
  seats: summary.standings.map(({ playerId, cleanRounds, ...same }) => ({
    ...same,
    game_id: summary.id,
    player_id: playerId,
    created_at: summary.createdAt,
    clean_rounds: cleanRounds,
  })),
});

export function summaryFrom({ creatorId, seats, ...game }: Row.Game & { seats: Row.GameSeat[] }): Summary {
  const standings = seats.map(({ gameId: _gameId, createdAt: _createdAt, ...standing }) => standing);
  // The text columns hold what `summaryRow` wrote from these same types.
  return { ...game, creator: creatorId, standings: standings.sort((a, b) => a.seat - b.seat) } as Summary;
}
