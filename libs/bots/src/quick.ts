import { seatAt, sortCards, type View } from '@papayoo/engine';
import { luckFrom } from './luck';
import { cardOf, codesIn, emptyHands } from './masks';
import type { Move, Policy } from './policy';
import { positionOf } from './position';
import { easy, normal } from './heuristics';

/** A view that hides the seat's hand would otherwise give a card that nobody holds. */
export function requireHand(view: View, seat: number): void {
  const { hand } = seatAt(view, seat);
  if (!hand?.length) throw new RangeError(`A bot cannot move for seat ${seat}: this view shows no card of that seat`);
}

export function policyMove(policy: Policy, view: View, seat: number, seed: number): Move {
  requireHand(view, seat);
  const position = positionOf(view);
  const luck = luckFrom(seed);
  if (view.phase !== 'PASSING') return { play: cardOf(policy.play(position, luck)) };
  const passed = emptyHands(position.seatCount);
  policy.pass(position.hands, seat - 1, view.passCount, passed, luck);
  return { pass: sortCards(codesIn(passed, seat - 1).map(cardOf)) };
}

/** The move of a seat that the game is waiting for, by rules of thumb. It takes microseconds. */
export const quickMove = (level: 'EASY' | 'NORMAL', view: View, seat: number, seed: number): Move =>
  policyMove(level === 'EASY' ? easy : normal, view, seat, seed);
