import { RESULT_CHANGED } from '@papayoo/games';
import {
  CASE_GREW,
  type Answer,
  type Audit,
  type AuditedMove,
  type CollusionReport,
  type LuckReport,
  type MomentKind,
} from '@papayoo/moderation';
import type { Report } from '@papayoo/proof';
import { CHAT_GREW } from '@papayoo/table-life';
import { Ctx, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { DependsOn, ReadOnce } from '../answers/dependencies';
import { GameId } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { AnswerType } from './audit-answer';
import { AuditedMoveType, MomentKindEnum, TimelinePageType } from './audit-moves';
import { CollusionReportType, LuckReportType } from './audit-patterns';
import { DifferenceType, LogReportType } from './audit-report';
import { pageNode } from './paging';

const ACROSS_GAMES = 'It reads scored rounds only: of this game, and of those that have ended and are not private.';

@ObjectType('Audit', { description: 'The evidence about a disputed game. It works on a damaged log too.' })
@DependsOn(CASE_GREW, CHAT_GREW, RESULT_CHANGED)
class AuditType {
  @Always(() => ID, "The game's id.") gameId!: string;

  @Always(() => [AnswerType], 'One for each complaint that awaits a ruling or an appeal.', {
    complexity: 150_000,
  })
  answers(@Root() audit: Audit): Promise<Answer[]> {
    return audit.readAnswers();
  }

  @Always(() => LogReportType, "The verifier's report on the stored log.")
  async report(@Root() audit: Audit): Promise<Report> {
    return (await audit.stored()).report;
  }

  @Maybe(() => [DifferenceType], 'Empty when the read models agree with the logs. Null if the log failed its checks.')
  async readModelDifferences(@Root() audit: Audit) {
    return (await audit.stored()).differences;
  }

  @Maybe(() => AuditedMoveType, 'Null unless that seq is a card play or an écart, before any bad seq.', {
    complexity: 2000,
  })
  move(@Root() audit: Audit, @Given('seq', () => Int, "The event's seq.") seq: number): Promise<AuditedMove | null> {
    return audit.readMove(seq);
  }

  @Always(() => TimelinePageType, 'Events up to any bad seq, with connections, chat and refused commands.', {
    complexity: 50_000,
  })
  async timeline(
    @Root() audit: Audit,
    @Given('first', () => Int, 'How many at most, up to 1000.', { defaultValue: 1000 }) first: number,
    @Given('fromSeq', () => Int, 'Leaves out what came before this event.', { defaultValue: 1 }) fromSeq: number,
    @Optional('after', () => String, 'The `endCursor` of the page before.') after?: string | null,
    @Optional('kinds', () => [MomentKindEnum], 'Only these.') kinds?: MomentKind[] | null,
  ) {
    return pageNode(await audit.readTimeline({ first, fromSeq, after: after ?? null, kinds: kinds ?? null }));
  }

  @Always(() => LuckReportType, `For "rigged". ${ACROSS_GAMES}`, { complexity: 150_000 })
  @ReadOnce()
  luck(@Root() audit: Audit, @Given('seat', () => Int, "The player's seat.") seat: number): Promise<LuckReport> {
    return audit.readLuck(seat);
  }

  @Always(() => CollusionReportType, `For "in league". ${ACROSS_GAMES}`, { complexity: 150_000 })
  @ReadOnce()
  league(@Root() audit: Audit, @Given('seats', () => [Int], 'Two seats.') seats: number[]): Promise<CollusionReport> {
    return audit.readCollusion(seats);
  }
}

@Resolver()
export class AuditResolver {
  @Query(() => AuditType, {
    complexity: 10_000,
    description: "For whoever holds the claim on the game's case. It is written to the staff log first.",
  })
  audit(@Ctx() context: Context, @GameId() gameId: string): Promise<Audit> {
    return context.services.moderation.audit(activePlayer(context), gameId);
  }
}
