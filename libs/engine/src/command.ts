import type { Card, ClassicSuit } from './card';
import type { AbandonReason, Actor, Fact, Proposal } from './event';
import type { Options } from './setup';
import type { GameState } from './state';
import type { BotLevel } from './table';

/** Who makes a move for a seat. A bot in a seat of its own is that seat's PLAYER. */
export type Mover = Exclude<Actor, 'SERVER'>;

/** Commands name seats. Whether the caller holds that seat, or hosts the table, is the service's question. */
interface CommandData {
  Join: { playerId: string; bot: BotLevel | null; entropy: string | null };
  AddEntropy: { seat: number; digest: string };
  /** In the lobby the seat is freed. Later a stand-in takes it. */
  Leave: { seat: number };
  RemovePlayer: { seat: number };
  StartEarly: { rounds: number | null };
  ChangeOptions: { options: Options };
  Cancel: object;
  PassCards: { seat: number; cards: readonly Card[]; by: Mover; expectedRound?: number | null };
  PlayCard: { seat: number; card: Card; by: Mover; expectedSeq?: number | null };
  ReplaceAbsent: { seat: number; absent: number };
  ReclaimSeat: { seat: number };
  PromiseSeat: { seat: number; playerId: string };
  WithdrawPromise: { seat: number };
  Quit: object;
  Vote: { seat: number; proposal: Proposal; agree: boolean };
  /** With no seat, it is the server's command. */
  PutAside: { seat: number | null };
  Resume: { seat: number };
  RestartClock: object;
  CloseEntropy: object;
  Pause: object;
  Unpause: object;
  EndAfterRound: object;
  SeatStandIn: { seat: number };
  Abandon: { reason: AbandonReason };
}

export type CommandType = keyof CommandData;
export type Command<T extends CommandType = CommandType> = {
  [K in T]: { readonly type: K } & Readonly<CommandData[K]>;
}[T];

/**
 * Supplies what the rules leave to luck: derived from the secret for a played game, written down for an imported one.
 * Null means that the source has run out, and the game stops where it is.
 */
export interface Chance {
  /** Entered in the log by the game's last event. */
  readonly secret: string | null;
  /** Where the game starts in the rotation of écarts, as one that copies a later round must say. Default 1. */
  readonly firstRotation?: number;
  /** Every seat's number once, for a table that chance seats. */
  seatOrder?(state: GameState): readonly number[] | null;
  firstDealer(state: GameState): number | null;
  hands(state: GameState, round: number): readonly (readonly Card[])[] | null;
  roll(state: GameState): ClassicSuit | null;
}

export type RuleCode =
  | 'BAD_USER_INPUT'
  | 'FORBIDDEN'
  | 'GAME_FULL'
  | 'ALREADY_SEATED'
  | 'WRONG_PHASE'
  | 'NOT_YOUR_TURN'
  | 'CARD_NOT_IN_HAND'
  | 'MUST_FOLLOW_SUIT'
  | 'WRONG_PASS_COUNT'
  | 'ALREADY_PASSED'
  | 'STALE';

/** The message may speak of the acting seat's hand, so it goes to that seat alone. */
export interface RuleRefusal {
  readonly ok: false;
  readonly code: RuleCode;
  readonly message: string;
  /** For bad input, the part of the command that is at fault. */
  readonly field?: string;
}

/** The facts that a command states directly, before the game takes its own steps. */
export type Verdict = RuleRefusal | { readonly ok: true; readonly actor: Actor; readonly facts: readonly Fact[] };

export const refuse = (code: RuleCode, message: string): RuleRefusal => ({ ok: false, code, message });
export const refuseInput = (field: string, message: string): RuleRefusal => ({
  ...refuse('BAD_USER_INPUT', message),
  field,
});
export const accept = (actor: Actor, ...facts: Fact[]): Verdict => ({ ok: true, actor, facts });

export function wrongPhase(state: GameState, action: string): RuleRefusal {
  const now = {
    LOBBY: 'the game has not started. Wait until the seats are filled',
    PASSING: 'the game has started, and the players are choosing their écart',
    PLAYING: 'the game has started, and the players are playing tricks',
    FINISHED: 'the game has finished',
    ABANDONED: 'the game was abandoned',
  }[state.phase];
  return refuse('WRONG_PHASE', `You cannot ${action} now: ${state.paused ? 'the game is paused. Resume it' : now}.`);
}
