import type { Player } from '@papayoo/accounts';
import { ANCHORS, RANKING, SETTLED_DEVIATION } from '@papayoo/rating-model';
import { RATINGS_SAVED, type HistoryPoint, type Place, type Rating } from '@papayoo/ratings';
import { Ctx, FieldResolver, Float, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { DependsOnAny } from '../answers/dependencies';
import { ProfileType } from '../statistics/profile';
import { First } from '../arguments';
import type { Context } from '../context';
import { Always, Given } from '../describe';
import { DateTimeScalar } from '../scalars';

export const VALUE = `Higher is better. The NORMAL bot is ${ANCHORS.NORMAL} on every server.`;
export const PROVISIONAL = `The deviation is above ${SETTLED_DEVIATION}.`;

@ObjectType('RatingPoint', { description: 'A rating as it stood after one game.' })
class RatingPointType implements HistoryPoint {
  @Always(() => DateTimeScalar, 'When the game ended.') at!: Date;
  @Always(() => Float, VALUE) value!: number;
  @Always(() => Float, 'The standard deviation of `value`.') deviation!: number;
  @Always(() => Boolean, PROVISIONAL) provisional!: boolean;
}

@ObjectType('Rating', { description: "A player's strength, from their share of the points in rated games, as ruled." })
@DependsOnAny(RATINGS_SAVED)
class RatingType {
  @Always(() => Float, VALUE) value!: number;
  @Always(() => Float, 'The standard deviation of `value`. It shrinks with play and grows with absence.')
  deviation!: number;
  @Always(() => Boolean, PROVISIONAL) provisional!: boolean;
  @Always(() => Int, 'Rounds that count.') rounds!: number;
  @Always(() => Int, 'Games that count.') games!: number;
  @Always(() => DateTimeScalar, 'When the last of them ended.') playedAt!: Date;
  @Always(() => Int, `How many of the last ${RANKING.outOf} were with ${RANKING.others} or more other accounts.`)
  recentGamesWithPeople!: number;
}

@ObjectType('LeaderboardPlace', { description: 'One line of the leaderboard.' })
class PlaceType extends WithPlayer {
  @Always(() => Int, 'From 1.') rank!: number;
  @Always(() => RatingType, 'Their rating.') rating!: Rating;
}

@Resolver(() => RatingType)
export class RatingResolver {
  @FieldResolver(() => Int, {
    nullable: true,
    description: 'Their place on the leaderboard of people, or of programs. Null if they are not on it.',
    complexity: 200,
  })
  rank(@Root() rating: Rating, @Ctx() { services }: Context): Promise<number | null> {
    return services.ratings.rankOf(rating);
  }

  @FieldResolver(() => [RatingPointType], { description: 'After each game, oldest first.', complexity: 500 })
  history(
    @Root() rating: Rating,
    @Ctx() { services }: Context,
    @Given('last', () => Int, 'How many games at most, up to 1000.', { defaultValue: 200 }) last: number,
    @Given('skip', () => Int, 'How many of the latest games to leave out.', { defaultValue: 0 }) skip: number,
  ): Promise<HistoryPoint[]> {
    return services.ratings.historyOf(rating, last, skip);
  }

  @Query(() => [PlaceType], {
    description: [
      `Best first. It lists those whose rating is not provisional, who have played in the last ${RANKING.days} days,`,
      `and whose \`recentGamesWithPeople\` is ${RANKING.games} or more.`,
    ].join('\n'),
  })
  leaderboard(
    @Ctx() { services }: Context,
    @Given('programs', () => Boolean, 'Lists programs in place of people.', { defaultValue: false }) programs: boolean,
    @First(50) first: number,
    @Given('skip', () => Int, 'How many places to leave out at the top.', { defaultValue: 0 }) skip: number,
  ): Promise<Place[]> {
    return services.ratings.leaderboard(programs, first, skip);
  }
}

@Resolver(() => ProfileType)
export class ProfileRatingResolver {
  @FieldResolver(() => RatingType, {
    nullable: true,
    description: 'Null until a rated game counts. Null too for others, if the player hides it.',
  })
  rating(@Root() { player }: { player: Player }, @Ctx() { services, caller }: Context): Promise<Rating | null> {
    return services.ratings.ratingOf(player.id, caller?.id ?? null);
  }
}
