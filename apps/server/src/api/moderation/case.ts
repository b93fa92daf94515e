import type { Visibility } from '@papayoo/engine';
import type { Status, Summary } from '@papayoo/games';
import type * as Moderation from '@papayoo/moderation';
import { CASE_GREW, type CaseView } from '@papayoo/moderation';
import { TABLE_CHANGED } from '@papayoo/table-life';
import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { PlayerType } from '../accounts/types';
import { DependsOn, DependsOnAny } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, Maybe } from '../describe';
import { VisibilityEnum } from '../enums';
import { StatusEnum } from '../games/game';
import { PageInfoType } from '../games/listing';
import { DateTimeScalar } from '../scalars';
import { CaseEntryType } from './case-entry';
import { CaseRoleEnum, CaseStatusEnum, ComplaintReasonEnum } from './case-enums';

@ObjectType('CaseSeat', { description: 'An occupied seat of a disputed game.' })
class CaseSeatType extends WithPlayer {
  @Always(() => Int, 'From 1.') seat!: number;
}

@ObjectType('CaseClaim', { description: "One moderator's hold on a case. Claiming again renews it." })
class CaseClaimType {
  @Always(() => PlayerType, 'Who holds it.')
  moderator(@Root() { staffId }: Moderation.Claim, @Ctx() { services }: Context) {
    return services.accounts.player(staffId);
  }

  @Always(() => DateTimeScalar, 'When it lapses.', { name: 'until' })
  end(@Root() { until }: Moderation.Claim): Date {
    return new Date(until);
  }
}

@ObjectType('CaseGame', { description: 'What is known of a disputed game without a look at it.' })
class CaseGameType {
  @Always(() => StatusEnum, 'Only a FINISHED game can be voided or adjusted.') status!: Status;
  @Always(() => VisibilityEnum, 'A moderator needs the claim to see a PRIVATE game.') visibility!: Visibility;
  @Always(() => Boolean, 'Whether it is demo data.') demo!: boolean;
  @Always(() => DateTimeScalar, 'When it was made.') createdAt!: Date;
  @Maybe(() => DateTimeScalar, 'Null until it has ended.') endedAt!: Date | null;
}

const complaintsOf = ({ entries }: CaseView) => entries.flatMap(({ complaint }) => complaint ?? []);

@ObjectType('Case', { description: 'Every complaint about one game and what came of it, as the caller may see that.' })
@DependsOn(CASE_GREW, TABLE_CHANGED)
export class CaseType {
  @Always(() => ID, "The game's id. A report's case has an id of its own, which serves wherever `gameId` names a case.")
  id!: string;
  @Always(() => CaseStatusEnum, 'Where it stands.') status!: Moderation.CaseStatus;
  @Always(() => CaseRoleEnum, 'How the caller sees it.') viewedAs!: CaseView['viewedAs'];
  @Maybe(() => Int, "The caller's seat in the game. Null for the staff.") mySeat!: number | null;
  @Always(
    () => [CaseSeatType],
    'Who sits in the game. For a report: who is reported, and then each reporter that the caller may know of.',
  )
  seats!: Moderation.CaseSeat[];
  @Always(() => [CaseEntryType], 'Oldest first.', { complexity: 1000 }) entries!: Moderation.EntryView[];
  @Maybe(() => CaseClaimType, 'Null if nobody holds it now, and for a party.') claim!: Moderation.Claim | null;
  @Always(() => Int, 'The last entry that is a notice to the caller, or 0.') lastNoticeSeq!: number;
  @Always(() => Boolean, 'Whether the caller is a party and the case is not closed.') mayReply!: boolean;
  @Always(() => Boolean, 'Whether the caller may claim it now, or renew their claim.') mayClaim!: boolean;
  @Always(() => Boolean, "Whether the caller may release the claim: their own, or anyone's for an admin.")
  mayRelease!: boolean;
  @Always(() => Boolean, 'If so, the caller may audit the game and write to the parties.') holdsClaim!: boolean;
  @Always(() => Boolean, 'Whether the caller holds the claim and a complaint awaits a ruling.') mayRule!: boolean;

  @Always(() => Int, 'The seq of the last entry shown. Send it as `expectedSeq` with a decision.')
  lastSeq(@Root() { entries }: CaseView): number {
    return entries.at(-1)?.seq ?? 0;
  }

  @Always(() => DateTimeScalar, 'The time of the first entry shown.')
  openedAt(@Root() { entries }: CaseView): Date | undefined {
    return entries[0]?.at;
  }

  @Always(() => DateTimeScalar, 'The time of the last entry shown.')
  updatedAt(@Root() { entries }: CaseView): Date | undefined {
    return entries.at(-1)?.at;
  }

  @Always(() => Int, 'How many complaints are shown.')
  complaintCount(@Root() view: CaseView): number {
    return complaintsOf(view).length;
  }

  @Always(() => [ComplaintReasonEnum], 'The reasons of the complaints shown, once each.')
  reasons(@Root() view: CaseView): Moderation.ComplaintReason[] {
    return [...new Set(complaintsOf(view).map(({ reason }) => reason))];
  }

  @Maybe(() => Int, 'Where to open the replay: the step of the oldest complaint still waiting, or else of the last.')
  step(@Root() view: CaseView): number | null {
    const complaints = complaintsOf(view);
    return (complaints.find(({ pending }) => pending) ?? complaints.at(-1))?.step ?? null;
  }

  @Maybe(() => CaseGameType, "Null for a report, or if the game's read model is lost.")
  table(@Root() { id }: CaseView, @Ctx() { services }: Context): Promise<Summary | null> {
    return services.moderation.summaryOf(id);
  }
}

@ObjectType('CasePage', { description: 'Some cases of a list.' })
@DependsOnAny(CASE_GREW)
export class CasePageType {
  @Always(() => [CaseType], 'In the order of the list.') nodes!: CaseView[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}
