import type { Card } from '@papayoo/engine';
import type { Luck } from './luck';
import { type Code, codeAt, held, highest, NONE, PAYOO, SEVEN } from './masks';
import type { Passing } from './passing';
import { owed, play, type Position } from './position';

export type Move = { pass: Card[] } | { play: Card };

/**
 * A way of playing without search. The search hands it positions in which every hand is filled in, so it must read no
 * hand but its own.
 */
export interface Policy {
  readonly pass: Passing;
  /** A legal card for the seat whose turn it is. */
  readonly play: (position: Position, luck: Luck) => Code;
}

const hasPointsLeft = ({ unplayed, die }: Position): boolean =>
  unplayed[PAYOO] !== 0 || (die !== NONE && ((unplayed[die] ?? 0) & SEVEN) !== 0);

/** Hears of each trick once it is collected, while the position still holds its winner and its points. */
export type TrickWatcher = (position: Position) => void;

/** Whether a seat that is not on lead can take no more tricks, since each of its cards is under all others of its suit. */
function isSafe({ hands, unplayed, turn }: Position, seat: number): boolean {
  if (turn === seat) return false;
  for (let suit = PAYOO; suit >= 0; suit--) {
    const cards = held(hands, seat, suit);
    const others = (unplayed[suit] ?? 0) & ~cards;
    if (others !== 0 && cards > (others & -others)) return false;
  }
  return true;
}

/**
 * Plays on, with a policy for each seat, until every point has been taken. If `only` one seat's points are wanted, it
 * stops as soon as that seat can take no more.
 */
export function playOut(
  position: Position,
  policies: readonly Policy[],
  luck: Luck,
  watch?: TrickWatcher,
  only = NONE,
): void {
  while (position.played > 0 || (hasPointsLeft(position) && (only === NONE || !isSafe(position, only)))) {
    const policy = policies[position.turn];
    if (!policy) throw new RangeError(`No policy for seat ${position.turn + 1}`);
    const cards = owed(position);
    const forced = cards !== 0 && (cards & (cards - 1)) === 0;
    play(position, forced ? codeAt(position.ledSuit, highest(cards)) : policy.play(position, luck));
    if (position.played === 0) watch?.(position);
  }
}
