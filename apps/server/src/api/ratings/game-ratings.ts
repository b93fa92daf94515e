import { RESULT_COUNTED } from '@papayoo/games';
import { RATINGS_SAVED, type GameRatings, type RatingChange, type RatingStatus } from '@papayoo/ratings';
import { Ctx, FieldResolver, Float, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { DependsOn, DependsOnAny } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, describeEnum } from '../describe';
import { type GameNode, GameType } from '../games/game';
import { PROVISIONAL } from './rating';

const StatusEnum = describeEnum<RatingStatus>('RatingStatus', 'Whether an ended rated game counts.', {
  PENDING: 'The ratings are being worked out. Ask again in a second.',
  COUNTED: 'It counts.',
  VOIDED: 'A ruling has voided it or it was cancelled, so every rating is as if it had not been played.',
  UNPLAYED: 'No round was scored.',
});

@ObjectType('RatingChange', { description: "What a game did to one player's rating." })
class RatingChangeType extends WithPlayer {
  @Always(() => Int, 'From 1.') seat!: number;
  @Always(() => Float, 'The rating after the game.') value!: number;
  @Always(() => Float, 'What the game added.') change!: number;
  @Always(() => Boolean, PROVISIONAL) provisional!: boolean;
  @Always(() => Boolean, 'A stand-in or the clock played for them, which cannot raise a rating.') helped!: boolean;
}

@ObjectType('GameRatings', { description: 'What a game did to ratings. A ruling on an earlier game can change it.' })
@DependsOn(RESULT_COUNTED)
@DependsOnAny(RATINGS_SAVED)
class GameRatingsType implements GameRatings {
  @Always(() => StatusEnum, 'Whether it counts.') status!: RatingStatus;
  @Always(() => [RatingChangeType], 'In seat order, without built-in bots and those who hide their rating.')
  changes!: readonly RatingChange[];
}

@Resolver(() => GameType)
export class GameRatingsResolver {
  @FieldResolver(() => GameRatingsType, {
    nullable: true,
    description: 'Null unless it is rated and has ended.',
    complexity: 50,
  })
  ratings(@Root() game: GameNode, @Ctx() { services, caller }: Context): Promise<GameRatings | null> {
    return services.ratings.ofGame(game, caller?.id ?? null);
  }
}
