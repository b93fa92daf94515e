import {
  type Belonging,
  type GameState,
  hasEnded,
  isRunning,
  type Options,
  optionsOf,
  type Origin,
  originOf,
  sharedDealsOf,
  type Tally,
} from '@papayoo/engine';
import type { Row } from '@papayoo/store';
import { eventAt, type GameLog } from './game-log';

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
export interface Summary extends Options {
  readonly id: string;
  readonly origin: Origin;
  readonly creator: string | null;
  readonly demo: boolean;
  readonly belongsTo: Belonging | null;
  /** The set whose deals it shares. */
  readonly setId: string | null;
  readonly status: Status;
  readonly round: number;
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
  const { setup } = state;
  return {
    id,
    ...optionsOf(setup),
    origin: originOf(setup),
    creator: setup.creator,
    demo: setup.demo,
    belongsTo: setup.belongsTo,
    setId: sharedDealsOf(setup)?.setId ?? null,
    status: statusOf(state),
    round: state.round,
    createdAt: new Date(createdAt),
    endedAt: hasEnded(state) ? new Date(state.at) : null,
    standings: state.seats.flatMap(({ number: seat, playerId, totalPoints: total, standIn, tally }) => {
      const won = state.winners.includes(seat);
      const rounds = state.scores.length;
      return playerId === null ? [] : [{ seat, playerId, total, won, away: standIn !== null, rounds, ...tally }];
    }),
  };
}

/** What the read models should hold for a log. */
export const summaryOfLog = (log: GameLog, state = log.state): Summary => summaryOf(log.id, eventAt(log, 1).at, state);

function optionsWithoutColumn(summary: Summary): Partial<Options> {
  const { seatCount, rounds, passing, eightSeatDeck, turnSeconds, visibility, rated, ...rest } = optionsOf(summary);
  return rest;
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
  rated: summary.rated,
  options: optionsWithoutColumn(summary),
  belongs_kind: summary.belongsTo?.kind,
  belongs_id: summary.belongsTo?.id,
  set_id: summary.setId,
  origin: summary.origin,
  demo: summary.demo,
  creator_id: summary.creator,
  status: summary.status,
  round: summary.round,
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

export function summaryFrom(row: Row.Game & { seats: Row.GameSeat[] }): Summary {
  const { creatorId: creator, seats, options, belongsKind: kind, belongsId: id, ...game } = row;
  const standings = seats.map(({ gameId: _gameId, createdAt: _createdAt, ...standing }) => standing);
  standings.sort((a, b) => a.seat - b.seat);
  const belongsTo = kind === null || id === null ? null : { kind, id };
  // The columns hold what `summaryRow` wrote from these same types.
  return { ...optionsOf(options as Partial<Options>), ...game, creator, belongsTo, standings } as Summary;
}
