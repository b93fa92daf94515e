import type { Card, Suit } from '@papayoo/engine';

/** What each fault says besides its code and line: enough to word it in any language. `text` quotes the record. */
export interface FaultFacts {
  TOO_LARGE: object;
  /** `encoding` is the one that the file was read in. */
  BAD_ENCODING: { encoding: string };
  NOT_TEXT: object;
  NO_SEATS: object;
  LINE_TOO_LONG: object;
  UNKNOWN_LINE: { text: string };
  /** `example` is a line of the same kind, as it should be written. */
  BAD_FORM: { text: string; example: string };
  REPEATED_LINE: { firstLine: number };
  HEADER_IN_ROUND: object;
  OUTSIDE_ROUND: object;
  AFTER_TRICK: object;
  BAD_NAME: object;
  UNCLOSED_QUOTE: object;
  MISSING_SEAT: { seat: number };
  SEAT_COUNT: { count: number };
  NO_SUCH_SEAT: { seat: number; count: number };
  BAD_PASSING: { text: string };
  BAD_ROUNDS: { text: string };
  BAD_END: { text: string };
  PAST_THE_END: { points: number };
  BAD_REMOVED: { text: string };
  REMOVED_NEEDS_EIGHT: { count: number };
  ROUND_NUMBER: { found: number; expected: number };
  TOO_MANY_ROUNDS: { rounds: number };
  ROUND_INCOMPLETE: { round: number; tricks: number; expected: number };
  MISSING_DEALER: object;
  WRONG_DEALER: { found: number; expected: number };
  BAD_CARD: { text: string };
  AMBIGUOUS_CARD: { text: string };
  BAD_LETTERS: { text: string };
  UNKNOWN_PLAYER: { text: string };
  BAD_SCORES: { text: string; count: number };
  WRONG_SCORES: { found: readonly number[]; expected: readonly number[] };
  REMOVED_CARD: { card: Card };
  REPEATED_CARD: { card: Card; firstLine: number };
  HAND_SIZE: { seat: number; found: number; expected: number };
  MISSING_HAND: { seat: number };
  HANDS_NEEDED: { tricks: number; expected: number };
  NO_PASSING: { round: number };
  PASS_SIZE: { seat: number; found: number; expected: number };
  PASS_NOT_HELD: { seat: number; card: Card };
  MISSING_PASS: { seat: number };
  BAD_DIE: { text: string };
  AMBIGUOUS_DIE: { text: string };
  MISSING_DIE: object;
  NO_DIE: object;
  TRICK_NUMBER: { found: number; expected: number };
  TRICK_SIZE: { found: number; expected: number };
  TOO_MANY_TRICKS: { expected: number };
  NOT_HELD: { seat: number; card: Card; holder: number; leader: number };
  MUST_FOLLOW: { seat: number; card: Card; suit: Suit; playable: readonly Card[] };
}

export type FaultCode = keyof FaultFacts;

export type FaultWords = { readonly [C in FaultCode]: (facts: FaultFacts[C]) => string };

/** One small change after which a round obeys the rules: on `line`, `card` becomes `other`. */
export interface Mend {
  /** With SWAP, `other` becomes `card` too, on `otherLine`. With REORDER, the two whole lines change places. */
  readonly kind: 'SWAP' | 'REPLACE' | 'REORDER';
  readonly line: number;
  readonly card: Card;
  readonly otherLine: number;
  readonly other: Card;
}

export type Finding<C extends FaultCode = FaultCode> = {
  [K in C]: {
    readonly code: K;
    /** Where to look first. Null only for TOO_LARGE. */
    readonly line: number | null;
    readonly facts: FaultFacts[K];
    /** Where tricks alone give the hands, a slip shows late: the line where it did, and the likeliest mends in order. */
    readonly traced?: { readonly from: number; readonly mends: readonly Mend[] };
  };
}[C];
