import {
  type BotLevel,
  type Card,
  fold,
  type GameEvent,
  type GameState,
  hasEnded,
  type SeatRound,
  seatAt,
  type Setup,
  type Tally,
  whoPlayed,
} from '@papayoo/engine';
import type { Standing } from '../log/summary';
import { asRuled, type RuledSeat } from './ruling';

/** The topic of the wake-up that a consumer has applied a game's result. Its key is the game's id. */
export const RESULT_COUNTED = 'result-counted';

export interface SeatResult {
  readonly seat: number;
  /** Whose seat it is, whoever finished the game in it. */
  readonly playerId: string;
  readonly bot: BotLevel | null;
  /** The first round in which the seat was theirs. It is 1, but for a latecomer, who takes over a bot's seat and its points. */
  readonly firstRound: number;
  /** What the seat took in the scored rounds from `firstRound` on. */
  readonly tally: Tally;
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
  readonly moves: readonly SeatRound['moves'][];
  /** A bot was standing in when the game ended. */
  readonly away: boolean;
}

/** An ended game as ruled. It is for services: it tells of a game that its reader may not be allowed to see. */
export interface GameResult {
  readonly gameId: string;
  readonly setup: Setup;
  readonly status: 'FINISHED' | 'ABANDONED';
  readonly abandonedFor: GameState['abandonedFor'];
  readonly startedAt: number;
  /** When its first round was dealt, if one was. */
  readonly dealtAt: number | null;
  /** When each round was scored. */
  readonly scoredAt: readonly number[];
  /** The time of its last event. With the id, it orders games in a way that a rebuild repeats. */
  readonly endedAt: number;
  /** It counts for nothing anywhere, since a ruling has voided it or it was cancelled. */
  readonly voided: boolean;
  /** How many were scored. */
  readonly rounds: number;
  readonly seats: readonly SeatResult[];
}

/** Where a ruling has changed a game's result, as lists and pages show it. */
export interface RuledResult {
  readonly voided: boolean;
  readonly standings: readonly (Standing & { readonly adjustment: number })[];
}

export const ruledResultOf = (standings: readonly Standing[], ruled: readonly RuledSeat[]): RuledResult | null =>
  ruled.length === 0
    ? null
    : {
        voided: ruled.some(({ voided }) => voided),
        standings: standings.map((played) => ({ ...played, ...asRuled(played, ruled) })),
      };

/** Takes off what a seat had taken before the deal of `round`. */
function tallyFrom(events: readonly GameEvent[], seat: number, whole: Tally, round: number): Tally {
  if (round === 1) return whole;
  const deal = events.findIndex((event) => event.type === 'CardsDealt' && event.round === round);
  const before = seatAt(fold(events.slice(0, deal)), seat).tally;
  const since = (name: keyof Tally) => whole[name] - before[name];
  return {
    tricks: since('tricks'),
    payoos: since('payoos'),
    papayoos: since('papayoos'),
    cleanRounds: since('cleanRounds'),
  };
}

/** The host of the server ended it, and its players had no say. */
const CANCELLATIONS: readonly GameState['abandonedFor'][] = ['BY_ADMIN', 'RESTORED'];

interface Log {
  readonly id: string;
  readonly state: GameState;
  readonly events: { slice(): readonly GameEvent[] };
}

/** Null until the game has ended. */
export function resultOf(log: Log, ruled: readonly RuledSeat[]): GameResult | null {
  const { state } = log;
  if (!hasEnded(state)) return null;
  const events = log.events.slice();
  const passed = events.filter((event) => event.type === 'CardsPassed');
  const scored = events.filter((event) => event.type === 'RoundScored');
  const dealt = whoPlayed(events);
  return {
    gameId: log.id,
    setup: state.setup,
    status: state.phase === 'FINISHED' ? 'FINISHED' : 'ABANDONED',
    abandonedFor: state.abandonedFor,
    startedAt: events[0]?.at ?? state.at,
    dealtAt: events.find(({ type }) => type === 'CardsDealt')?.at ?? null,
    scoredAt: scored.map(({ at }) => at),
    endedAt: state.at,
    voided: CANCELLATIONS.includes(state.abandonedFor) || ruled.some(({ voided }) => voided),
    rounds: scored.length,
    seats: state.seats.flatMap(({ number: seat, playerId, bot, totalPoints, standIn, tally }) => {
      if (playerId === null) return [];
      const rounds = dealt.flatMap((round) => round[seat - 1] ?? []);
      const firstRound = 1 + rounds.filter((round) => round.playerId !== playerId).length;
      return {
        ...{ seat, playerId, bot, firstRound },
        ...asRuled({ seat, total: totalPoints, won: state.winners.includes(seat) }, ruled),
        tally: tallyFrom(events, seat, tally, firstRound),
        points: scored.map(({ pointsBySeat }) => pointsBySeat[seat - 1] ?? 0),
        passes: passed.filter((event) => event.seat === seat).map(({ cards }) => cards ?? []),
        moves: rounds.map(({ moves }) => moves),
        away: standIn !== null,
      };
    }),
  };
}
