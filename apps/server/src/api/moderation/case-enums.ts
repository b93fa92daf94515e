import type * as Moderation from '@papayoo/moderation';
import { describeEnum } from '../describe';

export const ComplaintReasonEnum = describeEnum<Moderation.ComplaintReason>(
  'ComplaintReason',
  'What a player complains of.',
  {
    RIGGED_DEAL: 'The deal or the die was rigged.',
    WRONG_PLAY_OR_SCORE: 'That play or score was wrong.',
    NOT_MY_CARD: 'I did not play that card.',
    IN_LEAGUE: 'Those two are in league.',
    ABUSE: 'Someone was abusive.',
    OFFENSIVE_NAME: 'A name is offensive, or passes for another. Made by `report`.',
    OFFENSIVE_IMPORT: 'An imported game should not be shown. Made by `report`.',
  },
);

export const CaseStatusEnum = describeEnum<Moderation.CaseStatus>('CaseStatus', 'Where a case stands.', {
  OPEN: 'A complaint awaits a ruling.',
  APPEALED: 'An appeal awaits a decision. A complaint may be waiting too.',
  CLOSED: 'Nothing is waiting. A new complaint or an appeal opens it again.',
});

export const EntryKindEnum = describeEnum<Moderation.EntryKind>('CaseEntryKind', 'What was said or done in a case.', {
  COMPLAINT: 'A player disputed the game. The accused see its reason and step, and neither its author nor its words.',
  REPLY: 'A party wrote to the staff. No other party sees it.',
  MESSAGE: 'A moderator wrote to some or all of the parties.',
  NOTE: 'An internal note. No party sees it.',
  CLAIM: 'A moderator claimed the case, or renewed the claim. No party sees it.',
  RELEASE: 'A claim was released. No party sees it.',
  RULING: 'A ruling. Its text is the stated reason.',
  APPEAL: 'A party appealed a ruling. No other party sees its words.',
  APPEAL_DECISION: 'An appeal was decided. Its text is the stated reason.',
});

export const MeasureKindEnum = describeEnum<Moderation.Measure['kind']>('MeasureKind', 'What a ruling does.', {
  DISMISS: 'Nothing: the complaints are not upheld. It goes with no other measure.',
  WARN: 'Warns the person at `seat`.',
  VOID: 'A finished game has no winner, and counts in no statistics.',
  ADJUST: 'Adds `points` to the total of `seat` in a finished game. The winners are worked out again.',
  SUSPEND: 'Suspends the account at `seat` for `hours`. Bots take its seats.',
  RESET_NAME: 'Gives the account at `seat` a neutral name, which it keeps for 30 days. A reversal frees the name.',
  TAKE_DOWN:
    'For a report on an import: hides the game and erases its names. For one on notes: removes all that their author has shared on that game. Either is for good.',
});

export const RulingStatusEnum = describeEnum<Moderation.RulingStatus>('RulingStatus', 'What became of a ruling.', {
  STANDING: 'In effect, and not appealed.',
  APPEALED: 'In effect while an appeal awaits a decision.',
  UPHELD: 'In effect, and confirmed on appeal.',
  REVERSED: 'Undone on appeal.',
});

export const AppealOutcomeEnum = describeEnum<Moderation.AppealOutcome>('AppealOutcome', 'How an appeal ends.', {
  UPHELD: 'The ruling stands.',
  REVERSED: 'The ruling and its effects are undone. For a dismissal, this is recorded as REHEARD.',
  REHEARD: 'The ruling and its effects are undone, and its complaints await a new ruling.',
});

export const ClaimFilterEnum = describeEnum<Moderation.ClaimFilter>('ClaimFilter', 'Who holds a case now.', {
  UNCLAIMED: 'Nobody.',
  MINE: 'The caller.',
  OTHERS: 'Someone else.',
});

export const CaseRoleEnum = describeEnum<Moderation.CaseView['viewedAs']>('CaseRole', 'How the caller sees a case.', {
  STAFF: 'In full, as a moderator or an admin who does not sit in the game.',
  PARTY: 'Only what they wrote and what is addressed to them, whatever their role.',
});
