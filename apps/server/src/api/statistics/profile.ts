import type { Player } from '@papayoo/accounts';
import { RESULT_COUNTED } from '@papayoo/games';
import { type Figures, type Opponents, PARTS_IN_POINT } from '@papayoo/statistics';
import { Ctx, FieldResolver, Float, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOnAny } from '../answers/dependencies';
import { First } from '../arguments';
import type { Context } from '../context';
import { Always, describeEnum, Given, Maybe, Optional } from '../describe';
import { pageInfo, PageInfoType } from '../games/listing';

@ObjectType('Statistics', {
  description:
    'Over finished games, as ruled. Imported, practice, demo and voided games do not count, nor those without the 7s.',
})
class StatisticsType {
  @Always(() => Int, 'Games finished.') games!: number;
  @Always(() => Int, 'Games won, alone or shared.') wins!: number;
  @Always(() => Int, 'Rounds in those games.') rounds!: number;
  @Always(() => Int, 'Points taken. Fewer is better.') points!: number;
  @Maybe(() => Float, 'Null with no round.') pointsPerRound!: number | null;
  @Maybe(() => Float, "An even share of a round's 250 points, averaged over those rounds.") parPerRound!: number | null;
  @Always(() => Int, 'Tricks taken.') tricks!: number;
  @Always(() => Int, 'Payoo cards taken.') payoos!: number;
  @Always(() => Int, 'Papayoos taken.') papayoos!: number;
  @Always(() => Int, 'Rounds with no point.') cleanRounds!: number;
}

const OpponentsEnum = describeEnum<Opponents>('Opponents', 'Who sat in the other seats.', {
  PEOPLE: 'No bot.',
  PEOPLE_AND_BOTS: 'Some of each.',
  EXPERT_BOTS: 'Only EXPERT bots.',
  NORMAL_BOTS: 'Only bots, of which the weakest was NORMAL.',
  EASY_BOTS: 'Only bots, of which the weakest was EASY.',
});

@ObjectType('StatisticsAgainst', { description: 'The games against one kind of opponents.' })
class AgainstType {
  @Always(() => OpponentsEnum, 'Which kind.') opponents!: Opponents;
  @Always(() => StatisticsType, 'Over those games.') statistics!: StatisticsType;
}

@ObjectType('StatisticsMonth', { description: 'The games that were made in one month.' })
class MonthType {
  @Always(() => String, 'YYYY-MM, in UTC.') month!: string;
  @Always(() => StatisticsType, 'Over those games.') statistics!: StatisticsType;
}

@ObjectType('StatisticsMonthPage', { description: 'Some of the months in which a player has a game that counts.' })
class MonthPageType {
  @Always(() => [MonthType], 'The latest first.') nodes!: MonthType[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@ObjectType('Profile', { description: 'A player and their record. Their history is `games(filter: { playerId })`.' })
@DependsOnAny(RESULT_COUNTED)
export class ProfileType {
  @Always(() => PlayerType, 'Whose it is.') player!: Player;
  @Always(() => StatisticsType, "The games in which they made at least half of their seat's moves.")
  statistics!: StatisticsType;
  @Always(() => [AgainstType], 'The same games, by the kinds of opponents that they have met.') against!: AgainstType[];
  @Always(() => StatisticsType, 'The games in which a bot or the clock made most of their moves.')
  leftGames!: StatisticsType;
}

const withAverages = (totals: Figures): StatisticsType => ({
  ...totals,
  pointsPerRound: totals.rounds === 0 ? null : totals.points / totals.rounds,
  parPerRound: totals.rounds === 0 ? null : totals.parParts / PARTS_IN_POINT / totals.rounds,
});

@Resolver(() => ProfileType)
export class ProfileResolver {
  @FieldResolver(() => MonthPageType, { description: 'The games of `statistics`, month by month.' })
  async months(
    @Root() { player }: ProfileType,
    @Ctx() { services }: Context,
    @First(12) first: number,
    @Optional('after', () => String, 'The `endCursor` of the page before.') after?: string | null,
    @Optional('opponents', () => OpponentsEnum, 'Only the games against these.') opponents?: Opponents | null,
  ): Promise<MonthPageType> {
    const { nodes, next } = await services.statistics.months(player.id, opponents ?? null, { first, after });
    const months = nodes.map(({ month, figures }) => ({ month, statistics: withAverages(figures) }));
    return { nodes: months, pageInfo: pageInfo(next) };
  }

  @Query(() => ProfileType, { nullable: true, description: 'Null if there is no such player.' })
  async profile(
    @Ctx() { services }: Context,
    @Given('playerId', () => ID, "The player's id.") playerId: string,
  ): Promise<ProfileType | null> {
    const player = await services.accounts.findPlayer(playerId);
    if (!player) return null;
    const { played, against, left } = await services.statistics.of(playerId);
    return {
      player,
      statistics: withAverages(played),
      against: against.map(({ opponents, figures }) => ({ opponents, statistics: withAverages(figures) })),
      leftGames: withAverages(left),
    };
  }
}
