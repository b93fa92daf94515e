import { type Card, rankOf, type Suit, suitOf } from '@papayoo/engine';
import { type Language, useLanguage } from '../language';
import { SIGNS } from '@papayoo/picture/shapes';

export interface CardNames {
  /** "hearts", "cœur". */
  suit(suit: Suit): string;
  /** To be read aloud: "7 of hearts", "7 de cœur". With the round's Papayoo, that card is called so. */
  card(card: Card, papayoo?: Card | null): string;
  /** To be read by eye: "7♥". Suit letters are English, so no language shows them. */
  short(card: Card): string;
}

// U+FE0E asks phones for the text glyph rather than the emoji.
const signOf = (suit: Suit) => (suit === 'PAYOO' ? SIGNS[suit] : `${SIGNS[suit]}\uFE0E`);

function namesWith(suits: Record<Suit, string>, of: string, thePapayoo: string): CardNames {
  const plain = (card: Card) =>
    suitOf(card) === 'PAYOO' ? `Payoo ${rankOf(card)}` : `${rankOf(card)} ${of} ${suits[suitOf(card)]}`;
  return {
    suit: (suit) => suits[suit],
    card: (card, papayoo) => (card === papayoo ? `${plain(card)} (${thePapayoo})` : plain(card)),
    short: (card) => `${rankOf(card)}${signOf(suitOf(card))}`,
  };
}

export const CARD_NAMES: Record<Language, CardNames> = {
  en: namesWith(
    { SPADES: 'spades', HEARTS: 'hearts', DIAMONDS: 'diamonds', CLUBS: 'clubs', PAYOO: 'Payoo' },
    'of',
    'the Papayoo',
  ),
  fr: namesWith(
    { SPADES: 'pique', HEARTS: 'cœur', DIAMONDS: 'carreau', CLUBS: 'trèfle', PAYOO: 'Payoo' },
    'de',
    'le Papayoo',
  ),
};

export const useCardNames = (): CardNames => CARD_NAMES[useLanguage()];
