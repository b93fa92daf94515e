import type { Answer, AnswerCode, ComplaintReason, Verdict } from '@papayoo/moderation';
import { Int, ObjectType } from 'type-graphql';
import { Always, describeEnum, Maybe } from '../describe';
import { FindingEnum } from './audit-patterns';
import { ComplaintReasonEnum } from './case-enums';

const AnswerCodeEnum = describeEnum<AnswerCode>('AnswerCode', 'What the evidence says of a complaint.', {
  LOG_DAMAGED: 'The log fails some other check, so it cannot be relied on.',
  NOTHING_TO_CHECK: 'No deal or move of the kind complained of was made.',
  DEALS_FAIR: "Every deal and roll derives from the committed secret and a player's entropy.",
  DEALS_ALTERED: 'A deal or a roll is not the one that the committed secret gives.',
  DEALS_UNPROVED: "No player's entropy went into the deals, so nothing shows that the server did not choose them.",
  RULES_KEPT: 'Every move keeps the rules, and every score follows from the moves.',
  RULES_BROKEN: 'A stored move or score breaks the rules.',
  LISTS_WRONG: 'The log is sound, but the read models differ from it.',
  SENT_BY_PLAYER: "The moves complained of came from the complainant's account.",
  PLAYED_BY_CLOCK: 'The clock made one of them.',
  PLAYED_BY_BOT: 'A bot made one of them.',
  NO_FAVOURS: 'Neither this game nor their others shows favours between the pair.',
  FAVOURS: 'This game, or their games together, show favours.',
  FAVOURS_UNCLEAR: 'Their play could be honest or not.',
  NO_PAIR: 'The complaint does not point to exactly two other people. Ask for `league` with the seats in question.',
  NO_CHAT: 'No message from those complained of is kept.',
  CHAT_TO_READ: 'They wrote at the table, and only a person can judge the words.',
});

@ObjectType('ComplaintAnswer', { description: 'One plain answer to one complaint. It informs, and never punishes.' })
export class AnswerType implements Answer {
  @Always(() => Int, "The complaint's seq in the case.") complaint!: number;
  @Always(() => ComplaintReasonEnum, 'What it complains of.') reason!: ComplaintReason;
  @Always(() => FindingEnum, 'Whether what it complains of was found.') finding!: Verdict;
  @Always(() => AnswerCodeEnum, 'What exactly was found.') code!: AnswerCode;
  @Maybe(() => Int, "The seq of the game's event that shows it, if one does.") step?: number | null;
  @Maybe(() => [Int], 'For IN_LEAGUE: the two seats whose play was weighed.') pair?: readonly number[];
}
