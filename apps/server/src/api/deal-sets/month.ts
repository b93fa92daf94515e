import type { FieldName, Month, MonthStanding } from '@papayoo/deal-sets';
import { RESULT_COUNTED } from '@papayoo/games';
import { checkPageSize } from '@papayoo/guard';
import { Ctx, FieldResolver, Float, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { DependsOnAny } from '../answers/dependencies';
import { AfterId, First } from '../arguments';
import type { Context } from '../context';
import { Always, Given, Optional } from '../describe';
import { type DealSetNode, dealSetNode, DealSetType } from './deal-set';
import { FieldEnum } from './types';

@ObjectType('MonthStanding', { description: "A player's daily deals over a month." })
class MonthStandingType extends WithPlayer {
  @Always(() => Int, 'From 1, counting guests who are not listed.') rank!: number;
  @Always(() => Float, "The sum of the days' percentages. A day's only entrant gets 50.") score!: number;
  @Always(() => Int, 'How many days they were ranked.') days!: number;
}

@ObjectType('DailyMonth', { description: 'A month of daily deals.' })
@DependsOnAny(RESULT_COUNTED)
class DailyMonthType {
  @Always(() => String, 'YYYY-MM.') month!: string;
}

@Resolver(() => DailyMonthType)
export class DailyMonthResolver {
  @Query(() => DailyMonthType, { description: 'The days and the standings of a month.' })
  dailyMonth(
    @Ctx() { services, caller }: Context,
    @Optional('month', () => String, 'YYYY-MM. By default, this one.') month?: string | null,
  ): Promise<Month> {
    return services.dealSets.month(month ?? null, caller);
  }

  @Query(() => Int, {
    complexity: 100,
    description: 'Days in a row on which the caller finished the daily deals in time.',
  })
  async myDailyStreak(@Ctx() { services, caller }: Context): Promise<number> {
    return caller ? services.dealSets.streakOf(caller.id) : 0;
  }

  @FieldResolver(() => [DealSetType], { description: 'Those that have opened, in order.' })
  days(@Root() { days }: Month, @Ctx() context: Context, @First(31) first: number): DealSetNode[] {
    return days.slice(0, checkPageSize(first)).map((set) => dealSetNode(context, set));
  }

  @FieldResolver(() => [MonthStandingType], {
    complexity: 2000,
    description:
      'Best first, over the days that have closed. It lists bots, players with a handle and their programs, and the caller.',
  })
  standings(
    @Root() month: Month,
    @First(50) first: number,
    @Given('field', () => FieldEnum, 'Whose.', { defaultValue: 'PEOPLE' }) field: FieldName,
    @AfterId('player') after?: string | null,
  ): Promise<MonthStanding[]> {
    return month.standings({ first: checkPageSize(first), after }, field);
  }

  @FieldResolver(() => MonthStandingType, { nullable: true, complexity: 2000, description: "The caller's, if any." })
  myStanding(@Root() month: Month): Promise<MonthStanding | null> {
    return month.own();
  }
}
