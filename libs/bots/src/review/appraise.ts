import { type Card, sortCards, type View } from '@papayoo/engine';
import { equivalentCards, isSame, topPasses } from '../choices';
import { meanOf, rounded, standardError } from '../interval';
import { luckFrom, seedFrom } from '../luck';
import { cardOf, codeOf } from '../masks';
import { positionOf } from '../position';
import { requireHand } from '../quick';
import { race } from '../race';
import { type Choice, type Trials, trialsFor } from '../trials';
import { addRun, type Estimate, expectedOf, gapsBetween } from './estimate';
import { type Reason, reasonFor } from './reason';

/**
 * Reviews are stored under this number. Raise it with any change that alters an appraisal: the search, the styles, the
 * weights or the grades. A test holds a sample to catch a change that forgets to.
 */
export const ANALYSER_VERSION = 1;

/** The least loss, in expected points, for each fault. */
export const FAULTS = { BLUNDER: 20, MISTAKE: 8, INACCURACY: 3 } as const;
export type Fault = keyof typeof FAULTS;
export type Grade = Fault | 'BEST' | 'GOOD' | 'FORCED' | 'EQUIVALENT' | 'NOT_GRADED';
export const isFault = (grade: Grade): grade is Fault => grade in FAULTS;

export interface Alternative {
  readonly cards: readonly Card[];
  /** The points that the seat can expect to take from here to the end of the round. */
  readonly expected: number;
  readonly standardError: number;
  /** Against the best alternative, on the same deals. */
  readonly loss: number;
  readonly lossError: number;
}

export interface Appraisal {
  readonly grade: Grade;
  readonly played: Alternative;
  readonly best: Alternative;
  /** Best first: every legal card, or the best écarts found with the one that was passed. */
  readonly alternatives: readonly Alternative[];
  readonly reason: Reason | null;
}

/** Three, not two: the best of many noisy estimates flatters itself. */
const CLEAR_ERRORS = 3;
const RUNS = { first: 8, most: 20 };
const PASS_SEARCH = { attempts: 8000, places: 4 };

/** Each group holds moves that the rules cannot tell apart. Its last one is tried for them all. */
function movesToCompare(view: View, seat: number, trials: Trials, played: Choice): Choice[][] {
  const position = positionOf(view);
  if (view.phase !== 'PASSING') return equivalentCards(position).map((group) => group.map((code) => [code]));
  const passes = topPasses(position.hands, seat - 1, view.passCount);
  const found = race(trials, passes, PASS_SEARCH);
  return [played, ...found.filter((pass) => !isSame(pass, played))].map((pass) => [pass]);
}

function gradeOf(loss: number, lossError: number): Grade {
  if (loss === 0) return 'BEST';
  if (loss <= CLEAR_ERRORS * lossError) return 'GOOD';
  return (['BLUNDER', 'MISTAKE', 'INACCURACY'] as const).find((fault) => loss >= FAULTS[fault]) ?? 'GOOD';
}

/** Judges the cards that a seat passed or played, from the view that it had just before. It always answers the same. */
export function appraise(view: View, seat: number, cards: readonly Card[]): Appraisal {
  requireHand(view, seat);
  const trials = trialsFor(view, seat - 1, luckFrom(seedFrom(view.round, seat, view.tricks.length, view.passCount)));
  const choice = cards.map(codeOf);
  const estimates = movesToCompare(view, seat, trials, choice).map((group) => {
    return { group, choice: group.at(-1) ?? [], runs: [], trickPoints: 0, papayooChance: 0 };
  });
  const played = estimates.find(({ group }) => group.some((each) => isSame(each, choice)));
  if (!played) throw new RangeError(`Seat ${seat} could not have played ${cards.join(' ')}`);

  let best = played;
  for (let runs = 1; runs <= RUNS.most; runs++) {
    addRun(view, seat - 1, trials, estimates);
    if (runs < RUNS.first) continue;
    best = estimates.reduce((least, each) => (expectedOf(each) < expectedOf(least) ? each : least), played);
    const gaps = gapsBetween(played, best);
    const [loss, error] = [meanOf(gaps), standardError(gaps)];
    // More runs go only to a move that may be a fault, and is not yet one beyond doubt.
    if (loss + error < FAULTS.INACCURACY || loss === 0 || loss > 2 * CLEAR_ERRORS * error) break;
  }

  const describe = (estimate: Estimate, move: Choice): Alternative => ({
    cards: sortCards(move.map(cardOf)),
    expected: rounded(expectedOf(estimate), 2),
    standardError: rounded(standardError(estimate.runs), 2),
    loss: rounded(meanOf(gapsBetween(estimate, best)), 2),
    lossError: rounded(standardError(gapsBetween(estimate, best)), 2),
  });
  const own = describe(played, choice);
  const noChoice = played.group.length === 1 ? 'FORCED' : 'EQUIVALENT';
  const grade = estimates.length === 1 ? noChoice : gradeOf(own.loss, own.lossError);
  const leader = best === played ? own : describe(best, best.choice);
  const others = estimates
    .flatMap((estimate) => estimate.group.map((move) => describe(estimate, move)))
    .filter((each) => each.cards.join() !== leader.cards.join());
  return {
    grade,
    played: own,
    best: leader,
    alternatives: [leader, ...others.sort((a, b) => a.loss - b.loss)],
    reason: isFault(grade) ? reasonFor(view, seat, { ...played, choice }, best) : null,
  };
}
