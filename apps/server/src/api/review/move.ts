import { type Alternative, FAULTS, type Grade, type Reason, type ReasonCode } from '@papayoo/bots';
import { reasonText, type ReviewedMove } from '@papayoo/bots';
import type { Actor, Card, Suit } from '@papayoo/engine';
import { Float, Int, ObjectType } from 'type-graphql';
import { Always, describeEnum, Maybe } from '../describe';
import { ActorEnum, SuitEnum } from '../enums';
import { CardScalar } from '../scalars';

const fault = (points: number) =>
  `It lost at least ${points} expected points, and the loss is clear of sampling error.`;

const GradeEnum = describeEnum<Grade>('MoveGrade', 'What the analyser makes of a move.', {
  BEST: 'No alternative did better.',
  GOOD: `Another did better, but by less than ${FAULTS.INACCURACY} expected points.`,
  UNCLEAR: 'Another seems to do better by more than that, but within sampling error. It is held against nobody.',
  INACCURACY: fault(FAULTS.INACCURACY),
  MISTAKE: fault(FAULTS.MISTAKE),
  BLUNDER: fault(FAULTS.BLUNDER),
  FORCED: 'It was the only legal card.',
  EQUIVALENT: 'All the legal cards came to the same thing.',
  NOT_GRADED: 'The clock or a stand-in made it, so it is held against nobody.',
});

const LATER = 'The figures are the points taken in later tricks.';
const IN_SUIT = 'The figures are the points taken in later tricks of that suit.';
const ON_LEAD = 'The figures are the points taken in later tricks that the seat leads.';

export const ReasonCodeEnum = describeEnum<ReasonCode>('ReviewReasonCode', 'Why another move was better.', {
  PAPAYOO_RISK: 'It made taking the Papayoo likelier. The figures are that chance, from 0 to 1.',
  COSTLY_TRICK: 'It took points with this very trick. The figures are those points.',
  DUCKED_TRICK: 'The better move pays for this trick to save more. The figures are the points taken in later tricks.',
  KEPT_HIGH_CARD: `It kept \`card\`, which beats at least half of the others' cards of \`suit\`. ${IN_SUIT}`,
  MISSED_VOID: `The better move empties \`suit\`, and more cards are then thrown away on it. ${LATER}`,
  SPENT_LOW_CARD: `It gave up the low \`card\`, and kept a higher one of \`suit\`. ${IN_SUIT}`,
  TOOK_LEAD: `It takes this trick, and so the lead, more often. ${ON_LEAD}`,
  GAVE_UP_LEAD: `It takes this trick, and so the lead, less often. ${LATER}`,
  SPENT_EXIT: `It gave up the low \`card\`, with which the lead could have been lost later. ${ON_LEAD}`,
  KEPT_SUIT_LONG: `The better move shortens \`suit\`, and more cards are then thrown away on it. ${LATER}`,
  LATER_TRICKS: `It costs later, when \`suit\` is led. ${IN_SUIT}`,
  UNEXPLAINED: 'No single cause was found. The figures are the points taken in the rest of the round.',
});

@ObjectType('ReviewReason', { description: 'Why another move was better: in English, and as facts to word otherwise.' })
class ReasonType implements Reason {
  @Always(() => ReasonCodeEnum, 'Says what the two figures measure. For one that you do not know, show `text`.')
  code!: ReasonCode;
  @Always(() => Float, 'The figure for the move that was made.') played!: number;
  @Always(() => Float, 'The figure for the better move.') better!: number;
  @Always(() => Float, 'What the gap between the two figures comes to, in points.') points!: number;
  @Always(() => Float, 'The rest of the loss: with `points`, it adds up to it. It may be negative.') elsewhere!: number;
  @Maybe(() => SuitEnum, 'For the codes that name one.') suit!: Suit | null;
  @Maybe(() => CardScalar, 'For the codes that name one.') card!: Card | null;
  @Always(() => String, 'One line of English.') text!: string;
}

@ObjectType('Alternative', { description: 'A move that a seat could have made, tried on deals that fit what it knew.' })
class AlternativeType implements Omit<Alternative, 'reason'> {
  @Always(() => [CardScalar], 'One card, or an écart.') cards!: readonly Card[];
  @Always(() => Float, 'The points that the seat could expect to take in the rest of the round.') expected!: number;
  @Always(() => Float, 'The standard error of `expected`.') standardError!: number;
  @Always(() => Float, 'How many more points than the best alternative.') loss!: number;
  @Always(() => Float, 'The standard error of `loss`, measured on the same deals.') lossError!: number;
  @Maybe(() => ReasonType, 'Why it beats a fault: for those that are no fault, and save at least as much as one costs.')
  reason!: ReasonType | null;
}

@ObjectType('MoveReview', { description: 'An écart or a card, judged only on what its seat could know at the time.' })
export class MoveReviewType {
  @Always(() => Int, 'Of its CardsPassed or CardPlayed.') seq!: number;
  @Always(() => Int, 'From 1.') round!: number;
  @Maybe(() => Int, 'From 1. Null for an écart.') trick!: number | null;
  @Always(() => Int, 'The seat that it was made for.') seat!: number;
  @Always(() => ActorEnum, 'Who made it.') actor!: Actor;
  @Always(() => GradeEnum, 'Only an inaccuracy, a mistake or a blunder counts against a player.') grade!: Grade;
  @Always(() => AlternativeType, 'The move that was made.') played!: AlternativeType;
  @Always(() => AlternativeType, 'The one with the fewest expected points.') best!: AlternativeType;
  @Always(() => [AlternativeType], 'Best first: every legal card, or the best écarts found and the one passed.')
  alternatives!: readonly AlternativeType[];
  @Maybe(() => ReasonType, 'Only for an inaccuracy, a mistake or a blunder.') reason!: ReasonType | null;
  @Maybe(() => [CardScalar], 'For a card with a reason: the better card, then every later one, on one imagined deal.')
  line!: readonly Card[] | null;
}

export function moveNode(move: ReviewedMove): MoveReviewType {
  const worded = (reason: Reason | null | undefined, better: Alternative) =>
    reason ? { ...reason, text: reasonText(reason, move.played.cards, better.cards) } : null;
  const node = (each: Alternative) => ({ ...each, reason: move.reason && worded(each.reason, each) });
  return {
    ...move,
    played: node(move.played),
    best: node(move.best),
    alternatives: move.alternatives.map(node),
    reason: worded(move.reason, move.best),
  };
}
