import {
  type Card,
  type ClassicSuit,
  deckFor,
  type EightSeatDeck,
  hasPapayoo,
  ledSuit,
  leftOf,
  papayooOf,
  type Play,
  type Suit,
  suitOf,
  SUITS,
  trickPoints,
  winningPlay,
  type WonTrick,
} from '@papayoo/engine';
import { inFrench } from './french';
import { makeName } from './name';

/** A game that is entered one card at a time, from a real table. Only its last round may be unfinished. */
export interface Entry {
  readonly names: readonly string[];
  readonly eightSeatDeck: EightSeatDeck;
  readonly firstDealer: number;
  readonly rounds: readonly { readonly die: ClassicSuit | null; readonly cards: readonly Card[] }[];
}

export interface EnteredRound {
  readonly papayoo: Card | null;
  readonly tricks: readonly WonTrick[];
  readonly trick: readonly Play[];
  readonly turn: number;
  readonly unplayed: readonly Card[];
  /** In seat order. */
  readonly points: readonly number[];
}

const tableOf = ({ names, eightSeatDeck }: Entry) => ({ seatCount: names.length, eightSeatDeck });

export function enteredRounds(entry: Entry): EnteredRound[] {
  const { seatCount } = tableOf(entry);
  return entry.rounds.map(({ die, cards }, index) => {
    const papayoo = die && papayooOf(die);
    const tricks: WonTrick[] = [];
    let trick: Play[] = [];
    let turn = leftOf(entry.firstDealer, seatCount, index);
    for (const card of cards) {
      const winner = trick.push({ seat: turn, card }) === seatCount && winningPlay(trick)?.seat;
      turn = winner || leftOf(turn, seatCount);
      if (!winner) continue;
      tricks.push({ plays: trick, winner, points: trickPoints(trick, papayoo) });
      trick = [];
    }
    const points = entry.names.map((_, at) =>
      tricks.reduce((sum, won) => sum + (won.winner === at + 1 ? won.points : 0), 0),
    );
    return {
      papayoo,
      tricks,
      trick,
      turn,
      points,
      unplayed: deckFor(tableOf(entry)).filter((card) => !cards.includes(card)),
    };
  });
}

const SUIT_SETS = Array.from({ length: 2 ** SUITS.length }, (_, set) => SUITS.filter((_, bit) => (set >> bit) & 1));

/** Hall's condition: the cards left in any set of suits must fit in the hands that may still hold one of those suits. */
const canBeHeld = (cards: readonly Card[], hands: readonly { size: number; voids: readonly Suit[] }[]) =>
  SUIT_SETS.every((suits) => {
    const room = hands.reduce(
      (sum, { size, voids }) => sum + (suits.some((suit) => !voids.includes(suit)) ? size : 0),
      0,
    );
    return cards.filter((card) => suits.includes(suitOf(card))).length <= room;
  });

/** The cards that the seat whose turn it is could play, such that the round can still be finished by the rules. */
export function possibleCards({ tricks, trick, turn, unplayed, points }: EnteredRound): Card[] {
  const handSize = (unplayed.length + trick.length) / points.length;
  const isPossible = (card: Card) => {
    const current = [...trick, { seat: turn, card }];
    const all = [...tricks.map(({ plays }) => plays), current];
    const hands = points.map((_, index) => ({
      size: handSize - Number(current.some(({ seat }) => seat === index + 1)),
      voids: all.flatMap((plays) => {
        const [led, own] = [ledSuit(plays), plays.find(({ seat }) => seat === index + 1)];
        return led && own && suitOf(own.card) !== led ? [led] : [];
      }),
    }));
    const left = unplayed.filter((each) => each !== card);
    return !hands[turn - 1]?.voids.includes(suitOf(card)) && canBeHeld(left, hands);
  };
  // All the cards of a suit stand or fall together.
  const suits = SUITS.filter((suit) =>
    unplayed
      .filter((card) => suitOf(card) === suit)
      .slice(0, 1)
      .some(isPossible),
  );
  return unplayed.filter((card) => suits.includes(suitOf(card)));
}

/** The record of the finished rounds. Their tricks give the hands as they were after any écart. */
export function recordOfEntry(entry: Entry, language: 'en' | 'fr' = 'en'): string {
  const word = (lines: string) => (language === 'fr' ? inFrench(lines) : lines);
  const rounds = enteredRounds(entry).flatMap(({ tricks, unplayed }, index) => {
    const die = entry.rounds[index]?.die;
    const lines = [
      `\nRound ${index + 1}`,
      ...(index === 0 ? [`Dealer: ${entry.firstDealer}`] : []),
      ...(die ? [`Die: ${die.toLowerCase()}`] : []),
      ...tricks.map(({ plays }) => `Trick: ${plays.map(({ card }) => card).join(' ')}`),
    ];
    return unplayed.length === 0 ? lines : [];
  });
  const seats = entry.names.map((name, index) => `${word(`Seat ${index + 1}:`)} ${makeName(name)}`);
  const options = ['Passing: none', ...(hasPapayoo(tableOf(entry)) ? [] : ['Removed: sevens'])];
  return [...seats, ...[...options, ...rounds].map(word), ''].join('\n');
}
