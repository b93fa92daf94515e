import type * as Moderation from '@papayoo/moderation';
import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import type { Context } from '../context';
import { Always, Maybe } from '../describe';
import { DateTimeScalar } from '../scalars';
import { AppealOutcomeEnum, ComplaintReasonEnum, EntryKindEnum, MeasureKindEnum, RulingStatusEnum } from './case-enums';
import { playerOrNull } from './staff-log';

@ObjectType('Complaint', { description: 'What a player disputes.' })
class ComplaintType implements Moderation.ComplaintView {
  @Always(() => ComplaintReasonEnum, 'What they claim.') reason!: Moderation.ComplaintReason;
  @Always(() => Int, "The seq of the game's event that they point to.") step!: number;
  @Always(() => [Int], 'The seats accused. One who is accused sees only their own.') accusedSeats!: number[];
  @Always(() => Boolean, 'Whether it awaits a ruling.') pending!: boolean;
}

@ObjectType('Measure', { description: 'One thing that a ruling does.' })
class MeasureType {
  @Always(() => MeasureKindEnum, 'What it does.') kind!: Moderation.Measure['kind'];
  @Maybe(() => Int, 'For WARN, ADJUST and SUSPEND.') seat!: number | null;
  @Maybe(() => Int, 'For ADJUST: added to the total, so a negative number is in their favour.') points!: number | null;
  @Maybe(() => DateTimeScalar, 'For SUSPEND: its end.') until!: Date | null;

  @Maybe(() => PlayerType, 'Who sits at `seat`.')
  player(@Root() { playerId }: Moderation.MeasureView, @Ctx() context: Context) {
    return playerOrNull(context, playerId);
  }
}

@ObjectType('Ruling', { description: 'A ruling as it stands now. Its author and reason are those of its entry.' })
class RulingType {
  @Always(() => Int, 'The seq of its entry in the case, which names it.') seq!: number;
  @Always(() => [MeasureType], 'What it does.') measures!: Moderation.MeasureView[];
  @Always(() => RulingStatusEnum, 'What became of it.') status!: Moderation.RulingStatus;
  @Always(() => Boolean, 'Whether the caller may appeal it. Each party may, once.') mayAppeal!: boolean;
  @Always(() => Boolean, 'Whether the caller holds the claim and may decide its appeal.') mayDecide!: boolean;
  @Always(() => Boolean, "It is the caller's own, under appeal, and there is nobody else to hear that.")
  wouldReconsider!: boolean;
}

@ObjectType('CaseEntry', { description: 'One thing said or done in a case. Entries are never changed or removed.' })
export class CaseEntryType {
  @Always(() => ID, 'The id of the game, and so of the case.') gameId!: string;
  @Always(() => Int, 'Its place in the case. A party sees gaps.') seq!: number;
  @Always(() => EntryKindEnum, 'What it is.') kind!: Moderation.EntryKind;
  @Always(() => DateTimeScalar, "The server's time.") at!: Date;
  @Maybe(() => ComplaintType, 'For a COMPLAINT.') complaint!: Moderation.ComplaintView | null;
  @Maybe(() => Int, "For a NOTE that names one: the seq of the game's event.") step!: number | null;
  @Maybe(() => [Int], 'For a MESSAGE: the seats written to. A party sees only their own.') toSeats!: number[] | null;
  @Maybe(() => RulingType, 'For a RULING, and for an APPEAL or APPEAL_DECISION the ruling concerned.')
  ruling!: Moderation.RulingView | null;
  @Maybe(() => AppealOutcomeEnum, 'For an APPEAL_DECISION.') outcome!: Moderation.AppealOutcome | null;
  @Always(() => Boolean, "True for an APPEAL_DECISION by the ruling's own author, there being nobody else.")
  reconsidered!: boolean;

  @Maybe(() => PlayerType, 'Null when a complaint is shown to someone that it accuses.')
  author(@Root() { authorId }: Moderation.EntryView, @Ctx() context: Context) {
    return playerOrNull(context, authorId);
  }

  @Maybe(
    () => String,
    'Plain text. Null for a claim or a release, when the author is hidden, and once they are erased.',
  )
  text(@Root() entry: Moderation.EntryView, @Ctx() { services }: Context): Promise<string | null> {
    return services.moderation.wordsOf(entry);
  }
}
