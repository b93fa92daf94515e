import type { Player } from '@papayoo/accounts';
import type { CsvStyle } from '@papayoo/guard/csv';
import {
  TOURNAMENT_GREW,
  type CsvHeadings,
  type SeasonStanding,
  type SeasonView,
  type TournamentView,
} from '@papayoo/tournaments';
import { Ctx, Float, ID, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOnAny } from '../answers/dependencies';
import { CommandId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe } from '../describe';
import { Headings, Style } from './enums';
import { RankedType } from './parts';
import { SeasonSummaryType, TournamentSummaryType } from './types';

/** Each reads every evening. */
const COSTLY = { complexity: 20_000 };

@ObjectType('SeasonStanding', {
  description: "One person's evenings, added up. With no account, a person is known by their name.",
})
class SeasonStandingType extends RankedType {
  @Always(() => String, 'At their latest evening. Empty once erased.') name!: string;
  @Maybe(() => PlayerType, 'Their account, if they used one.') player!: Player | null;
  @Always(() => Int, 'How many they played in.') evenings!: number;
  @Always(() => Boolean, 'They played in at least half of the evenings, and rank above those who did not.')
  qualified!: boolean;
  @Always(() => [Float], 'Against par a round at each evening. Null where they did not play.', { nullable: 'items' })
  byEvening!: (number | null)[];
}

@ObjectType('Season', { description: 'Evenings that count together, and the people who organise them.' })
@DependsOnAny(TOURNAMENT_GREW)
class SeasonType extends SeasonSummaryType {
  @Maybe(() => String, 'For its organisers. It makes one more organiser, and is then replaced.') inviteCode!:
    string | null;

  @Always(() => [PlayerType], 'The longest serving first.')
  organisers(@Root() { organiserIds }: SeasonView, @Ctx() { services }: Context): Promise<Player[]> {
    return Promise.all(organiserIds.map(async (id) => services.accounts.player(id)));
  }

  @Always(() => [TournamentSummaryType], 'Oldest first.', COSTLY)
  tournaments(@Root() { id }: SeasonView, @Ctx() { services, caller }: Context): Promise<TournamentView[]> {
    return services.tournaments.seasons.eveningsOf(id, caller);
  }

  @Always(() => [ID], 'The evenings whose log is damaged. They are left out of its list and of its standings.', COSTLY)
  damagedTournamentIds(@Root() { id }: SeasonView, @Ctx() { services }: Context): Promise<string[]> {
    return services.tournaments.seasons.damagedEveningsOf(id);
  }

  @Always(() => [SeasonStandingType], 'Best first.', COSTLY)
  standings(@Root() { id }: SeasonView, @Ctx() { services }: Context): Promise<SeasonStanding[]> {
    return services.tournaments.seasons.standingsOf(id);
  }

  @Always(() => String, 'The standings for a spreadsheet.', COSTLY)
  standingsCsv(
    @Root() { id }: SeasonView,
    @Ctx() { services }: Context,
    @Style() style: CsvStyle,
    @Headings() headings: CsvHeadings,
  ): Promise<string> {
    return services.tournaments.seasons.csvOf(id, { style, headings });
  }
}

const SeasonId = (name = 'seasonId') => Given(name, () => ID, "The season's id.");
const Name = () => Given('name', () => String, 'Up to 80 characters.');

@Resolver()
export class SeasonResolver {
  @Query(() => SeasonType, { nullable: true, description: 'A season, for anyone who has its id.' })
  season(@Ctx() { services, caller }: Context, @SeasonId('id') id: string): Promise<SeasonView | null> {
    return services.tournaments.seasons.find(id, caller);
  }

  @Query(() => [SeasonSummaryType], { complexity: 1000, description: 'The seasons that the caller organises.' })
  mySeasons(@Ctx() context: Context): Promise<SeasonView[]> {
    return context.services.tournaments.seasons.mine(signedIn(context));
  }

  @Mutation(() => SeasonType, { description: 'Creates a season, which the caller organises.' })
  createSeason(
    @Ctx() context: Context,
    @Name() name: string,
    @CommandId() commandId?: string | null,
  ): Promise<SeasonView> {
    return context.services.tournaments.seasons.create(activePlayer(context), name, commandId ?? null);
  }

  @Mutation(() => SeasonType, { description: 'Renames a season that the caller organises.' })
  renameSeason(@Ctx() context: Context, @SeasonId() id: string, @Name() name: string): Promise<SeasonView> {
    return context.services.tournaments.seasons.rename(activePlayer(context), id, name);
  }

  @Mutation(() => SeasonType, { description: 'Makes the caller an organiser of a season and of all its evenings.' })
  becomeOrganiser(
    @Ctx() context: Context,
    @SeasonId() id: string,
    @Given('inviteCode', () => String, 'From one of its organisers.') code: string,
  ): Promise<SeasonView> {
    return context.services.tournaments.seasons.accept(activePlayer(context), id, code);
  }

  @Mutation(() => SeasonType, { description: 'Steps down, or removes an organiser who came after the caller.' })
  removeOrganiser(
    @Ctx() context: Context,
    @SeasonId() id: string,
    @Given('playerId', () => ID, "The organiser's id.") playerId: string,
  ): Promise<SeasonView> {
    return context.services.tournaments.seasons.remove(activePlayer(context), id, playerId);
  }
}
