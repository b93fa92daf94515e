import { type Card, DECK, PAPAYOO_RANK, rankOf, suitOf } from './card';

export const PASSINGS = ['LEFT', 'ROTATING', 'NONE'] as const;
export const EIGHT_SEAT_DECKS = ['WITHOUT_ONES', 'WITHOUT_SEVENS'] as const;
export const BOT_LEVELS = ['EASY', 'NORMAL', 'EXPERT'] as const;
export type Passing = (typeof PASSINGS)[number];
export type EightSeatDeck = (typeof EIGHT_SEAT_DECKS)[number];
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How well the clock and a stand-in play for a person. */
export const STAND_IN_LEVEL: BotLevel = 'NORMAL';

export const SEAT_COUNT = { min: 3, max: 8 } as const;
export const ROUNDS = { min: 1, max: 32 } as const;
/** A live clock. A table with more time for a move is slow. */
export const TURN_SECONDS = { min: 5, max: 600 } as const;
export const LONGEST_TURN_SECONDS = 7 * 24 * 3600;
/** At most all that the longest game hands out. */
export const END_AT_POINTS = { min: 1, max: 8000 } as const;

/** The options that change the rules. */
export interface Table {
  readonly seatCount: number;
  readonly rounds: number;
  readonly passing: Passing;
  readonly eightSeatDeck: EightSeatDeck;
  readonly turnSeconds: number | null;
  /** The game ends with the round in which a total reaches this. `rounds` is still the most that are played. */
  readonly endAtPoints: number | null;
}

/** Its players are not expected to be there together. */
export const isSlow = ({ turnSeconds }: Pick<Table, 'turnSeconds'>): boolean => (turnSeconds ?? 0) > TURN_SECONDS.max;

type DeckOptions = Pick<Table, 'seatCount' | 'eightSeatDeck'>;

/** False only at eight seats without the 7s: no die is rolled and a round totals 210. */
export const hasPapayoo = (table: DeckOptions): boolean =>
  table.seatCount !== 8 || table.eightSeatDeck !== 'WITHOUT_SEVENS';

export const roundTotal = (table: DeckOptions): number => (hasPapayoo(table) ? 250 : 210);

/** The cards in play, in canonical order. */
export function deckFor(table: DeckOptions): readonly Card[] {
  if (table.seatCount < 7) return DECK;
  const removed = hasPapayoo(table) ? 1 : PAPAYOO_RANK;
  return DECK.filter((card) => suitOf(card) === 'PAYOO' || rankOf(card) !== removed);
}

export const handSizeFor = (seatCount: number): number => Math.floor(DECK.length / seatCount);

export function passCountFor(seatCount: number): number {
  if (seatCount <= 4) return 5;
  return seatCount === 5 ? 4 : 3;
}

/** How many seats to the left the écart goes in this round. 0: no écart. */
export function passOffsetFor(table: Pick<Table, 'seatCount' | 'passing'>, round: number): number {
  if (table.passing === 'ROTATING') return round % table.seatCount;
  return table.passing === 'LEFT' ? 1 : 0;
}

/** The seat `steps` to the left of `seat`. Negative steps go right. */
export const leftOf = (seat: number, seatCount: number, steps = 1): number =>
  ((((seat - 1 + steps) % seatCount) + seatCount) % seatCount) + 1;

/** Whether the game is over once this round has been scored with these totals. */
export const endsAfter = (
  table: Pick<Table, 'rounds' | 'endAtPoints'>,
  round: number,
  totals: readonly number[],
): boolean => round >= table.rounds || Math.max(...totals) >= (table.endAtPoints ?? Infinity);

/** Every seat with the lowest total: a tie shares the win. */
export function winnersOf(totals: readonly number[]): number[] {
  const lowest = Math.min(...totals);
  return totals.flatMap((total, index) => (total === lowest ? [index + 1] : []));
}
