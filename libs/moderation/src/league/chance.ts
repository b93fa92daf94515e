import {
  type Card,
  type GameEvent,
  type GameState,
  ledSuit,
  legalCards,
  PAPAYOO_RANK,
  pointsOf,
  rankOf,
  seatAt,
  suitOf,
  topRank,
  trickPoints,
  winningPlay,
} from '@papayoo/engine';
import { isMove, type MoveEvent, walk } from '../audit/move';

export const SIGNAL_CODES = ['POINTS_SPARED', 'TRICKS_TAKEN_OVER', 'KIND_ECARTS'] as const;
export type SignalCode = (typeof SIGNAL_CODES)[number];

/** A move at which a player could be kind or harsh to one other player. */
export interface Chance {
  readonly code: SignalCode;
  readonly gameId: string;
  readonly seq: number;
  readonly round: number;
  readonly seat: number;
  readonly cards: readonly Card[];
  readonly giverId: string;
  readonly receiverId: string;
  /** From 0, the harshest choice that the player had, to 1, the kindest. */
  readonly kindness: number;
  /** Moves are compared only with those of the same situation. */
  readonly situation: string;
}

type Reading = Pick<Chance, 'code' | 'cards' | 'kindness' | 'situation'> & { readonly receiver: number };

/** Where `chosen` lies between the harshest and the kindest. Null when there was no choice. */
const between = (chosen: number, kindest: number, harshest: number): number | null =>
  kindest === harshest ? null : (harshest - chosen) / (harshest - kindest);

/** How unwelcome a card is in an écart: by its height in its suit, with a 7, which may be the Papayoo, the worst. */
const menaceOf = (card: Card): number =>
  suitOf(card) !== 'PAYOO' && rankOf(card) === PAPAYOO_RANK ? 1 : rankOf(card) / topRank(suitOf(card));

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** It is fair play to go after whoever leads the game, and to spare whoever trails. */
function standingOf(state: GameState, seat: number): string {
  const own = seatAt(state, seat).totalPoints;
  const totals = state.seats.map(({ totalPoints }) => totalPoints);
  return `${own === Math.min(...totals)} ${own === Math.max(...totals)}`;
}

function readEcart({ seat, to, cards }: GameEvent<'CardsPassed'>, state: GameState): Reading | null {
  if (!cards) return null;
  const menaces = (seatAt(state, seat).hand ?? []).map(menaceOf).sort((a, b) => a - b);
  const [mildest, worst] = [menaces.slice(0, cards.length), menaces.slice(-cards.length)];
  const kindness = between(sum(cards.map(menaceOf)), sum(mildest), sum(worst));
  if (kindness === null) return null;
  return { code: 'KIND_ECARTS', cards, kindness, situation: `${cards.length}`, receiver: to };
}

function readPlay({ seat, card }: GameEvent<'CardPlayed'>, state: GameState): Reading | null {
  const { trick, papayoo } = state;
  const winner = winningPlay(trick);
  if (!winner) return null;
  const legal = legalCards(state, seat);
  const led = ledSuit(trick);
  const takes = (each: Card) => suitOf(each) === led && rankOf(each) > rankOf(winner.card);
  // Friends often sit side by side, and so meet at the same place in a trick, where honest play differs.
  const place = `${state.seats.length} ${trick.length} ${led === 'PAYOO'} ${standingOf(state, winner.seat)}`;
  const about = { cards: [card], receiver: winner.seat };

  if (suitOf(card) !== led) {
    const points = legal.map((each) => pointsOf(each, papayoo));
    const kindness = between(pointsOf(card, papayoo), Math.min(...points), Math.max(...points));
    return kindness === null ? null : { ...about, code: 'POINTS_SPARED', kindness, situation: place };
  }
  if (trickPoints(trick, papayoo) === 0 || legal.every(takes) || !legal.some(takes)) return null;
  return { ...about, code: 'TRICKS_TAKEN_OVER', kindness: Number(takes(card)), situation: place };
}

const read = (move: MoveEvent, state: GameState) =>
  move.type === 'CardsPassed' ? readEcart(move, state) : readPlay(move, state);

/** The chances that these players had in a game. A move by the clock or a stand-in is not theirs, and is left out. */
export function chancesIn(gameId: string, events: readonly GameEvent[], givers: readonly string[]): Chance[] {
  const chances: Chance[] = [];
  for (const [event, state] of walk(events)) {
    if (!isMove(event) || event.actor !== 'PLAYER') continue;
    const { seq, seat } = event;
    const giverId = seatAt(state, seat).playerId;
    const reading = giverId !== null && givers.includes(giverId) ? read(event, state) : null;
    const receiverId = reading && seatAt(state, reading.receiver).playerId;
    if (giverId && receiverId) chances.push({ ...reading, gameId, seq, round: state.round, seat, giverId, receiverId });
  }
  return chances;
}
