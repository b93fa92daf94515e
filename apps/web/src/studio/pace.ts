import type { EventType } from '@papayoo/engine';
import { frameAt, type ReplayedGame } from './outline';

export const PACES = [0.5, 1, 2, 4, 'real'] as const;
export type Pace = (typeof PACES)[number];

const STEP_MS = 900;
/** There is more to read after these. */
const LINGER_MS: Partial<Record<EventType, number>> = {
  CardsDealt: 2000,
  CardsExchanged: 1600,
  DieRolled: 1600,
  TrickWon: 1200,
  RoundScored: 3000,
};

/** Events of one decision share a time, and a game may lie paused for hours. */
export const REAL_PACE_MS = { min: 200, max: 30_000 } as const;

/** How long autoplay stays on `step`, which is not the last. */
export function dwellAt(game: ReplayedGame, step: number, pace: Pace): number {
  if (pace === 'real') {
    const taken = frameAt(game, step + 1).at - frameAt(game, step).at;
    return Math.min(Math.max(taken, REAL_PACE_MS.min), REAL_PACE_MS.max);
  }
  const type = game.events[step - 1]?.type;
  return ((type && LINGER_MS[type]) ?? STEP_MS) / pace;
}
