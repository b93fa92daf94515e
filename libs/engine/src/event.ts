import type { Card, ClassicSuit } from './card';
import type { Options, Setup } from './setup';
import type { BotLevel } from './table';

export const ACTORS = ['PLAYER', 'CLOCK', 'STAND_IN', 'SERVER'] as const;
export const STAND_IN_REASONS = ['MISSED_TURNS', 'LEFT', 'ABSENT'] as const;
export const PROPOSALS = ['PAUSE', 'END_AFTER_ROUND'] as const;
export const ABANDON_REASONS = [
  'CANCELLED',
  'IDLE_LOBBY',
  'DESERTED',
  'BY_ADMIN',
  'UNFINISHED_RECORD',
  'RESTORED',
  'SET_CLOSED',
  'QUIT',
] as const;
export type Actor = (typeof ACTORS)[number];
export type StandInReason = (typeof STAND_IN_REASONS)[number];
export type Proposal = (typeof PROPOSALS)[number];
export type AbandonReason = (typeof ABANDON_REASONS)[number];

/** Null once the visibility filter has hidden them. Never null in the log. */
export type Cards = readonly Card[] | null;

/**
 * What each event stores. This is a storage contract: a change of shape needs a step in upgrade.ts,
 * which gives the type a new version. Lists by seat are in seat order, and lists of cards in canonical order.
 */
export interface EventData {
  GameCreated: Setup;
  /** In the lobby. Those seated are renumbered in order, and the empty seats follow them. */
  OptionsChanged: Options;
  PlayerJoined: { seat: number; playerId: string; bot: BotLevel | null };
  EntropyAdded: { seat: number; digest: string };
  PlayerLeft: { seat: number; playerId: string; removed: boolean };
  /** Starting with those present: empty seats go, and the others are renumbered in order. */
  TableShrunk: { seatCount: number; rounds: number };
  /** Chance seats a rated table. `order` gives, for each seat from 1, the seat that its player held until now. */
  SeatsDrawn: { order: readonly number[] };
  /** An arranged table stops waiting. `without` are the seats of the people who added no entropy. */
  EntropyClosed: { without: readonly number[] };
  CardsDealt: { round: number; dealer: number; passOffset: number; hands: readonly Cards[] };
  CardsPassed: { round: number; seat: number; to: number; cards: Cards };
  CardsExchanged: { round: number; received: readonly Cards[] };
  DieRolled: { suit: ClassicSuit };
  CardPlayed: { seat: number; card: Card };
  TrickWon: { seat: number; points: number };
  RoundScored: { round: number; pointsBySeat: readonly number[] };
  StandInSeated: { seat: number; reason: StandInReason; bySeat: number | null };
  SeatReclaimed: { seat: number };
  /** A bot's seat will go to this player, by a PlayerJoined just before the next deal. */
  SeatPromised: { seat: number; playerId: string };
  PromiseWithdrawn: { seat: number };
  VoteCast: { seat: number; proposal: Proposal; agree: boolean };
  /** A GamePaused follows. `bySeat` is null if the server did it, because nobody was playing. */
  TablePutAside: { bySeat: number | null };
  GamePaused: { round: number };
  GameResumed: { seat: number };
  /** Whoever arranged the table ends a pause. */
  PauseLifted: { round: number };
  LastRoundAgreed: { round: number };
  /** The turn starts afresh, because the service was away for part of it. */
  ClockRestarted: { round: number };
  GameFinished: { totals: readonly number[]; winners: readonly number[]; secret: string | null };
  GameAbandoned: { reason: AbandonReason; secret: string | null };
}

export type EventType = keyof EventData;

/** What happened, without when or by whom. */
export type Fact<T extends EventType = EventType> = { [K in T]: { readonly type: K } & Readonly<EventData[K]> }[T];

export interface Stamp {
  readonly seq: number;
  /** Whole milliseconds since 1970, never less than the previous event's. */
  readonly at: number;
  readonly actor: Actor;
}

export type GameEvent<T extends EventType = EventType> = Fact<T> & Stamp;

export const isEnding = (event: { readonly type: string }): boolean =>
  event.type === 'GameFinished' || event.type === 'GameAbandoned';
