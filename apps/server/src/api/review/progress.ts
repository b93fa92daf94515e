import type { ReasonCode } from '@papayoo/bots';
import { type Coverage, type MistakeKind, type MistakeMonth, REVIEW_CHANGED } from '@papayoo/review';
import { Ctx, Float, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { DependsOnAny } from '../answers/dependencies';
import { First } from '../arguments';
import { type Context, signedIn } from '../context';
import { Always, Optional } from '../describe';
import { pageInfo, PageInfoType } from '../games/listing';
import { ReasonCodeEnum } from './move';

@ObjectType('MistakeKind', { description: "The caller's mistakes that have one reason." })
@DependsOnAny(REVIEW_CHANGED)
class MistakeKindType implements MistakeKind {
  @Always(() => ReasonCodeEnum, 'Their reason.') code!: ReasonCode;
  @Always(() => Int, 'How many there are.') count!: number;
  @Always(() => Int, 'How many of them are not solved.') unsolved!: number;
  @Always(() => Float, 'The expected points that they lost, added up.') pointsLost!: number;
}

@ObjectType('MistakeMonth', { description: "The caller's mistakes in the games that were made in one month." })
class MistakeMonthType implements MistakeMonth {
  @Always(() => String, 'YYYY-MM, in UTC.') month!: string;
  @Always(() => Int, 'How many of their rounds have been reviewed.') rounds!: number;
  @Always(() => [MistakeKindType], 'In those rounds, commonest first.') kinds!: readonly MistakeKind[];
}

@ObjectType('MistakeMonthPage', { description: 'Some of the months in which the caller has a reviewed round.' })
@DependsOnAny(REVIEW_CHANGED)
class MistakeMonthPageType {
  @Always(() => [MistakeMonthType], 'The latest first.') nodes!: MistakeMonth[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@ObjectType('ReviewCoverage', { description: "How much of the caller's play their mistakes are drawn from." })
@DependsOnAny(REVIEW_CHANGED)
class CoverageType implements Coverage {
  @Always(() => Int, 'Their rounds that have been reviewed.') reviewedRounds!: number;
  @Always(() => Int, 'Their finished games with a round that has not been.') unreviewedGames!: number;
  @Always(() => [ID], 'The five latest of those, for `requestReview`.') nextGameIds!: readonly string[];
}

@Resolver()
export class ProgressResolver {
  @Query(() => [MistakeKindType], {
    complexity: 200,
    description: 'All of `myMistakes`, with the écarts, by reason. The commonest first.',
  })
  myMistakeKinds(@Ctx() context: Context): Promise<MistakeKind[]> {
    return context.services.reviews.progress.kinds(signedIn(context).id);
  }

  @Query(() => MistakeMonthPageType, { description: 'The same, month by month.' })
  async myMistakeMonths(
    @Ctx() context: Context,
    @First(12) first: number,
    @Optional('after', () => String, 'The `endCursor` of the page before.') after?: string | null,
  ): Promise<MistakeMonthPageType> {
    const { nodes, next } = await context.services.reviews.progress.months(signedIn(context).id, { first, after });
    return { nodes, pageInfo: pageInfo(next) };
  }

  @Query(() => CoverageType, { complexity: 200, description: 'What those figures leave out.' })
  myReviewCoverage(@Ctx() context: Context): Promise<Coverage> {
    return context.services.reviews.progress.coverage(signedIn(context).id);
  }
}
