import { type Card, deckFor, rankOf, seatAt, suitOf, type View } from '@papayoo/engine';
import { meanOf, standardError } from '../../interval';
import { luckFrom, seedFrom } from '../../luck';
import type { Reason, ReasonCode } from '../reason';
import { imaginedRounds, type LivedTrick } from './imagined-rounds';

export interface Explained {
  readonly view: View;
  readonly seat: number;
  readonly played: readonly Card[];
  readonly better: readonly Card[];
  readonly reason: Reason;
}

type Count = (trick: LivedTrick) => number | boolean;

/** What each reason's sentence says, read again from the sentence. */
interface Statement {
  /** What its two figures count. */
  readonly figure: Count;
  /** What happens more after the move made, and what happens more after the better one. */
  readonly more?: Count;
  readonly less?: Count;
  /** What can be seen on the table. */
  readonly facts?: Record<string, boolean>;
}

function statementOf({ view, seat, played, better, reason: { code, suit, card } }: Explained): Statement {
  const hand = seatAt(view, seat).hand ?? [];
  const seen = [...hand, ...[...view.tricks.flatMap(({ plays }) => plays), ...view.trick].map((play) => play.card)];
  const ofSuit = (cards: readonly Card[]) => cards.filter((each) => suitOf(each) === (card ? suitOf(card) : suit));
  const others = ofSuit(deckFor(view.setup)).filter((each) => !seen.includes(each));
  const [afterPlayed = [], afterBetter = []] = [played, better].map((gone) =>
    ofSuit(hand).filter((each) => !gone.includes(each)),
  );
  const rank = card ? rankOf(card) : NaN;
  const beaten = others.filter((each) => rankOf(each) < rank).length;
  const spentLow = {
    'only the move made gives the card up': afterBetter.some((each) => each === card && played.includes(each)),
    'most of the others beat it': beaten < others.length / 2,
  };
  const later: Count = (trick) => trick.isLater && trick.points;
  const inSuit: Count = (trick) => trick.suit === suit && later(trick);
  const onLead: Count = (trick) => trick.led && later(trick);
  const now: Count = (trick) => !trick.isLater && trick.points;
  const winsNow: Count = (trick) => !trick.isLater && trick.won;
  const discards: Count = (trick) => trick.isLater && trick.suit === suit && trick.threwAway;
  const statements: Record<ReasonCode, Statement> = {
    PAPAYOO_RISK: { figure: (trick) => trick.tookPapayoo },
    COSTLY_TRICK: { figure: now },
    DUCKED_TRICK: { figure: later, less: now },
    KEPT_HIGH_CARD: {
      figure: inSuit,
      facts: {
        'only the move made keeps the card': afterPlayed.some((each) => each === card && better.includes(each)),
        'it beats half of the others': beaten > 0 && beaten >= others.length / 2,
      },
    },
    MISSED_VOID: {
      figure: later,
      less: discards,
      facts: { 'only the better move empties the suit': afterBetter.length === 0 && afterPlayed.length > 0 },
    },
    SPENT_LOW_CARD: {
      figure: inSuit,
      facts: { ...spentLow, 'a higher card is left': afterPlayed.some((each) => rankOf(each) > rank) },
    },
    TOOK_LEAD: { figure: onLead, more: winsNow },
    GAVE_UP_LEAD: { figure: later, less: winsNow },
    SPENT_EXIT: { figure: onLead, facts: spentLow },
    KEPT_SUIT_LONG: {
      figure: later,
      less: discards,
      facts: { 'the better move leaves fewer of the suit': afterBetter.length < afterPlayed.length },
    },
    LATER_TRICKS: { figure: inSuit },
    UNEXPLAINED: { figure: (trick) => trick.points },
  };
  return statements[code];
}

/** A doubt after a few runs may be this check's own sampling error, so it is looked at again with many. */
const RUNS = [6, 96];
/** A figure is an estimate from 12 runs or more. It may miss by four of the errors that this leaves, and by rounding. */
const FIGURE = { runs: 12, errors: 4, points: 1, chance: 0.03 };

/** What is untrue in a reason. Empty if the position and fresh imagined deals bear all of it out. */
export function untruthsIn(explained: Explained): string[] {
  const { view, seat, played, better, reason } = explained;
  const { figure, more, less, facts = {} } = statementOf(explained);
  const luck = luckFrom(seedFrom(view.seq, seat, 2027));
  const runs: LivedTrick[][][][] = [];
  const means = (count: Count, move: number) =>
    runs.map((deals) =>
      meanOf(deals.map((moves) => (moves[move] ?? []).reduce((sum, each) => sum + Number(count(each)), 0))),
    );
  const gap = (count: Count) => meanOf(means(count, 0)) - meanOf(means(count, 1));
  const isNear = (stated: number, found: number[]) => {
    const error = standardError(found) * Math.sqrt(1 + found.length / FIGURE.runs);
    const rounding = reason.code === 'PAPAYOO_RISK' ? FIGURE.chance : FIGURE.points;
    return Math.abs(stated - meanOf(found)) <= FIGURE.errors * error + rounding;
  };

  let untrue: string[] = [];
  for (const count of RUNS) {
    while (runs.length < count) runs.push(imaginedRounds(view, seat, [played, better], luck));
    // A reason that names no cause repeats the review's own prices, and claims nothing more.
    const ofDeals = reason.code !== 'UNEXPLAINED' && {
      'the cost is greater after the move made': reason.played > reason.better && gap(figure) > 0,
      'the figure for the move made': isNear(reason.played, means(figure, 0)),
      'the figure for the better move': isNear(reason.better, means(figure, 1)),
      'it happens more after the move made': !more || gap(more) > 0,
      'it happens more after the better move': !less || gap(less) < 0,
    };
    untrue = Object.entries({ ...facts, ...ofDeals }).flatMap(([claim, holds]) => (holds ? [] : [claim]));
    if (untrue.length === 0) break;
  }
  return untrue;
}
