import { END_AT_POINTS, ROUNDS, SEAT_COUNT } from '@papayoo/engine';
import type { FaultWords } from './fault-facts';
import { MAX_RECORD_BYTES } from './record';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The cause, then the remedy. */
export const ENGLISH_FAULTS: FaultWords = {
  TOO_LARGE: () => `the input is over ${MAX_RECORD_BYTES / 1e6} MB, which no game record is. Give one game at a time`,
  BAD_ENCODING: ({ encoding }) =>
    `the file is not valid ${encoding} text, so it is damaged or was saved in another format or encoding, such as ANSI. Open it in a text editor, choose Save As, and pick plain text in UTF-8`,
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
  BAD_END: ({ text }) =>
    `"${text}" is not a total to end on. Write a number from ${END_AT_POINTS.min} to ${END_AT_POINTS.max}`,
  PAST_THE_END: ({ points }) =>
    `a total has reached ${points}, so the game is already over. Remove this round, or correct "End at"`,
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
  AMBIGUOUS_CARD: ({ text }) =>
    `"${text}" depends on whose letters these are. Under the seats, add "Letters: French" (P pique, C cœur, ` +
    'K carreau, T trèfle) or "Letters: English" (S, H, D, C clubs, P Payoo)',
  BAD_LETTERS: ({ text }) => `"${text}" is not a choice of suit letters. Write French or English`,
  UNKNOWN_PLAYER: ({ text }) =>
    `"${text}" is not the name of exactly one player. Write it as above, or the seat's number`,
  BAD_SCORES: ({ text, count }) =>
    `"${text}" does not give ${count} scores. Write one for each seat, in order or after its player's name`,
  WRONG_SCORES: ({ found, expected }) =>
    `the scores are written as ${found.join(', ')}, but the cards give ${expected.join(', ')}. ` +
    'Check them, then the dealer, the die and the order of the cards',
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
