import { sortCards, type View } from '@papayoo/engine';
import { type Aim, aimOf } from './aim';
import { equivalentCards, topPasses } from './choices';
import { luckFrom } from './luck';
import { cardOf, type Code } from './masks';
import { passScore } from './pass-tables';
import type { Move } from './policy';
import { type Position, positionOf } from './position';
import { requireHand } from './quick';
import { race } from './race';
import { bestCard } from './learned-policy';
import { type Choice, trialsFor } from './trials';

/** The most rounds played out for one move. Counting these, and never time, makes a seed repeat on any machine. */
const ATTEMPTS = { card: 3800, pass: 6000 };
const DEAL_COST = { card: 9, pass: 0 };
/** With fewer cards than this left in play, little is in doubt, and the search shrinks in proportion. */
const OPEN_ROUND = 36;
/** For how many imagined deals the tables' opinion of a move counts. */
const TRUST = { card: 18, pass: 60 };
const SWAPS_PER_DEAL = 96;
const PASSES_TRIED = 16;
/** The tables score in tenths of a point. They learn little about how bad a bad move is, so a gap is capped. */
const WIDEST_GAP = 80;

interface Option {
  readonly choice: Choice;
  readonly score: number;
}

const passOptions = ({ hands }: Position, seat: number, count: number): Option[] =>
  topPasses(hands, seat, count)
    .map((choice) => ({ choice, score: passScore(hands, seat, choice) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, PASSES_TRIED);

function cardOptions(position: Position): Option[] {
  const scores = new Map<Code, number>();
  bestCard(position, (code, score) => scores.set(code, score));
  return equivalentCards(position).map((group) => ({
    choice: group.slice(-1),
    score: Math.max(...group.map((code) => scores.get(code) ?? -Infinity)),
  }));
}

/** The move of a seat that the game is waiting for, by search. `effort` below 1 searches that much less. */
export function expertMove(view: View, seat: number, seed: number, effort = 1, aim?: Aim): Move {
  requireHand(view, seat);
  const position = positionOf(view);
  const kind = view.phase === 'PASSING' ? 'pass' : 'card';
  const options = kind === 'pass' ? passOptions(position, seat - 1, view.passCount) : cardOptions(position);
  const most = Math.max(...options.map(({ score }) => score));
  const [best = []] = race(
    trialsFor(view, seat - 1, luckFrom(seed), { aim: aim ?? aimOf(view, seat - 1), swaps: SWAPS_PER_DEAL }),
    options.map(({ choice }) => choice),
    {
      attempts: ATTEMPTS[kind] * effort * Math.min(1, (position.tricksLeft * position.seatCount) / OPEN_ROUND),
      dealCost: DEAL_COST[kind],
      handicaps: options.map(({ score }) => (TRUST[kind] * Math.min(WIDEST_GAP, most - score)) / 10),
    },
  );
  const cards = sortCards(best.map(cardOf));
  const [card] = cards;
  return kind === 'card' && card ? { play: card } : { pass: cards };
}
