import type { Suit } from '@papayoo/engine';

/**
 * Each fills a square of 100. The outlines differ enough to tell the suits apart with no colour, at 10 px.
 * After a change, run `npm run suit-font`.
 */
export const SHAPES: Record<Suit, string> = {
  SPADES:
    'M50 1C40 20 7 37 7 60c0 13 10 21 21 21 7 0 13-3 17-8-1 11-5 19-13 26h36c-8-7-12-15-13-26 4 5 10 8 17 8 11 0 21-8 21-21C93 37 60 20 50 1Z',
  HEARTS: 'M50 96C38 77 3 58 3 31 3 16 14 6 27 6c11 0 19 6 23 17C54 12 62 6 73 6c13 0 24 10 24 25 0 27-35 46-47 65Z',
  DIAMONDS: 'M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0Z',
  CLUBS:
    'M50 2a21 21 0 0 0-13 38l4 6-6-3A21 21 0 1 0 42 72l4-6c0 14-4 25-14 33h36c-10-8-14-19-14-33l4 6a21 21 0 1 0 7-29l-6 3 4-6A21 21 0 0 0 50 2Z',
  PAYOO: 'M50 1 64 33l35 4-26 24 7 35-30-18-30 18 7-35L1 37l35-4Z',
};

export const SIGNS: Record<Suit, string> = { SPADES: '♠', HEARTS: '♥', DIAMONDS: '♦', CLUBS: '♣', PAYOO: '★' };
