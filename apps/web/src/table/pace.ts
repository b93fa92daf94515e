import type { GameEvent } from '@papayoo/engine';

type Step = Pick<GameEvent, 'type'> | null;

/** How long an event stays on the table before the next may replace it. */
const DWELL_MS: Partial<Record<GameEvent['type'], number>> = {
  CardsExchanged: 300,
  DieRolled: 1600,
  CardPlayed: 350,
  TrickWon: 1300,
};

/** A won trick is swept away after this long, if nobody has led by then. */
export const SWEEP_MS = 2200;
/** Further behind than this, as after a lost connection, the table jumps to the present. */
export const MOST_BEHIND = 24;

export const dwellOf = (step: Step | undefined): number => (step ? (DWELL_MS[step.type] ?? 0) : 0);

/** How far the table may trail the game. With a clock, the trailing comes out of the player's own time. */
export const lagAllowed = (turnSeconds: number | null): number => Math.min(5000, (turnSeconds ?? Infinity) * 300);

/**
 * How much longer to show `steps[0]`, which has been on the table for `shownMs`, when the last of `steps` must be on
 * it within `budgetMs`. Every dwell shrinks alike, so a won trick always stays longer than a card.
 */
export function waitBeforeNext(steps: readonly Step[], shownMs: number, budgetMs: number): number {
  const owed = Math.max(0, dwellOf(steps[0]) - shownMs);
  const all = steps.slice(1, -1).reduce((sum, step) => sum + dwellOf(step), owed);
  return owed === 0 ? 0 : owed * Math.min(1, Math.max(0, budgetMs) / all);
}
