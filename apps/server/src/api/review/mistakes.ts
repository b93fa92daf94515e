import type { Card } from '@papayoo/engine';
import { badInput, checkPageSize } from '@papayoo/guard';
import { REVIEW_CHANGED } from '@papayoo/review';
import { Ctx, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { DependsOnAny } from '../answers/dependencies';
import { First, GameId } from '../arguments';
import { type Context, signedIn } from '../context';
import { Always, Given, Optional } from '../describe';
import { CardScalar, DateTimeScalar } from '../scalars';
import { moveNode, MoveReviewType } from './move';

@ObjectType('Mistake', { description: "A move of the caller's that a review graded as a fault." })
@DependsOnAny(REVIEW_CHANGED)
class MistakeType {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => DateTimeScalar, 'When the game was made.') playedAt!: Date;
  @Always(() => Boolean, 'Whether the caller has since found a right answer: see `answerMistake`.') solved!: boolean;
  @Always(() => MoveReviewType, 'As its latest review judged it.') move!: MoveReviewType;
  @Always(() => String, 'Send it as `after` for the mistakes that follow this one.') cursor!: string;
}

@Resolver()
export class MistakesResolver {
  @Query(() => [MistakeType], {
    complexity: 200,
    description: [
      "From the caller's played games that have been reviewed. Unsolved ones first, then the newest.",
      'A page that is shorter than `first` is the last.',
    ].join('\n'),
  })
  async myMistakes(
    @Ctx() context: Context,
    @First() first: number,
    @Given('withEcarts', () => Boolean, 'Give écarts as well as cards.', { defaultValue: false }) withEcarts: boolean,
    @Optional('after', () => String, 'The `cursor` of the last mistake of the page before.') after?: string | null,
    @Optional('solved', () => Boolean, 'Only those that are solved, or that are not.') solved?: boolean | null,
  ): Promise<MistakeType[]> {
    const query = { first: checkPageSize(first), after: after ?? null, solved: solved ?? null, withEcarts };
    const mistakes = await context.services.reviews.mistakes.list(signedIn(context).id, query);
    return mistakes.map((mistake) => ({ ...mistake, move: moveNode(mistake.move) }));
  }

  @Mutation(() => Boolean, {
    description: 'Tries another move in place of a mistake. True, and solved, if that move would have been no fault.',
  })
  answerMistake(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('seq', () => Int, 'Of its CardPlayed or CardsPassed.') seq: number,
    @Optional('card', () => CardScalar, 'A card that was legal there.') card?: Card | null,
    @Optional('cards', () => [CardScalar], "Instead of `card`, those of one of the move's alternatives.")
    cards?: Card[] | null,
  ): Promise<boolean> {
    const { id } = signedIn(context);
    const answer = card ? [card] : cards;
    if (!answer || (card && cards)) throw badInput('card', 'Send either `card` or `cards`.');
    return context.services.reviews.mistakes.answer(id, gameId, seq, answer);
  }
}
