import { type Card, rankOf, type Suit, suitOf } from '@papayoo/engine';
import { type Language, useLanguage } from '../language';

export interface CardNames {
  /** "hearts", "cœur". */
  suit(suit: Suit): string;
  /** To be read aloud: "7 of hearts", "7 de cœur". With the round's Papayoo, that card is called so. */
  card(card: Card, papayoo?: Card | null): string;
  /** To be read by eye: "7♥". Suit letters are English, so no language shows them. */
  short(card: Card): string;
}

// U+FE0E asks phones for the text glyph rather than the emoji.
const SIGNS: Record<Suit, string> = {
  SPADES: '♠\uFE0E',
  HEARTS: '♥\uFE0E',
  DIAMONDS: '♦\uFE0E',
  CLUBS: '♣\uFE0E',
  PAYOO: '★',
};

function namesWith(suits: Record<Suit, string>, of: string, thePapayoo: string): CardNames {
  const plain = (card: Card) =>
    suitOf(card) === 'PAYOO' ? `Payoo ${rankOf(card)}` : `${rankOf(card)} ${of} ${suits[suitOf(card)]}`;
  return {
    suit: (suit) => suits[suit],
    card: (card, papayoo) => (card === papayoo ? `${plain(card)} (${thePapayoo})` : plain(card)),
    short: (card) => `${rankOf(card)}${SIGNS[suitOf(card)]}`,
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
