import type { RuledResult } from '@papayoo/games';
import { Ctx, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import type { Context } from '../context';
import { Always } from '../describe';
import { type GameNode, GameType } from './game';

@ObjectType('RuledStanding', { description: "A seat's result, as ruled." })
class RuledStandingType extends WithPlayer {
  @Always(() => Int, 'From 1.') seat!: number;
  @Always(() => Int, 'The total as played, plus `adjustment`.') total!: number;
  @Always(() => Int, 'The points that rulings have added or, if negative, taken off.') adjustment!: number;
  @Always(() => Boolean, 'Whether this seat is among the winners. In a void game none is.') won!: boolean;
}

@ObjectType('RuledResult', { description: 'The result that counts, where rulings have changed it.' })
export class RuledResultType {
  @Always(() => Boolean, 'A void game has no winner, and counts nowhere.') voided!: boolean;
  @Always(() => [RuledStandingType], 'In seat order.') standings!: RuledResult['standings'];
}

@Resolver(() => GameType)
export class RuledResultResolver {
  @FieldResolver(() => RuledResultType, {
    nullable: true,
    description: 'The result as ruled, beside `standings` as played. Null unless a ruling voids or adjusts the game.',
  })
  ruled(@Root() game: GameNode, @Ctx() { services }: Context): Promise<RuledResult | null> {
    return services.results.ruled(game);
  }
}
