import { type Card, type GameState, legalCards, playableCards, seatAt } from '@papayoo/engine';

/** A card chosen for one turn. The round and the size of the hand name that turn, whoever plays in between. */
export interface Choice {
  readonly card: Card;
  readonly round: number;
  readonly handSize: number;
}

export const choose = (view: GameState, seat: number, card: Card): Choice => ({
  card,
  round: view.round,
  handSize: seatAt(view, seat).handSize,
});

/** False once that turn has been played: by this tab, another tab or the clock. */
const isStanding = (choice: Choice, view: GameState, seat: number): boolean =>
  view.phase === 'PLAYING' && choice.round === view.round && choice.handSize === seatAt(view, seat).handSize;

/** The cards that may be chosen for the seat's next turn, as far as that is known yet. */
export function choosableCards(view: GameState, seat: number): readonly Card[] {
  const { hand, hasPassed } = seatAt(view, seat);
  if (!hand || view.paused) return [];
  if (view.phase === 'PASSING') return hasPassed ? [] : hand;
  if (view.phase !== 'PLAYING') return [];
  return view.trick.some((play) => play.seat === seat) ? hand : playableCards(hand, view.trick);
}

/** What to do with a choice now. It is never carried over to a later turn. */
export function fateOf(choice: Choice, latest: GameState, seat: number): 'wait' | 'play' | 'illegal' | 'past' {
  if (!isStanding(choice, latest, seat)) return 'past';
  const legal = legalCards(latest, seat);
  if (legal.length === 0) return 'wait';
  return legal.includes(choice.card) ? 'play' : 'illegal';
}
