import type { Notice, Preferences } from '@papayoo/ratings';
import { checkPageSize } from '@papayoo/guard';
import { Ctx, Float, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { First } from '../arguments';
import { type Context, signedIn } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { DateTimeScalar } from '../scalars';

const HIDE_MINE =
  "Nobody else is shown the caller's rating, and they are off the leaderboard. Their games still count.";
const HIDE_ALL = 'Asks clients to show the caller no rating, their own included. The API answers as before.';

@ObjectType('RatingPreferences', { description: 'Which ratings are hidden.' })
class PreferencesType implements Preferences {
  @Always(() => Boolean, HIDE_MINE) hideMine!: boolean;
  @Always(() => Boolean, HIDE_ALL) hideAll!: boolean;
}

@ObjectType('RatingNotice', { description: "A ruling has changed the caller's rating, rounded to a whole number." })
class NoticeType implements Notice {
  @Always(() => Int, 'Higher for a later notice.') number!: number;
  @Always(() => DateTimeScalar, 'When the rating changed.') at!: Date;
  @Maybe(() => ID, 'The game that was ruled on. Null if the caller did not sit in it.') gameId!: string | null;
  @Maybe(() => Float, 'Null if no game of theirs counted.') before!: number | null;
  @Maybe(() => Float, 'Null if no game of theirs counts any more.') after!: number | null;
}

@Resolver()
export class PersonalResolver {
  @Query(() => PreferencesType, { description: "The caller's." })
  myRatingPreferences(@Ctx() context: Context): Promise<Preferences> {
    return context.services.ratings.preferencesOf(signedIn(context).id);
  }

  @Mutation(() => PreferencesType, { description: 'What is left out stays as it is.' })
  setRatingPreferences(
    @Ctx() context: Context,
    @Optional('hideMine', () => Boolean, HIDE_MINE) hideMine?: boolean | null,
    @Optional('hideAll', () => Boolean, HIDE_ALL) hideAll?: boolean | null,
  ): Promise<Preferences> {
    return context.services.ratings.setPreferences(signedIn(context).id, hideMine ?? null, hideAll ?? null);
  }

  @Query(() => [NoticeType], {
    description: 'Those that are unread, newest first. `myNews` tells of a new one with the topic "ratings".',
  })
  myRatingNotices(
    @Ctx() context: Context,
    @First() first: number,
    @Optional('after', () => Int, 'The `number` of the last one already held.') after?: number | null,
  ): Promise<Notice[]> {
    return context.services.ratings.noticesOf(signedIn(context).id, checkPageSize(first), after);
  }

  @Mutation(() => [NoticeType], { description: 'Marks notices as read, and returns those that are left.' })
  acknowledgeRatingNotices(
    @Ctx() context: Context,
    @Given('upTo', () => Int, 'The `number` of the newest that was read.') upTo: number,
  ): Promise<Notice[]> {
    return context.services.ratings.acknowledge(signedIn(context).id, upTo);
  }
}
