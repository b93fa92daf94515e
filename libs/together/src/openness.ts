import { type Card, deckFor, hasEnded, isCasual, type View } from '@papayoo/engine';
import type { GameView } from '@papayoo/games';

// What one person may pass on to others. It is decided from what every viewer knows, and never from the sight of whoever
// asks, so that a refusal tells nothing either.

/** Until it ends, a rated or arranged game, or one on shared deals, takes no talk from beside the table. */
export const isOpenToTalk = (latest: View): boolean => hasEnded(latest) || isCasual(latest.setup);

/** Words written in a later round than this may speak of cards that are still hidden. It is -1 if any words may. */
export function lastOpenRound(latest: View): number {
  if (hasEnded(latest)) return latest.round;
  return isOpenToTalk(latest) ? latest.scores.length : -1;
}

/** The cards whose place every viewer knows at this step: all of an open round's, and otherwise those that are played. */
export function cardsKnownToAll(view: GameView, step: number): readonly Card[] {
  const { round, setup, tricks, trick } = view.stateAt(step);
  if (round === 0) return [];
  if (round <= lastOpenRound(view.latest)) return deckFor(setup);
  return [...tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card);
}
