import type { Card } from '@papayoo/engine';
import { type AnswerCount, type Question, QUESTION_ANSWERED, questionAt, REVIEW_CHANGED } from '@papayoo/review';
import { Args, Ctx, FieldResolver, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { DependsOn } from '../answers/dependencies';
import { activePlayer, type Context } from '../context';
import { Always, Given, Maybe } from '../describe';
import { watch, WatchArgs } from '../games/feed';
import { type GameNode, GameType } from '../games/game';
import { CardScalar } from '../scalars';
import { moveNode, MoveReviewType } from './move';

@ObjectType('AnswerCount', { description: 'One answer to a question, and how many people gave it.' })
class AnswerCountType implements AnswerCount {
  @Always(() => [CardScalar], 'One card, or an écart.') cards!: readonly Card[];
  @Always(() => Int, 'How many gave it.') count!: number;
}

@ObjectType('Question', {
  description: '"What would you play?": a move of a scored round. Show `state(at: step - 1, asSeat: seat)` to ask it.',
})
@DependsOn(QUESTION_ANSWERED)
class QuestionType {
  @Always(() => Int, 'The seq of its CardsPassed or CardPlayed.') step!: number;
  @Always(() => Int, 'From 1.') round!: number;
  @Always(() => Int, 'The seat that had to choose.') seat!: number;
  @Always(() => [CardScalar], 'The cards that it could choose from.') choices!: readonly Card[];
  @Always(() => Int, 'How many it had to choose: 1, or the size of the écart.') cardCount!: number;
  @Always(() => [CardScalar], 'The real move.') played!: readonly Card[];

  @Maybe(() => [CardScalar], 'Null until the caller has answered.', { complexity: 50 })
  myAnswer(@Root() question: Question, @Ctx() { services, caller }: Context): Promise<Card[] | null> | null {
    return caller && services.reviews.questions.answerOf(question, caller.id);
  }

  @Always(() => Int, 'How many people have answered.', { complexity: 50 })
  answerCount(@Root() question: Question, @Ctx() { services }: Context): Promise<number> {
    return services.reviews.questions.countAnswers(question);
  }

  @Always(() => [AnswerCountType], 'The 20 commonest answers, commonest first.', { complexity: 50 })
  answers(@Root() question: Question, @Ctx() { services }: Context): Promise<AnswerCount[]> {
    return services.reviews.questions.commonAnswers(question);
  }

  @Maybe(() => MoveReviewType, 'Null until the move has been judged: see `requestReview`.', { complexity: 2000 })
  @DependsOn(REVIEW_CHANGED)
  async review(
    @Root() { gameId, round, step }: Question,
    @Ctx() { services }: Context,
  ): Promise<MoveReviewType | null> {
    const move = (await services.reviews.movesOf(gameId, round)).find(({ seq }) => seq === step);
    return move ? moveNode(move) : null;
  }
}

const Step = () => Given('step', () => Int, 'The seq of a CardsPassed or a CardPlayed.');

@Resolver(() => GameType)
export class QuestionResolver {
  @FieldResolver(() => QuestionType, {
    nullable: true,
    complexity: 300,
    description: 'Null unless that step is a move of a scored round in which its seat had a choice.',
  })
  async question(@Root() game: GameNode, @Step() step: number): Promise<Question | null> {
    return questionAt(await game.look(), step);
  }

  @Mutation(() => QuestionType, {
    description: 'For anyone who can see the game. Their first answer stands, and a later one changes nothing.',
  })
  async answerQuestion(
    @Ctx() context: Context,
    @Args(() => WatchArgs) args: WatchArgs,
    @Step() step: number,
    @Given('cards', () => [CardScalar], '`cardCount` of its `choices`.') cards: Card[],
  ): Promise<Question> {
    const caller = activePlayer(context);
    return context.services.reviews.questions.answer(await watch(context, args), caller, step, cards);
  }
}
