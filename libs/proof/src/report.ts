import type { BotLevel, GameEvent, Origin, SharedDeals } from '@papayoo/engine';
import type { Check, Failure } from './failure';
import type { KeptReport } from './kept';
import type { SigningKey } from './seal';

/**
 * PASSED: there was something to check, and all of it held.
 * UNPROVED: nothing vouches for it, as with the deals of an imported game, or deals that no player's entropy went into.
 * NOT_CHECKED: another failure was in the way, or the game has none of it, as with a die that was never rolled.
 */
export type Outcome = 'PASSED' | 'FAILED' | 'UNPROVED' | 'NOT_CHECKED';

export interface ReportedSeat {
  readonly seat: number;
  readonly playerId: string;
  /** From the file, and unproved. */
  readonly name: string | null;
  readonly bot: BotLevel | null;
  readonly addedEntropy: boolean;
}

export interface Report {
  /**
   * PROVED: the file agrees with itself. `checks` says how much that covers.
   * UNPROVED: the game keeps the rules, but nothing vouches for its deals. It is imported, or a practice game, or
   * dealt from a set whose secret is not in the file.
   * RUNNING: a stored log that is sound so far.
   */
  readonly verdict: 'PROVED' | 'UNPROVED' | 'RUNNING' | 'FAILED';
  readonly firstBadSeq: number | null;
  /** The earliest first. Those after it may only be its consequences. */
  readonly failures: readonly Failure[];
  readonly checks: Readonly<Record<Check, Outcome>>;
  readonly gameId: string | null;
  readonly origin: Origin | null;
  readonly commitment: string | null;
  /** The set that the deals come from, if one. The players' entropy then has no part in them. */
  readonly set: SharedDeals | null;
  /** How many of each were found to be right. */
  readonly counts: Readonly<Record<'events' | 'deals' | 'rolls' | 'moves' | 'tricks', number>>;
  /** Who signed the last hash. Null if no signature holds. */
  readonly key: SigningKey | null;
  readonly seats: readonly ReportedSeat[];
  /** Bots too, which never add any. */
  readonly seatsWithoutEntropy: readonly number[];
  /** Who added the last entropy that went into the deals, perhaps to leave afterwards. With the server, they could steer them. */
  readonly lastEntropyBy: string | null;
  readonly kept: KeptReport;
}

export interface Verification {
  readonly report: Report;
  /** The events before the first bad seq, ready to fold. Unfiltered: those of a running game hold every hand. */
  readonly events: readonly GameEvent[];
}

/** Why nothing vouches for the deals of a game whose verdict is UNPROVED. */
export const whyUnproved = ({ set, origin }: Report): 'SET_UNRELEASED' | 'PRACTICE' | 'IMPORTED' =>
  set ? 'SET_UNRELEASED' : origin === 'PRACTICE' ? origin : 'IMPORTED';
