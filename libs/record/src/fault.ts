import { type Card, ROUNDS, SEAT_COUNT, type Suit } from '@papayoo/engine';
import { MAX_RECORD_BYTES } from './record';

/** What each fault says besides its code and line: enough to word it in any language. `text` quotes the record. */
export interface FaultFacts {
  TOO_LARGE: object;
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
  BAD_REMOVED: { text: string };
  REMOVED_NEEDS_EIGHT: { count: number };
  ROUND_NUMBER: { found: number; expected: number };
  TOO_MANY_ROUNDS: { rounds: number };
  ROUND_INCOMPLETE: { round: number; tricks: number; expected: number };
  MISSING_DEALER: object;
  WRONG_DEALER: { found: number; expected: number };
  BAD_CARD: { text: string };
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

export type Fault<C extends FaultCode = FaultCode> = {
  [K in C]: {
    readonly code: K;
    /** Null only for TOO_LARGE. */
    readonly line: number | null;
    readonly facts: FaultFacts[K];
    /** In English: the line, the cause and the remedy. */
    readonly message: string;
  };
}[C];

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

const WORDS: { readonly [C in FaultCode]: (facts: FaultFacts[C]) => string } = {
  TOO_LARGE: () => `the input is over ${MAX_RECORD_BYTES / 1e6} MB, which no game record is. Give one game at a time`,
  NOT_TEXT: () => 'this is not text, or is in a damaged or mixed encoding. Save it as plain text in UTF-8',
  NO_SEATS: () => 'no line names a seat, so this is not a game record. Begin with "Seat 1: NAME"',
  LINE_TOO_LONG: () => 'the line is too long. Write each seat, hand and trick on a line of its own',
  UNKNOWN_LINE: ({ text }) =>
    `"${text}" begins with no keyword (Seat, Passing, Rounds, Removed, Round, Dealer, Hand, Pass, Die, Trick). ` +
    'Correct it, or put # before a remark',
  BAD_FORM: ({ text, example }) => `"${text}" cannot be read. Write it like "${example}"`,
  REPEATED_LINE: ({ firstLine }) => `line ${firstLine} has already said this. Remove one, or correct its number`,
  HEADER_IN_ROUND: () => 'this line is about the whole game. Move it above "Round 1", and give one game at a time',
  OUTSIDE_ROUND: () => 'this line belongs to a round, and none has begun. Put the seats and "Round 1" above it',
  AFTER_TRICK: () => 'this line comes after a trick. Move it above the tricks, or begin the next round above it',
  BAD_NAME: () => 'the name is empty or holds a control character. Write a name after the colon',
  UNCLOSED_QUOTE: () => 'the name opens a quote that does not close at its end. Put the whole name in double quotes',
  MISSING_SEAT: ({ seat }) => `there is no seat ${seat}. Number the seats from 1, with no gap`,
  SEAT_COUNT: ({ count }) =>
    `the game has ${counted(count, 'seat')}. Write one Seat line for each of ${SEAT_COUNT.min} to ${SEAT_COUNT.max} players`,
  NO_SUCH_SEAT: ({ seat, count }) => `there is no seat ${seat}. Use a number from 1 to ${count}`,
  BAD_PASSING: ({ text }) => `"${text}" is not a way of passing. Write left, rotating or none`,
  BAD_ROUNDS: ({ text }) => `"${text}" is not a number of rounds. Write one from ${ROUNDS.min} to ${ROUNDS.max}`,
  BAD_REMOVED: ({ text }) => `"${text}" is not a choice of cards to remove. Write ones or sevens`,
  REMOVED_NEEDS_EIGHT: ({ count }) => `these cards are not removed at ${count} seats. Take this line out`,
  ROUND_NUMBER: ({ found, expected }) => `round ${found} stands where round ${expected} should. Number them in order`,
  TOO_MANY_ROUNDS: ({ rounds }) =>
    `the game has only ${counted(rounds, 'round')}. Raise "Rounds", up to ${ROUNDS.max}, or remove this round`,
  ROUND_INCOMPLETE: ({ round, tricks, expected }) =>
    `round ${round} has only ${tricks} of its ${expected} tricks. Complete it: only the last round may stop early`,
  MISSING_DEALER: () => 'the first round names no dealer. Add "Dealer: N", the seat that leads its first trick',
  WRONG_DEALER: ({ found, expected }) =>
    `seat ${found} deals, but the deal moves one seat left each round. Write "Dealer: ${expected}"`,
  BAD_CARD: ({ text }) => `"${text}" is not a card. Write S, H, D or C with 1 to 10, or P with 1 to 20, as in S7 P12`,
  REMOVED_CARD: ({ card }) => `${card} is not in the deck at this table. Check the card, the seats and "Removed"`,
  REPEATED_CARD: ({ card, firstLine }) => `${card} is already on line ${firstLine}. Correct one of the two`,
  HAND_SIZE: ({ seat, found, expected }) =>
    `seat ${seat} has ${counted(found, 'card')}. Write all ${expected}, as dealt, on one line`,
  MISSING_HAND: ({ seat }) =>
    `seat ${seat} has no hand. Add "Hand ${seat}:" above. Only a whole round with no écart ("Passing: none") needs none`,
  HANDS_NEEDED: ({ tricks, expected }) =>
    `the round stops after ${tricks} of its ${expected} tricks, so they do not give the hands. Complete it, or add Hand lines`,
  NO_PASSING: ({ round }) => `round ${round} has no écart. Remove its Pass lines, or correct "Passing"`,
  PASS_SIZE: ({ seat, found, expected }) => `seat ${seat} passes ${counted(found, 'card')}. Write exactly ${expected}`,
  PASS_NOT_HELD: ({ seat, card }) => `seat ${seat} passes ${card} but was not dealt it. Pass cards from its Hand line`,
  MISSING_PASS: ({ seat }) =>
    `seat ${seat} has not passed. Add "Pass ${seat}:" above, or "Passing: none" if the game had no écart`,
  BAD_DIE: ({ text }) => `"${text}" is not a face of the die. Write spades, hearts, diamonds or clubs, or ♠ ♥ ♦ ♣`,
  AMBIGUOUS_DIE: ({ text }) =>
    `after "Dé", "${text}" could mean cœur, carreau, clubs or pique. Write the suit's name or symbol (♠ ♥ ♦ ♣)`,
  MISSING_DIE: () => 'the die has not been rolled. Add "Die:" and its suit above the first trick',
  NO_DIE: () => 'no die is rolled when the sevens are removed. Remove this line, or correct "Removed"',
  TRICK_NUMBER: ({ found, expected }) =>
    `trick ${found} stands where trick ${expected} should. Add the missing trick, or correct the number`,
  TRICK_SIZE: ({ found, expected }) =>
    `the trick has ${counted(found, 'card')}. Write ${expected}, one a seat: only the record's last trick may stop early`,
  TOO_MANY_TRICKS: ({ expected }) => `a round has only ${expected} tricks. Remove this one, or begin the next round`,
  NOT_HELD: ({ seat, card, holder, leader }) =>
    `seat ${seat} plays ${card}, which seat ${holder} holds. Write the cards in playing order, from seat ${leader}, who leads`,
  MUST_FOLLOW: ({ seat, card, suit, playable }) =>
    `seat ${seat} plays ${card} but holds ${suit === 'PAYOO' ? 'Payoos' : suit.toLowerCase()} and must follow. ` +
    `It could play ${playable.join(' ')}`,
};

/** Carries a fault out of the reader's depths. `parseRecord` turns it back into a value. */
export class Misread extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export function misread<C extends FaultCode>(line: number | null, code: C, facts: FaultFacts[C]): Misread {
  const message = `${line === null ? '' : `line ${line}: `}${WORDS[code](facts)}.`;
  // The signature ties the facts to the code, which the compiler cannot carry over to the union.
  return new Misread({ code, line, facts, message } as Fault);
}

/** A piece of the record, made short and safe to print. */
export function excerpt(text: string): string {
  const signs = Array.from(text.trim().slice(0, 100).replace(/\s+/g, ' ').replace(/\p{C}/gu, '?'));
  return signs.length > 40 ? `${signs.slice(0, 40).join('')}…` : signs.join('');
}
