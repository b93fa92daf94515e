import type { CaseView, ReportEvidence, Subject } from '@papayoo/moderation';
import { CHAT_GREW, type ChatMessage } from '@papayoo/table-life';
import { Ctx, FieldResolver, ID, InputType, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { DependsOn } from '../answers/dependencies';
import { COMMAND_ID, GameId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, describeEnum, Given, Maybe } from '../describe';
import { DateTimeScalar } from '../scalars';
import { ChatMessageType } from '../tables/chat';
import { CaseType } from './case';
import { WORDS } from './case-inputs';

const ReportKindEnum = describeEnum<Subject['kind']>('ReportKind', 'What a report is about.', {
  NAME: 'The name or handle of `playerId`.',
  CHAT: 'What `playerId` said at the table `gameId`, where the caller sits or once sat. It need not have started. With `room`, what they said there.',
  NOTE: 'The notes that `playerId` has shared on the game `gameId`, which the caller can see.',
  IMPORT: 'The imported game `gameId`, which the caller can see.',
});

@InputType('ReportInput', { description: 'A complaint that is not about how a game was played.' })
class ReportInput {
  @Always(() => ReportKindEnum, 'What it is about.') kind!: Subject['kind'];
  @Maybe(() => ID, 'For NAME, CHAT and NOTE.') playerId?: string | null;
  @Maybe(() => ID, 'For CHAT, NOTE and IMPORT.') gameId?: string | null;
  @Maybe(() => ID, "For CHAT that is not the table's own: a room that the caller is in.") room?: string | null;
  @Maybe(() => String, 'For a private game in which the caller has no seat.') inviteCode?: string | null;
  @Always(() => String, `Shown to the staff, and to no other player. ${WORDS}`) text!: string;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

@ObjectType('ReportSubject', { description: 'What was reported. Its player is the one who answers for it.' })
class SubjectType extends WithPlayer {
  @Always(() => ReportKindEnum, 'What it is.') kind!: Subject['kind'];
  @Maybe(() => ID, 'The game, or the import.') gameId!: string | null;
}

@ObjectType('ReportedNote', { description: 'A shared note, as it was when it was reported.' })
class ReportedNoteType {
  @Always(() => Int, 'The seq of the event that it is about.') step!: number;
  @Always(() => String, 'Plain text.') text!: string;
}

@ObjectType('ReportEvidence', { description: 'What a moderator needs to rule on a report.' })
@DependsOn(CHAT_GREW)
class ReportEvidenceType {
  @Always(() => [String], 'A name as it was at each report, or the names in an import.') names!: string[];
  @Always(() => [ChatMessageType], "For a report on chat: all of each of the game's chats in which its player spoke.")
  chat!: ChatMessage[];
  @Always(() => [ReportedNoteType], 'For a report on notes, by step. They stay if their author removes them.')
  notes!: ReportedNoteType[];
}

@Resolver(() => CaseType)
export class ReportResolver {
  @Mutation(() => CaseType, {
    complexity: 1000,
    description: 'Opens or joins the case on that name, chat, author of notes or import.',
  })
  report(
    @Ctx() context: Context,
    @Given('input', () => ReportInput, 'The report.') input: ReportInput,
  ): Promise<CaseView> {
    return context.services.moderation.reports.file(activePlayer(context), input);
  }

  @Mutation(() => Boolean, {
    description:
      'For its importer, a moderator or an admin. Hides an imported game and erases its names, for good. Always true.',
  })
  async takeDownImport(@Ctx() context: Context, @GameId() gameId: string): Promise<boolean> {
    await context.services.moderation.reports.takeDown(activePlayer(context), gameId);
    return true;
  }

  @Query(() => DateTimeScalar, {
    nullable: true,
    description: 'When staff last took down a game that the caller imported. Null if they never have.',
  })
  myLastTakeDown(@Ctx() context: Context): Promise<Date | null> {
    return context.services.moderation.reports.lastTakeDown(signedIn(context));
  }

  @FieldResolver(() => SubjectType, {
    nullable: true,
    description: 'Null for a dispute, which is about a game as played.',
  })
  subject(@Root() view: CaseView): Subject | null {
    return view.subject;
  }

  @FieldResolver(() => ReportEvidenceType, {
    nullable: true,
    complexity: 2000,
    description: 'For whoever holds the claim on a report. A look at chat is written to the staff log first.',
  })
  reportEvidence(@Root() view: CaseView, @Ctx() context: Context): Promise<ReportEvidence | null> {
    return context.services.moderation.reports.evidenceFor(signedIn(context), view);
  }
}
