import { CIRCLE_GREW } from '@papayoo/games';
import { GROUP_CHANGED, type GroupView, type SeasonView, type Source } from '@papayoo/groups';
import { Ctx, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import { DependsOn } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { GameType, listedGames } from '../games/game';
import { DateTimeScalar } from '../scalars';
import { type GroupPageArgs, LineNumber, Paged, pagingOf } from './arguments';
import { FromSource, GroupRecordType, GroupStandingType, HeadToHeadType } from './figures';
import {
  GroupActivityPageType,
  GroupActivityType,
  GroupMemberType,
  pageOf,
  RosterChangePageType,
  RosterDoubtType,
  RosterLineType,
  SeasonSummaryType,
} from './parts';

/** These read the roster, which has hundreds of lines where the cost of a query reckons on 8. */
const LONG = { complexity: 2000 };

const OfEvening = () => Optional('tournamentId', () => ID, 'Only the entrants of this evening.');

@ObjectType('Group', { description: "A family's or a club's own place. Only its members can read it." })
@DependsOn(GROUP_CHANGED, CIRCLE_GREW)
export class GroupType {
  @Always(() => ID, 'It lets nobody in.') id!: string;
  @Always(() => String, 'Up to 80 characters.') name!: string;
  @Maybe(() => String, 'For members. It makes a member of whoever shows it, until it is renewed.') inviteCode!: string;
  @Always(() => Boolean, 'Whether the caller is one of its organisers.') canOrganise!: boolean;

  @Always(() => [GroupMemberType], 'The organisers, longest serving first, and then the others as they joined.', LONG)
  members(@Root() group: GroupView) {
    return group.people();
  }

  @Always(() => [RosterLineType], 'Who is who, by name.', LONG)
  roster(@Root() group: GroupView, @OfEvening() tournamentId?: string | null) {
    return group.allLines(tournamentId ?? null);
  }

  @Always(() => [RosterLineType], 'Those that the caller has claimed. Online they play as the first.', LONG)
  myLines(@Root() group: GroupView) {
    return group.ownLines();
  }

  @Always(() => [RosterDoubtType], 'Up to 50 questions for an organiser. Answering them brings the next.', LONG)
  doubts(@Root() group: GroupView, @OfEvening() tournamentId?: string | null) {
    return group.doubtsIn(tournamentId ?? null);
  }

  @Always(() => RosterChangePageType, 'Merges and splits.', LONG)
  async rosterChanges(@Root() group: GroupView, @Paged() page: GroupPageArgs) {
    return pageOf(await group.changesFrom(pagingOf(page)));
  }

  @Always(
    () => [GroupStandingType],
    "Best first, over the group's finished games as ruled. Whoever has none comes last.",
    { complexity: 10_000 },
  )
  tally(
    @Root() group: GroupView,
    @FromSource() source: Source,
    @Optional('from', () => DateTimeScalar, 'Games at or after this time.') from?: Date | null,
    @Optional('to', () => DateTimeScalar, 'Games before this time.') to?: Date | null,
  ) {
    return group.tallyOf(source, from ?? null, to ?? null);
  }

  @Always(() => [HeadToHeadType], 'One person against each other, over all time. The most met come first.', LONG)
  headToHead(@Root() group: GroupView, @LineNumber() line: number, @FromSource() source: Source) {
    return group.meetingsOf(source, line);
  }

  @Always(() => [GroupRecordType], 'Over all time.', LONG)
  records(@Root() group: GroupView, @FromSource() source: Source) {
    return group.recordsOf(source);
  }

  @Always(() => [GameType], 'Its 20 newest unfinished games. `games` lists them all, given `groupId`.', LONG)
  async openTables(@Root() group: GroupView, @Ctx() context: Context) {
    return listedGames(context, await group.tables());
  }

  @Always(
    () => [GroupActivityType],
    'The 10 newest of its unfinished evenings, of its sheets and of its challenges.',
    LONG,
  )
  underWay(@Root() group: GroupView) {
    return group.goingOn();
  }

  @Always(() => GroupActivityPageType, "Its score sheets, apart from its evenings'.", LONG)
  async sheets(@Root() group: GroupView, @Paged() page: GroupPageArgs) {
    return pageOf(await group.sheetsFrom(pagingOf(page)));
  }

  @Always(() => Boolean, 'Whether this is one of its `sheets`.', { complexity: 50 })
  hasSheet(@Root() group: GroupView, @Given('sheetId', () => ID, "A score sheet's id.") sheetId: string) {
    return group.holdsSheet(sheetId);
  }

  @Always(() => GroupActivityPageType, 'Where one person has had a place.', LONG)
  async activitiesOf(@Root() group: GroupView, @LineNumber() line: number, @Paged() page: GroupPageArgs) {
    return pageOf(await group.playedBy(line, pagingOf(page)));
  }

  @Always(() => [SeasonSummaryType], 'Newest first.', LONG)
  seasons(@Root() { id }: GroupView, @Ctx() { services, caller }: Context) {
    return services.groups.seasons.of(id, caller);
  }
}

@Resolver(() => SeasonSummaryType)
export class SeasonGroupResolver {
  @FieldResolver(() => GroupType, { nullable: true, complexity: 100, description: 'Null for anyone but its members.' })
  group(@Root() { groupId }: SeasonView, @Ctx() { services, caller }: Context): Promise<GroupView | null> {
    return services.groups.find(groupId, caller);
  }
}
