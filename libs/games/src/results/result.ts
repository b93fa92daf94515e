import { type BotLevel, type Card, hasEnded, type Setup } from '@papayoo/engine';
import type { Row } from '@papayoo/store';
import type { GameLog } from '../log/game-log';

/** The hint that a game has ended, or that a ruling has changed its result. Its key is the game's id. */
export const RESULT_CHANGED = 'result';
/** The topic of the hint that a consumer has applied a game's result. Its key is the game's id. */
export const RESULT_COUNTED = 'result-counted';

export interface SeatResult {
  readonly seat: number;
  /** Whose seat it is, whoever finished the game in it. */
  readonly playerId: string;
  readonly bot: BotLevel | null;
  /** As played, in each scored round. */
  readonly points: readonly number[];
  /** Its écart in each round that had one. */
  readonly passes: readonly (readonly Card[])[];
  /** What standing rulings add to the points as played. */
  readonly adjustment: number;
  /** As ruled. */
  readonly total: number;
  /** As ruled. */
  readonly won: boolean;
  /** Who made the seat's écarts and card plays, in each round that was dealt. */
  readonly moves: readonly Readonly<Record<'PLAYER' | 'CLOCK' | 'STAND_IN', number>>[];
  /** A bot was standing in when the game ended. */
  readonly away: boolean;
}

/** An ended game as ruled. It is for services: it tells of a game that its reader may not be allowed to see. */
export interface GameResult {
  readonly gameId: string;
  readonly setup: Setup;
  readonly status: 'FINISHED' | 'ABANDONED';
  readonly abandonedFor: GameLog['state']['abandonedFor'];
  readonly startedAt: number;
  /** When each round was scored. */
  readonly scoredAt: readonly number[];
  /** The time of its last event. With the id, it orders games in a way that a rebuild repeats. */
  readonly endedAt: number;
  readonly voided: boolean;
  /** How many were scored. */
  readonly rounds: number;
  readonly seats: readonly SeatResult[];
}

function movesOf({ events }: GameLog, seat: number): SeatResult['moves'] {
  const rounds: { PLAYER: number; CLOCK: number; STAND_IN: number }[] = [];
  for (const event of events.slice()) {
    if (event.type === 'CardsDealt') rounds.push({ PLAYER: 0, CLOCK: 0, STAND_IN: 0 });
    const moves = rounds.at(-1);
    const isMove = (event.type === 'CardsPassed' || event.type === 'CardPlayed') && event.seat === seat;
    if (moves && isMove && event.actor !== 'SERVER') moves[event.actor]++;
  }
  return rounds;
}

/** Null until the game has ended. */
export function resultOf(log: GameLog, ruled: readonly Row.RuledSeat[]): GameResult | null {
  const { state } = log;
  if (!hasEnded(state)) return null;
  const events = log.events.slice();
  const passed = events.filter((event) => event.type === 'CardsPassed');
  const scored = events.filter((event) => event.type === 'RoundScored');
  return {
    gameId: log.id,
    setup: state.setup,
    status: state.phase === 'FINISHED' ? 'FINISHED' : 'ABANDONED',
    abandonedFor: state.abandonedFor,
    startedAt: events[0]?.at ?? state.at,
    scoredAt: scored.map(({ at }) => at),
    endedAt: state.at,
    voided: ruled.some(({ voided }) => voided),
    rounds: scored.length,
    seats: state.seats.flatMap(({ number: seat, playerId, bot, totalPoints, standIn }) => {
      if (playerId === null) return [];
      const played = { total: totalPoints, won: state.winners.includes(seat) };
      const { total, won } = ruled.find((row) => row.seat === seat) ?? played;
      const points = scored.map(({ pointsBySeat }) => pointsBySeat[seat - 1] ?? 0);
      const [adjustment, moves, away] = [total - totalPoints, movesOf(log, seat), standIn !== null];
      const passes = passed.filter((event) => event.seat === seat).map(({ cards }) => cards ?? []);
      return [{ seat, playerId, bot, points, passes, adjustment, total, won, moves, away }];
    }),
  };
}
