import { type Card, PAPAYOO_POINTS, type Suit, type View } from '@papayoo/engine';
import { meanOf, rounded, standardError } from '../interval';
import { luckFrom, seedFrom } from '../luck';
import { codeOf } from '../masks';
import { trialsFor } from '../trials';
import { type Claim, type ClaimCode, claimsFor, COSTLY_SUITS, type Measure } from './claims';
import { CLEAR_ERRORS } from './grade';
import { caution } from './sampling';
import { type Tally, tallyRun } from './tally';

export type ReasonCode = ClaimCode | 'UNEXPLAINED';

/** Why another move was better: a code and its facts, so that a client can word it in any language. */
export interface Reason {
  readonly code: ReasonCode;
  /** A figure for the move made and the same for the better one: a chance for PAPAYOO_RISK, and otherwise points. */
  readonly played: number;
  readonly better: number;
  /** What the gap between those figures comes to in points, and the rest of the loss, which may be negative. */
  readonly points: number;
  readonly elsewhere: number;
  readonly suit: Suit | null;
  readonly card: Card | null;
}

interface Priced {
  readonly cards: readonly Card[];
  readonly expected: number;
}

const RUNS = { atATime: 12, most: 48 };

const worthOf = (code: ReasonCode): number => (code === 'PAPAYOO_RISK' ? PAPAYOO_POINTS : 1);

/** The first claim that is clear of sampling error and accounts for half of the loss, or failing that for a third. */
function borneOut(claims: readonly Claim[], played: readonly Tally[], better: readonly Tally[], loss: number) {
  const isGreater = (measure: Measure, least: number) => {
    const gaps = better.map((tally, run) => measure(played[run] ?? tally) - measure(tally));
    return meanOf(gaps) >= Math.max(least, CLEAR_ERRORS * caution(gaps.length) * standardError(gaps));
  };
  const costing = (points: number, among: readonly Claim[]) =>
    among.find(({ code, figure, also }) => isGreater(figure, points / worthOf(code)) && (!also || isGreater(...also)));
  const first = (among: readonly Claim[]) => costing(loss / 2, among) ?? costing(loss / 3, among);
  return first(claims) ?? first(COSTLY_SUITS);
}

function reasonOf(code: ReasonCode, figures: readonly [number, number], loss: number, about?: Claim): Reason {
  const [played = 0, better = 0] = figures.map((figure) => rounded(figure, code === 'PAPAYOO_RISK' ? 2 : 1));
  const points = rounded((played - better) * worthOf(code), 1);
  const elsewhere = rounded(loss - points, 1);
  return { code, played, better, points, elsewhere, suit: about?.suit ?? null, card: about?.card ?? null };
}

/**
 * Why each of `betters` beats the move that was made. The deals are not those that graded the move, so a cause must show
 * itself afresh. More are imagined while the first of `betters` has none.
 */
export function reasonsFor(view: View, seat: number, played: Priced, betters: readonly Priced[]): Reason[] {
  const trials = trialsFor(view, seat - 1, luckFrom(seedFrom(view.seq, seat)));
  const choices = [played, ...betters].map(({ cards }) => cards.map(codeOf));
  const runs: Tally[][] = [];
  for (;;) {
    for (let run = 0; run < RUNS.atATime; run++) runs.push(tallyRun(view, seat - 1, trials, choices));
    const talliesOf = (choice: number) => runs.flatMap((tallies) => tallies[choice] ?? []);
    const reasons = betters.map((better, index) => {
      const [own, other] = [talliesOf(0), talliesOf(index + 1)];
      const loss = played.expected - better.expected;
      const claim = borneOut(claimsFor(view, seat, played.cards, better.cards), own, other, loss);
      if (!claim) return reasonOf('UNEXPLAINED', [played.expected, better.expected], loss);
      return reasonOf(claim.code, [meanOf(own.map(claim.figure)), meanOf(other.map(claim.figure))], loss, claim);
    });
    if (reasons[0]?.code !== 'UNEXPLAINED' || runs.length >= RUNS.most) return reasons;
  }
}
