import { draw, fraction, type Luck } from './luck';
import type { Policy } from './policy';
import { learnedPolicy } from './learned-policy';
import { normal } from './heuristics';
import { greedy, random } from './yardsticks';

/** One way that an opponent might play. The search is never told which: it weighs them all against what it has seen. */
export interface Style {
  /** How likely before any card is seen. */
  readonly prior: number;
  /** What such a player usually does. Null when they have no habit. */
  readonly habit: Policy | null;
  /** How often a card of theirs is something other than the habit's. */
  readonly slip: number;
  /** How many times likelier an écart becomes for each card that it shares with the habit's. */
  readonly passOdds: number;
  /** How they are made to play when a round is played out. */
  readonly policy: Policy;
}

const person: Policy = {
  pass: (dealt, seat, count, passed, luck) =>
    (draw(luck, 5) === 0 ? greedy : normal).pass(dealt, seat, count, passed, luck),
  play: (position, luck) => (draw(luck, 12) === 0 ? random : normal).play(position, luck),
};

export const STRICT: Style = { prior: 0.27, habit: normal, slip: 0.02, passOdds: 200, policy: normal };
/** Halfway between the strict `NORMAL` and the loose one, which a guess could hardly cross in one step. */
export const FIRST_IMPRESSION: Style = { prior: 0.18, habit: normal, slip: 0.15, passOdds: 20, policy: normal };

/** No style rules a move out, so one surprising card never leaves the search without a deal to believe in. */
export const STYLES: readonly Style[] = [
  STRICT,
  FIRST_IMPRESSION,
  { prior: 0.2, habit: normal, slip: 0.45, passOdds: 5, policy: person },
  { prior: 0.15, habit: learnedPolicy, slip: 0.35, passOdds: 8, policy: learnedPolicy },
  { prior: 0.12, habit: greedy, slip: 0.12, passOdds: 20, policy: greedy },
  { prior: 0.08, habit: null, slip: 1, passOdds: 1, policy: random },
];

export function drawStyle(luck: Luck): Style {
  let left = fraction(luck);
  for (const style of STYLES) if ((left -= style.prior) < 0) return style;
  return FIRST_IMPRESSION;
}
