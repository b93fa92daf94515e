import { randomInt } from 'node:crypto';
import type { BotLevel, View } from '@papayoo/engine';
import type { Move } from './policy';
import { quickMove } from './quick';

export interface Thinker {
  /** The move of a seat that the game is waiting for. */
  move(level: BotLevel, view: View, seat: number): Promise<Move>;
  close(): Promise<void>;
}

export function createThinker(): Thinker {
  return {
    move: (level, view, seat) =>
      Promise.resolve(quickMove(level === 'EASY' ? level : 'NORMAL', view, seat, randomInt(2 ** 31))),
    close: () => Promise.resolve(),
  };
}
