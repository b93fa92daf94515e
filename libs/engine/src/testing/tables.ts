import { PASSINGS, type Table } from '../table';

/** Every table size with every way of passing, and both decks at eight seats. */
export const EVERY_TABLE: readonly Pick<Table, 'seatCount' | 'passing' | 'eightSeatDeck'>[] = PASSINGS.flatMap(
  (passing) => [
    ...[3, 4, 5, 6, 7, 8].map((seatCount) => ({ seatCount, passing, eightSeatDeck: 'WITHOUT_ONES' as const })),
    { seatCount: 8, passing, eightSeatDeck: 'WITHOUT_SEVENS' as const },
  ],
);
