import { deckFor, seatAt, type View } from '@papayoo/engine';
import { draw, type Luck, shuffle } from './luck';
import { type Code, codeOf, NONE, suitIn } from './masks';
import { positionOf } from './position';

/** A card that was never in the viewer's hand, with a guess at where it began the tricks. */
export interface HiddenCard {
  readonly code: Code;
  /** A mask of the seats that may have held it. One seat, once it has been played. */
  readonly seats: number;
  seat: number;
  /** Whether it came to that seat in the écart. */
  received: boolean;
}

export interface Hidden {
  readonly cards: HiddenCard[];
  /** For each seat, how many of those cards it began with, and how many of them it received. */
  readonly room: readonly number[];
  readonly receipts: readonly number[];
}

export function hiddenFrom(view: View, viewer: number): Hidden {
  const { dealt, received } = seatAt(view, viewer + 1);
  const seatCount = view.seats.length;
  const target = (viewer + view.passOffset) % seatCount;
  const { voids } = positionOf(view);
  const plays = [...view.tricks.flatMap((trick) => trick.plays), ...view.trick];
  const playedBy = new Map(plays.map(({ card, seat }) => [card, seat - 1]));
  const others = ((1 << seatCount) - 1) & ~(1 << viewer);
  const deck = deckFor(view.setup);
  const cards = deck
    .filter((card) => !dealt?.includes(card) && !received?.includes(card))
    .map((card) => {
      const code = codeOf(card);
      const player = playedBy.get(card);
      const seats = player === undefined ? others & ~(voids[suitIn(code)] ?? 0) : 1 << player;
      return { code, seats, seat: NONE, received: false };
    });
  const handSize = deck.length / seatCount;
  return {
    cards,
    room: view.seats.map((_, seat) => (seat === viewer ? 0 : handSize - (seat === target ? view.passCount : 0))),
    receipts: view.seats.map((_, seat) => (seat === viewer || seat === target ? 0 : view.passCount)),
  };
}

/** Places every card where it may be. When its seats are full, another card is moved on to make room. */
export function scatter({ cards, room, receipts }: Hidden, luck: Luck): void {
  const free = [...room];
  let tried = 0;
  const place = (card: HiddenCard): boolean => {
    const first = draw(luck, free.length);
    for (let step = 0; step < free.length; step++) {
      const seat = (first + step) % free.length;
      if (!((card.seats >> seat) & 1) || free[seat] === 0) continue;
      free[seat] = (free[seat] ?? 0) - 1;
      card.seat = seat;
      return true;
    }
    for (let seat = 0; seat < free.length; seat++) {
      if (!(((card.seats & ~tried) >> seat) & 1)) continue;
      tried |= 1 << seat;
      if (!cards.some((other) => other !== card && other.seat === seat && place(other))) continue;
      card.seat = seat;
      return true;
    }
    return false;
  };

  shuffle(cards, luck);
  for (const card of cards) card.seat = NONE;
  for (const card of cards) {
    tried = 0;
    if (!place(card)) throw new RangeError('No deal fits this view');
  }
  const toReceive = [...receipts];
  for (const card of cards) {
    const left = toReceive[card.seat] ?? 0;
    card.received = left > 0;
    toReceive[card.seat] = left - 1;
  }
}
