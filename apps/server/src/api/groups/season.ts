import type { Player } from '@papayoo/accounts';
import type { CsvStyle } from '@papayoo/guard/csv';
import { type EveningSummary, GROUP_CHANGED, type SeasonStanding, type SeasonView } from '@papayoo/groups';
import { unlessDamaged } from '@papayoo/store';
import type { CsvHeadings, TournamentView } from '@papayoo/tournaments';
import { Ctx, FieldResolver, Float, ID, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOn } from '../answers/dependencies';
import { CommandId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { Headings, Style } from '../tournaments/enums';
import { RankedType } from '../tournaments/parts';
import { TournamentSummaryType, TournamentType } from '../tournaments/types';
import { playerOf, SeasonSummaryType } from './parts';

/** Each reads a row for every evening. */
const COSTLY = { complexity: 20_000 };

@ObjectType('SeasonStanding', {
  description: "One person's evenings, added up. The group's roster says who is who.",
})
class SeasonStandingType extends RankedType {
  @Always(() => String, 'On the roster. Empty once erased.') name!: string;
  @Always(() => Int, 'How many they played in.') evenings!: number;
  @Always(() => Boolean, 'They played in at least half of the evenings, and rank above those who did not.')
  qualified!: boolean;
  @Always(() => [Float], 'Against par a round at each evening. Null where they did not play.', { nullable: 'items' })
  byEvening!: (number | null)[];

  @Maybe(() => PlayerType, 'The account that they last used, if they used one.')
  player(@Root() { playerId }: SeasonStanding, @Ctx() context: Context) {
    return playerOf(context, playerId);
  }
}

@ObjectType('Season', { description: "Some of a group's evenings, which count together." })
@DependsOn(GROUP_CHANGED)
class SeasonType extends SeasonSummaryType {
  @Maybe(() => String, 'For its organisers. It makes one more organiser of its group, and is then replaced.')
  inviteCode!: string | null;

  @Always(() => [PlayerType], "Its group's. The longest serving first.")
  organisers(@Root() { organiserIds }: SeasonView, @Ctx() { services }: Context): Promise<Player[]> {
    return Promise.all(organiserIds.map(async (id) => services.accounts.player(id)));
  }

  @Always(() => [TournamentSummaryType], 'Oldest first.', COSTLY)
  tournaments(@Root() season: SeasonView, @Ctx() { services, caller }: Context): Promise<EveningSummary[]> {
    return services.groups.seasons.eveningsOf(season, caller);
  }

  @Always(
    () => [ID],
    'The evenings whose log has been found damaged. They are left out of its list and of its standings.',
    COSTLY,
  )
  damagedTournamentIds(@Root() season: SeasonView, @Ctx() { services }: Context): Promise<string[]> {
    return services.groups.seasons.damagedEveningsOf(season);
  }

  @Always(() => [SeasonStandingType], 'Best first.', COSTLY)
  standings(@Root() season: SeasonView, @Ctx() { services }: Context): Promise<SeasonStanding[]> {
    return services.groups.seasons.standingsOf(season);
  }

  @Always(() => String, 'The standings for a spreadsheet.', COSTLY)
  standingsCsv(
    @Root() season: SeasonView,
    @Ctx() { services }: Context,
    @Style() style: CsvStyle,
    @Headings() headings: CsvHeadings,
  ): Promise<string> {
    return services.groups.seasons.csvOf(season, { style, headings });
  }
}

const SeasonId = (name = 'seasonId') => Given(name, () => ID, "The season's id.");
const Name = () => Given('name', () => String, 'Up to 80 characters.');

@Resolver(() => TournamentType)
export class SeasonResolver {
  @FieldResolver(() => SeasonSummaryType, {
    name: 'season',
    nullable: true,
    complexity: 100,
    description: 'The season that it counts in.',
  })
  async seasonOf(
    @Root() { seasonId }: TournamentView,
    @Ctx() { services, caller }: Context,
  ): Promise<SeasonView | null> {
    return seasonId === null ? null : unlessDamaged(services.groups.seasons.find(seasonId, caller));
  }

  @Query(() => SeasonType, { nullable: true, description: 'A season, for anyone who has its id.' })
  season(@Ctx() { services, caller }: Context, @SeasonId('id') id: string): Promise<SeasonView | null> {
    return services.groups.seasons.find(id, caller);
  }

  @Query(() => [SeasonSummaryType], { complexity: 1000, description: 'The seasons that the caller organises.' })
  mySeasons(@Ctx() context: Context): Promise<SeasonView[]> {
    return context.services.groups.seasons.mine(signedIn(context));
  }

  @Mutation(() => SeasonType, { description: 'Creates a season in a group that the caller organises.' })
  createSeason(
    @Ctx() context: Context,
    @Name() name: string,
    @Optional('groupId', () => ID, "Left out, a group is made for it, with the season's name and id.")
    groupId?: string | null,
    @CommandId() commandId?: string | null,
  ): Promise<SeasonView> {
    return context.services.groups.seasons.create(activePlayer(context), groupId ?? null, name, commandId ?? null);
  }

  @Mutation(() => SeasonType, { description: 'Renames a season that the caller organises.' })
  renameSeason(@Ctx() context: Context, @SeasonId() id: string, @Name() name: string): Promise<SeasonView> {
    return context.services.groups.seasons.rename(activePlayer(context), id, name);
  }

  @Mutation(() => SeasonType, {
    description: "Makes the caller an organiser of a season's group, and so of all its evenings.",
  })
  becomeOrganiser(
    @Ctx() context: Context,
    @SeasonId() id: string,
    @Given('inviteCode', () => String, 'From one of its organisers.') code: string,
  ): Promise<SeasonView> {
    return context.services.groups.seasons.becomeOrganiser(activePlayer(context), id, code);
  }

  @Mutation(() => SeasonType, { description: 'Steps down, or removes an organiser who came after the caller.' })
  removeOrganiser(
    @Ctx() context: Context,
    @SeasonId() id: string,
    @Given('playerId', () => ID, "The organiser's id.") playerId: string,
  ): Promise<SeasonView> {
    return context.services.groups.seasons.removeOrganiser(activePlayer(context), id, playerId);
  }
}
