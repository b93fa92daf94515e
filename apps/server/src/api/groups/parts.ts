import type { Player } from '@papayoo/accounts';
import { type ActivityKind, type ChangeView, GROUP_CHANGED, type LineView, type Page } from '@papayoo/groups';
import { Ctx, ID, Int, ObjectType, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { PlayerType } from '../accounts/types';
import { DependsOn } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { pageInfo, PageInfoType } from '../games/listing';
import { DateTimeScalar } from '../scalars';

export const playerOf = async ({ services }: Context, id: string | null): Promise<Player | null> =>
  id === null ? null : services.accounts.player(id);

export const pageOf = <Item>({ nodes, next }: Page<Item>) => ({ nodes, pageInfo: pageInfo(next) });

export const ActivityKindEnum = describeEnum<ActivityKind>('GroupActivityKind', 'What a group plays.', {
  GAME: 'An online game.',
  SHEET: 'A game with real cards, on a score sheet.',
  EVENING: 'A tournament of one of its seasons.',
  CHALLENGE: 'A set of deals that each person plays alone. It counts in no tally.',
});

const ChangeKindEnum = describeEnum<ChangeView['kind']>('RosterChangeKind', 'How a roster was mended.', {
  MERGE: 'Two lines were found to be one person.',
  SPLIT: "Some of a line's games were given to someone else.",
});

@ObjectType('SeasonSummary', { description: 'A season, without its evenings.' })
@DependsOn(GROUP_CHANGED)
export class SeasonSummaryType {
  @Always(() => ID, 'Whoever knows it can read the season.') id!: string;
  @Always(() => String, 'Empty once erased.') name!: string;
  @Always(() => Boolean, 'Whether the caller is one of its organisers.') canOrganise!: boolean;
}

@ObjectType('GroupMember', { description: 'An account that is in a group.' })
export class GroupMemberType extends WithPlayer {
  @Always(() => Boolean, 'Whether they run the group, its seasons and their evenings.') organises!: boolean;
}

@ObjectType('RosterLine', { description: 'One person of a group, with or without an account.' })
export class RosterLineType {
  @Always(() => Int, 'From 1. The number of a line that was merged into this one leads here too.') number!: number;
  @Always(() => String, 'Empty once erased.') name!: string;

  @Always(() => [PlayerType], 'The members who have claimed it, the latest last.')
  players(@Root() { playerIds }: LineView, @Ctx() { services }: Context): Promise<Player[]> {
    return Promise.all(playerIds.map(async (id) => services.accounts.player(id)));
  }
}

@ObjectType('RosterDoubt', { description: 'A new line that may be someone who was on the roster already.' })
export class RosterDoubtType {
  @Always(() => RosterLineType, 'It counts as a person apart until an organiser merges it.') line!: LineView;
  @Always(() => [RosterLineType], 'Who they may be. At most five.') candidates!: readonly LineView[];
}

@ObjectType('RosterChange', { description: 'A merge or a split.' })
class RosterChangeType {
  @Always(() => Int, 'For `undoRosterChange`.') number!: number;
  @Always(() => ChangeKindEnum, 'What was done.') kind!: ChangeView['kind'];
  @Always(() => DateTimeScalar, 'When.') at!: Date;
  @Always(() => String, 'The name of the line whose games were moved.') name!: string;
  @Always(() => String, 'The name of the line that got them.') intoName!: string;
  @Always(() => Boolean, 'Whether it has been taken back.') undone!: boolean;

  @Maybe(() => PlayerType, 'The organiser who did it.')
  author(@Root() { authorId }: ChangeView, @Ctx() context: Context) {
    return playerOf(context, authorId);
  }
}

@ObjectType('RosterChangePage', { description: 'Some merges and splits.' })
export class RosterChangePageType {
  @Always(() => [RosterChangeType], 'Newest first.') nodes!: readonly ChangeView[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@ObjectType('GroupActivity', { description: 'Something that a group is playing or has played.' })
export class GroupActivityType {
  @Always(() => ActivityKindEnum, 'What it is.') kind!: ActivityKind;
  @Always(() => ID, 'Of the game, the score sheet, the tournament or the set of deals.') id!: string;
  @Always(() => DateTimeScalar, 'When it began, or for a game when it ended.') at!: Date;
  @Always(() => String, "An evening's name, or who played a game or a sheet. Empty for a challenge.") name!: string;
}

@ObjectType('GroupActivityPage', { description: 'Some of what a group has played.' })
export class GroupActivityPageType {
  @Always(() => [GroupActivityType], 'Newest first.') nodes!: readonly GroupActivityType[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}
