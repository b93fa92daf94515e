import type { Card } from '@papayoo/engine';
import type { Luck } from './luck';
import type { Code, Hands } from './masks';
import type { Position } from './position';

export type Move = { pass: Card[] } | { play: Card };

/**
 * A way of playing without search. The search hands it positions in which every hand is filled in, so it must read no
 * hand but its own.
 */
export interface Policy {
  /** The next card of an écart, which the caller takes out of the hand. `left` counts down to 1. */
  pass(hands: Hands, seat: number, left: number, luck: Luck): Code;
  /** A legal card for the seat whose turn it is. */
  play(position: Position, luck: Luck): Code;
}
