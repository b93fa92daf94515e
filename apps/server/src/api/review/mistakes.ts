import type { ReasonCode } from '@papayoo/bots';
import type { Card } from '@papayoo/engine';
import { checkPageSize } from '@papayoo/guard';
import { REVIEW_CHANGED, type MistakeKind } from '@papayoo/review';
import { Ctx, Float, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { DependsOnAny } from '../answers/dependencies';
import { First, GameId } from '../arguments';
import { type Context, signedIn } from '../context';
import { Always, Given } from '../describe';
import { CardScalar, DateTimeScalar } from '../scalars';
import { moveNode, MoveReviewType, ReasonCodeEnum } from './move';

@ObjectType('Mistake', { description: "A card of the caller's that a review graded as a fault." })
@DependsOnAny(REVIEW_CHANGED)
class MistakeType {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => DateTimeScalar, 'When the game was made.') playedAt!: Date;
  @Always(() => Boolean, 'Whether the caller has since found a right card: see `answerMistake`.') solved!: boolean;
  @Always(() => MoveReviewType, 'As its latest review judged it.') move!: MoveReviewType;
}

@ObjectType('MistakeKind', { description: "The caller's mistakes that have one reason." })
class MistakeKindType implements MistakeKind {
  @Always(() => ReasonCodeEnum, 'Their reason.') code!: ReasonCode;
  @Always(() => Int, 'How many there are.') count!: number;
  @Always(() => Int, 'How many of them are not solved.') unsolved!: number;
  @Always(() => Float, 'The expected points that they lost, added up.') pointsLost!: number;
}

@Resolver()
export class MistakesResolver {
  @Query(() => [MistakeType], {
    complexity: 200,
    description: "From the caller's played games that have been reviewed. Unsolved ones first, then the newest.",
  })
  async myMistakes(@Ctx() context: Context, @First() first: number): Promise<MistakeType[]> {
    const mistakes = await context.services.reviews.mistakes.list(signedIn(context).id, checkPageSize(first));
    return mistakes.map((mistake) => ({ ...mistake, move: moveNode(mistake.move) }));
  }

  @Query(() => [MistakeKindType], { complexity: 200, description: 'All of `myMistakes` by reason, commonest first.' })
  myMistakeKinds(@Ctx() context: Context): Promise<MistakeKind[]> {
    return context.services.reviews.mistakes.kinds(signedIn(context).id);
  }

  @Mutation(() => Boolean, {
    description: 'Tries another card in place of a mistake. True, and solved, if that card would have been no fault.',
  })
  answerMistake(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('seq', () => Int, 'Of its CardPlayed.') seq: number,
    @Given('card', () => CardScalar, 'A card that was legal there.') card: Card,
  ): Promise<boolean> {
    return context.services.reviews.mistakes.answer(signedIn(context).id, gameId, seq, card);
  }
}
