import { type Card, sortCards, type View } from '@papayoo/engine';
import { equivalentCards, isSame, topPasses } from '../choices';
import { rounded, standardError } from '../interval';
import { luckFrom, seedFrom } from '../luck';
import { cardOf, codeOf } from '../masks';
import { positionOf } from '../position';
import { requireHand } from '../quick';
import { race } from '../race';
import { type Choice, type Trials, trialsFor } from '../trials';
import { addRun, type Estimate, expectedOf, gapBetween } from './estimate';
import { FAULTS, type Grade, gradeOf, isFault } from './grade';
import { typicalLine } from './line';
import { type Reason, reasonsFor } from './reason';
import { sample } from './sampling';

/**
 * Reviews are stored under this number. Raise it with any change that alters an appraisal: the search, the styles, the
 * weights, the grades or the reasons. A test holds a sample to catch a change that forgets to.
 */
export const ANALYSER_VERSION = 4;

export interface Alternative {
  readonly cards: readonly Card[];
  /** The points that the seat can expect to take from here to the end of the round. */
  readonly expected: number;
  readonly standardError: number;
  /** Against the best alternative, on the same deals. */
  readonly loss: number;
  readonly lossError: number;
  /** Why it beats the move made. Only where that was a fault, and this is a right answer that saves a fault's worth. */
  readonly reason?: Reason;
}

export interface Appraisal {
  readonly grade: Grade;
  readonly played: Alternative;
  readonly best: Alternative;
  /** Best first: every legal card, or the best écarts found with the one that was passed. */
  readonly alternatives: readonly Alternative[];
  readonly reason: Reason | null;
  /** For a card that was a fault: the better card, and all that follow it on one imagined deal. */
  readonly line: readonly Card[] | null;
}

const PASS_SEARCH = { attempts: 3000, places: 3 };

/** Each group holds moves that the rules cannot tell apart. Its last one is tried for them all. */
function movesToCompare(view: View, seat: number, trials: Trials, played: Choice): Choice[][] {
  const position = positionOf(view);
  if (view.phase !== 'PASSING') return equivalentCards(position).map((group) => group.map((code) => [code]));
  const passes = topPasses(position.hands, seat - 1, view.passCount);
  const found = race(trials, passes, PASS_SEARCH);
  return [played, ...found.filter((pass) => !isSame(pass, played))].map((pass) => [pass]);
}

/** Judges the cards that a seat passed or played, from the view that it had just before. It always answers the same. */
export function appraise(view: View, seat: number, cards: readonly Card[]): Appraisal {
  requireHand(view, seat);
  const luck = luckFrom(seedFrom(view.round, seat, view.tricks.length, view.passCount));
  const trials = trialsFor(view, seat - 1, luck);
  const choice = cards.map(codeOf);
  const estimates = movesToCompare(view, seat, trials, choice).map((group) => {
    return { group, choice: group.at(-1) ?? [], runs: [] };
  });
  const played = estimates.find(({ group }) => group.some((each) => isSame(each, choice)));
  if (!played) throw new RangeError(`Seat ${seat} could not have played ${cards.join(' ')}`);

  const best = sample(estimates, played, (some) => addRun(trials, some));
  const describe = (estimate: Estimate, move: Choice): Alternative => {
    const { gap, error } = gapBetween(estimate, best);
    // A choice that dropped out early is placed by its gap to the best, on the deals that they shared.
    const loss = Math.max(gap, 0);
    return {
      cards: sortCards(move.map(cardOf)),
      expected: rounded(expectedOf(best) + loss, 2),
      standardError: rounded(standardError(estimate.runs), 2),
      loss: rounded(loss, 2),
      lossError: rounded(error, 2),
    };
  };
  const own = describe(played, choice);
  const noChoice = played.group.length === 1 ? 'FORCED' : 'EQUIVALENT';
  const grade = estimates.length === 1 ? noChoice : gradeOf(own.loss, own.lossError);
  const leader = best === played ? own : describe(best, best.choice);
  const others = estimates
    .flatMap((estimate) => estimate.group.map((move) => describe(estimate, move)))
    .filter((each) => each.cards.join() !== leader.cards.join());
  const ranked = [leader, ...others.sort((a, b) => a.loss - b.loss)];
  if (!isFault(grade)) return { grade, played: own, best: leader, alternatives: ranked, reason: null, line: null };

  const betters = ranked.filter(({ loss }) => loss < FAULTS.INACCURACY && own.loss - loss >= FAULTS.INACCURACY);
  const reasons = reasonsFor(view, seat, own, betters);
  const alternatives = ranked.map((each, place) => (reasons[place] ? { ...each, reason: reasons[place] } : each));
  return {
    grade,
    played: own,
    best: alternatives[0] ?? leader,
    alternatives,
    reason: reasons[0] ?? null,
    line: view.phase === 'PASSING' ? null : typicalLine(view, seat - 1, played, best, luck),
  };
}
