import type { Card } from './card';
import type { AbandonReason, Cards, Proposal, StandInReason } from './event';
import { isCasual, type Setup } from './setup';
import { type BotLevel, hasPapayoo } from './table';
import { type Play, playableCards, type WonTrick } from './trick';

export const PHASES = ['LOBBY', 'PASSING', 'PLAYING', 'FINISHED', 'ABANDONED'] as const;
export type Phase = (typeof PHASES)[number];

/** What a seat took over the scored rounds. */
export interface Tally {
  readonly tricks: number;
  readonly payoos: number;
  readonly papayoos: number;
  readonly cleanRounds: number;
}

export interface Seat {
  readonly number: number;
  readonly playerId: string | null;
  readonly bot: BotLevel | null;
  /** Who takes this bot's seat before the next deal. */
  readonly promisedTo: string | null;
  readonly hasEntropy: boolean;
  /** The four lists of cards are empty when there are none, and null when hidden from the viewer. */
  readonly dealt: Cards;
  readonly passed: Cards;
  readonly received: Cards;
  readonly hand: Cards;
  readonly handSize: number;
  readonly hasPassed: boolean;
  readonly roundPoints: number;
  readonly totalPoints: number;
  readonly tally: Tally;
  /** Why a bot is playing for this seat's player, if one is. */
  readonly standIn: StandInReason | null;
  /** Turns in a row that the clock has played. */
  readonly misses: number;
  readonly votes: readonly Proposal[];
}

export interface GameState {
  readonly seq: number;
  readonly at: number;
  readonly setup: Setup;
  readonly phase: Phase;
  /** Who runs the lobby: the creator, or the next person seated once the creator has left. */
  readonly host: string | null;
  readonly removed: readonly string[];
  /** Every digest added in the lobby, in log order, those of players who then left too. */
  readonly entropy: readonly string[];
  /** An arranged table has stopped waiting for the entropy that it lacks. */
  readonly entropyClosed: boolean;
  /** Chance has put the players in their seats. */
  readonly seatsDrawn: boolean;
  readonly seats: readonly Seat[];
  readonly round: number;
  readonly dealer: number | null;
  readonly passOffset: number;
  readonly passCount: number;
  readonly papayoo: Card | null;
  /** Who plays the next card, or will once the game has taken its own step. */
  readonly turn: number | null;
  readonly turnStartedAt: number;
  /** The seq of the last deal or card play. */
  readonly movedAtSeq: number;
  readonly trick: readonly Play[];
  /** This round's collected tricks. */
  readonly tricks: readonly WonTrick[];
  /** Points by seat, for each scored round. */
  readonly scores: readonly (readonly number[])[];
  readonly paused: boolean;
  readonly winners: readonly number[];
  readonly abandonedFor: AbandonReason | null;
}

export function seatAt(state: GameState, number: number): Seat {
  const seat = state.seats[number - 1];
  if (!seat) throw new RangeError(`No seat ${number} at a table of ${state.seats.length}`);
  return seat;
}

export const seatOf = (state: GameState, playerId: string | null): number | null =>
  playerId === null ? null : (state.seats.find((seat) => seat.playerId === playerId)?.number ?? null);

export const isPerson = (seat: Seat): boolean => seat.playerId !== null && seat.bot === null;
/** A person who is playing their own seat. */
export const isAttending = (seat: Seat): boolean => isPerson(seat) && seat.standIn === null;

/** One person against bots, with nothing at stake: whatever they do concerns nobody else. */
export const isAloneWithBots = ({ setup, seats }: GameState): boolean =>
  isCasual(setup) && seats.filter((seat) => seat.bot === null || seat.promisedTo !== null).length === 1;

export const isRunning = (state: GameState): boolean => state.phase === 'PASSING' || state.phase === 'PLAYING';
export const hasEnded = (state: GameState): boolean => state.phase === 'FINISHED' || state.phase === 'ABANDONED';

/** Who runs the table now. While a stand-in plays for its host, that is the first person who is still playing, if any. */
export function hostOf(state: GameState): string | null {
  const present = isRunning(state) && state.host !== null ? state.seats.filter(isAttending) : [];
  return (present.find(({ playerId }) => playerId === state.host) ?? present[0])?.playerId ?? state.host;
}

export const owesRoll = (state: GameState): boolean =>
  state.phase === 'PLAYING' && state.papayoo === null && hasPapayoo(state.setup);

/** The seats that may act. Empty while the game is paused or owes a step of its own. */
export function waitingFor(state: GameState): number[] {
  if (state.paused) return [];
  if (state.phase === 'PASSING') return state.seats.filter((seat) => !seat.hasPassed).map((seat) => seat.number);
  if (state.phase !== 'PLAYING' || state.turn === null || owesRoll(state)) return [];
  const trickIsFull = state.trick.length === state.seats.length;
  return trickIsFull || seatAt(state, state.turn).handSize === 0 ? [] : [state.turn];
}

/** Empty unless it is that seat's turn to play a card and its hand is visible in `state`. */
export function legalCards(state: GameState, seat: number | null): readonly Card[] {
  if (seat === null || state.phase !== 'PLAYING' || !waitingFor(state).includes(seat)) return [];
  return playableCards(seatAt(state, seat).hand ?? [], state.trick);
}

/** When the clock moves for whoever is awaited. Null when no clock is running. */
export function deadlineOf(state: GameState): number | null {
  const { turnSeconds } = state.setup;
  return turnSeconds === null || waitingFor(state).length === 0 ? null : state.turnStartedAt + turnSeconds * 1000;
}
