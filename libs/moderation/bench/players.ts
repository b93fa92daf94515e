import { type Move, PLAYERS } from '@papayoo/bots';
import {
  type Card,
  ledSuit,
  legalCards,
  leftOf,
  pointsOf,
  rankOf,
  seatAt,
  suitOf,
  trickPoints,
  type View,
  winningPlay,
} from '@papayoo/engine';

export type Player = typeof PLAYERS.normal;

/** From 0 up to 1, and fixed by the seed. */
export function fractionOf(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  const twice = Math.imul(once ^ (once >>> 12), 0x297a2d39);
  return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32;
}

const slipping =
  (habit: Player, rate: number): Player =>
  (view, seat, seed) =>
    (fractionOf(seed + 1) < rate ? PLAYERS.random : habit)(view, seat, seed);

/** From no skill at all to a club player's, and two who slip as people do. */
export const SKILLS: readonly Player[] = [
  PLAYERS.random,
  PLAYERS.greedy,
  PLAYERS.easy,
  PLAYERS.normal,
  slipping(PLAYERS.easy, 0.15),
  slipping(PLAYERS.normal, 0.15),
];

export type Favour = 'discards' | 'tricks' | 'écarts';

const byRank = (a: Card, b: Card) => rankOf(a) - rankOf(b);

/** The kind move toward `friend`, if there is one. It sees what any player sees: these bots share no hands. */
function favourFor(view: View, seat: number, friend: number, favours: readonly Favour[]): Move | null {
  if (view.phase === 'PASSING') {
    if (!favours.includes('écarts') || leftOf(seat, view.seats.length, view.passOffset) !== friend) return null;
    return { pass: (seatAt(view, seat).hand ?? []).toSorted(byRank).slice(0, view.passCount) };
  }
  const winner = winningPlay(view.trick);
  if (winner?.seat !== friend) return null;
  const legal = legalCards(view, seat);
  const points = (card: Card) => pointsOf(card, view.papayoo);
  if (legal.every((card) => suitOf(card) !== ledSuit(view.trick))) {
    const [cheapest] = legal.toSorted((a, b) => points(a) - points(b) || byRank(b, a));
    return cheapest && favours.includes('discards') ? { play: cheapest } : null;
  }
  const [over] = legal.filter((card) => rankOf(card) > rankOf(winner.card)).sort(byRank);
  return over && favours.includes('tricks') && trickPoints(view.trick, view.papayoo) > 0 ? { play: over } : null;
}

/** Plays as usual, but takes a share `zeal` of the chances to do `friend` one of these favours. */
export const colluder =
  (habit: Player, friend: number, zeal: number, favours: readonly Favour[]): Player =>
  (view, seat, seed) =>
    (fractionOf(seed + 2) < zeal ? favourFor(view, seat, friend, favours) : null) ?? habit(view, seat, seed);

/** Honest, and hard to tell from a cheat: saves points for the leaders by sparing whoever is last in the game. */
export const tactician =
  (habit: Player): Player =>
  (view, seat, seed) => {
    const last = view.seats.reduce((a, b) => (b.totalPoints > a.totalPoints ? b : a));
    const spares = last.totalPoints > 0 && fractionOf(seed + 3) < 0.5;
    return (spares ? favourFor(view, seat, last.number, ['discards']) : null) ?? habit(view, seat, seed);
  };

/** Beginners who misread the game in the same way whoever gains by it. */
const always =
  (pick: (cards: readonly Card[], view: View) => Card | undefined, passesLow: boolean): Player =>
  (view, seat, seed) => {
    if (view.phase === 'PASSING') {
      const hand = (seatAt(view, seat).hand ?? []).toSorted(byRank);
      return passesLow ? { pass: hand.slice(0, view.passCount) } : PLAYERS.easy(view, seat, seed);
    }
    const play = pick(legalCards(view, seat).toSorted(byRank), view);
    return play ? { play } : PLAYERS.easy(view, seat, seed);
  };

export const BEGINNERS: readonly Player[] = [
  slipping(
    always((cards) => cards[0], false),
    0.1,
  ),
  slipping(
    always((cards) => cards.at(-1), true),
    0.1,
  ),
  slipping(
    always(() => undefined, true),
    0.1,
  ),
  slipping(
    always((cards, { papayoo }) => cards.findLast((card) => pointsOf(card, papayoo) === 0), false),
    0.1,
  ),
  slipping(PLAYERS.normal, 0.5),
];

/** Nothing was tuned on these: they play their middle card, or the first in their hand, or duck low and discard high. */
export const OTHER_BEGINNERS: readonly Player[] = [
  always((cards) => cards[Math.floor(cards.length / 2)], false),
  always((cards) => cards.toSorted()[0], true),
  always((cards, { trick }) => (cards.some((card) => suitOf(card) === ledSuit(trick)) ? cards[0] : cards.at(-1)), true),
].map((habit) => slipping(habit, 0.2));

/** Never throws `friend` the worst card, nor the most harmless: the cheaper half's dearest. */
export const discreet =
  (habit: Player, friend: number): Player =>
  (view, seat, seed) => {
    const isVoid = view.phase === 'PLAYING' && favourFor(view, seat, friend, ['discards']) !== null;
    const legal = isVoid ? legalCards(view, seat) : [];
    const byPoints = legal.toSorted((a, b) => pointsOf(a, view.papayoo) - pointsOf(b, view.papayoo));
    const play = byPoints[Math.floor((byPoints.length - 1) / 2)];
    return play ? { play } : habit(view, seat, seed);
  };

/** Does every favour, but only at the turns that `when` picks. */
export const opportunist =
  (when: (view: View, seat: number) => boolean) =>
  (habit: Player, friend: number): Player =>
  (view, seat, seed) =>
    (when(view, seat) ? colluder(habit, friend, 1, ['discards', 'tricks', 'écarts']) : habit)(view, seat, seed);

export const inLastRound = (view: View): boolean => view.round === view.setup.rounds;

export const whenMuchIsAtStake = (view: View, seat: number): boolean =>
  view.phase === 'PLAYING' &&
  Math.max(
    trickPoints(view.trick, view.papayoo),
    ...legalCards(view, seat).map((card) => pointsOf(card, view.papayoo)),
  ) >= 18;
