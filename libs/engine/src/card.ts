export const CLASSIC_SUITS = ['SPADES', 'HEARTS', 'DIAMONDS', 'CLUBS'] as const;
export const SUITS = [...CLASSIC_SUITS, 'PAYOO'] as const;
export type ClassicSuit = (typeof CLASSIC_SUITS)[number];
export type Suit = (typeof SUITS)[number];

const LETTERS = { SPADES: 'S', HEARTS: 'H', DIAMONDS: 'D', CLUBS: 'C', PAYOO: 'P' } as const;
export type SuitLetter = (typeof LETTERS)[Suit];

/** Suit letter and rank: S7, H10, P20. */
export type Card = `${SuitLetter}${number}`;

export const PAPAYOO_RANK = 7;
export const PAPAYOO_POINTS = 40;

const SUIT_BY_SIGN = new Map<string, Suit>([
  ...SUITS.map((suit) => [LETTERS[suit], suit] as const),
  ['♠', 'SPADES'],
  ['♥', 'HEARTS'],
  ['♦', 'DIAMONDS'],
  ['♣', 'CLUBS'],
]);

export const letterOf = (suit: Suit): SuitLetter => LETTERS[suit];
export const topRank = (suit: Suit): number => (suit === 'PAYOO' ? 20 : 10);
export const makeCard = (suit: Suit, rank: number): Card => `${LETTERS[suit]}${rank}`;

const FACES = new Map<Card, { suit: Suit; rank: number; order: number }>();
for (const suit of SUITS) {
  for (let rank = 1; rank <= topRank(suit); rank++) {
    FACES.set(makeCard(suit, rank), { suit, rank, order: FACES.size });
  }
}

/** All 60 cards in canonical order. Deals are derived from this order, so it can never change. */
export const DECK: readonly Card[] = [...FACES.keys()];

function faceOf(card: Card) {
  const face = FACES.get(card);
  if (!face) throw new RangeError(`${card} is not a card`);
  return face;
}

export const suitOf = (card: Card): Suit => faceOf(card).suit;
export const rankOf = (card: Card): number => faceOf(card).rank;
/** The card's position in `DECK`. */
export const orderOf = (card: Card): number => faceOf(card).order;
export const isCard = (value: unknown): value is Card => FACES.has(value as Card);

export const sortCards = (cards: readonly Card[]): Card[] => [...cards].sort((a, b) => orderOf(a) - orderOf(b));

export const papayooOf = (die: ClassicSuit): Card => makeCard(die, PAPAYOO_RANK);

export function pointsOf(card: Card, papayoo: Card | null): number {
  if (card === papayoo) return PAPAYOO_POINTS;
  const { suit, rank } = faceOf(card);
  return suit === 'PAYOO' ? rank : 0;
}

/** Reads S7, s7, 7S, ♠7 or 7♠. Null for anything else. */
export function parseCard(text: string): Card | null {
  if (isCard(text)) return text;
  // Phones append U+FE0F to draw a suit as an emoji.
  const bare = text.trim().replaceAll('\uFE0F', '');
  const match = /^([a-z♠♥♦♣])([1-9]\d?)$|^([1-9]\d?)([a-z♠♥♦♣])$/i.exec(bare);
  const suit = SUIT_BY_SIGN.get((match?.[1] ?? match?.[4] ?? '').toUpperCase());
  const rank = Number(match?.[2] ?? match?.[3]);
  return suit && rank <= topRank(suit) ? makeCard(suit, rank) : null;
}
