import type { Player, Role } from '@papayoo/accounts';
import type { StaffAction, StaffEntry, StaffLogFilter } from '@papayoo/moderation';
import { Args, Ctx, ID, InputType, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { COMMAND_RAN } from '../answers/commands';
import { DependsOnAny } from '../answers/dependencies';
import { activePlayer, type Context } from '../context';
import { Always, describeEnum, Maybe, Optional } from '../describe';
import { RoleEnum } from '../enums';
import { PageInfoType } from '../games/listing';
import { DateTimeScalar } from '../scalars';
import { PageArgs, pageNode, type PageNode, pagingOf } from './paging';

const StaffActionEnum = describeEnum<StaffAction>('StaffAction', 'What a moderator or an admin saw or did.', {
  LOOKED: 'Saw every hand of a running game, or a private game. One entry stands for a minute of looks.',
  AUDITED: "Opened a game's audit or, with `player`, that player's deals or signals across their games.",
  CLAIMED: 'Claimed a case, or renewed the claim.',
  RELEASED: 'Released the claim that `player` held.',
  RULED: 'Ruled on a case.',
  UPHELD: 'Upheld a ruling on appeal.',
  REVERSED: 'Reversed a ruling on appeal.',
  WARNED: 'Warned a player in a ruling.',
  SUSPENDED: 'Suspended a player, in a ruling or as an admin.',
  SUSPENSION_LIFTED: 'Ended a suspension, by a reversal or as an admin.',
  ROLE_SET: "Changed a player's role.",
  BECAME_ADMIN: 'Became an admin through a one-time link.',
  RENAMED: "Changed a player's name.",
  TABLE_CANCELLED: 'Cancelled a table.',
  TAKEN_DOWN: 'Hid an imported game and erased its names.',
  RESET_LINK_MADE: "Made a link that resets a player's password, or signs a guest in.",
  INVITATION_MADE: 'Made an invitation to sign up.',
  ADMIN_LINK_MADE: '`papayoo admin-link` made a link to become admin.',
});

export const playerOrNull = ({ services }: Context, id?: string | null): Player | Promise<Player> | null =>
  id ? services.accounts.player(id) : null;

@ObjectType('StaffEntry', { description: 'A line of the append-only staff log. It holds ids, and no free text.' })
class StaffEntryType {
  @Always(() => ID, 'Unique.') id!: string;
  @Always(() => DateTimeScalar, "The server's time.") at!: Date;
  @Always(() => StaffActionEnum, 'What happened.') action!: StaffAction;
  @Maybe(() => ID, 'The game, and so the case, concerned. For a report, the id of its case.') gameId?: string | null;
  @Maybe(() => Int, "The game's last seq, at a look or a cancellation.") step?: number;
  @Maybe(() => Int, 'The seq, in the case, of the ruling concerned.') ruling?: number;
  @Maybe(() => Boolean, 'On an appeal: whether the author of the ruling heard it.') reconsidered?: boolean;
  @Maybe(() => RoleEnum, 'The role given.') role?: Role;
  @Maybe(() => RoleEnum, 'The role held before `setRole`.') formerRole?: Role;

  @Maybe(() => DateTimeScalar, 'The end of a suspension.', { name: 'until' })
  end(@Root() { until }: StaffEntry): Date | null {
    return until === undefined ? null : new Date(until);
  }

  @Maybe(() => PlayerType, 'Who did it. Null for the command line.')
  staff(@Root() { staffId }: StaffEntry, @Ctx() context: Context) {
    return playerOrNull(context, staffId);
  }

  @Maybe(() => PlayerType, 'To whom.')
  player(@Root() { playerId }: StaffEntry, @Ctx() context: Context) {
    return playerOrNull(context, playerId);
  }
}

@ObjectType('StaffLogPage', { description: 'Some lines of the staff log.' })
class StaffLogPageType {
  @Always(() => [StaffEntryType], 'Newest first.') nodes!: StaffEntry[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@InputType('StaffLogFilter', { description: 'A line is listed if it meets every condition given.' })
class StaffLogFilterInput implements StaffLogFilter {
  @Maybe(() => [StaffActionEnum], 'Any of these.') actions?: StaffAction[] | null;
  @Maybe(() => ID, 'Done by this player.') staffId?: string | null;
  @Maybe(() => ID, 'Done to this player.') playerId?: string | null;
  @Maybe(() => ID, 'About this game.') gameId?: string | null;
  @Maybe(() => DateTimeScalar, 'At or after this time.') from?: Date | null;
  @Maybe(() => DateTimeScalar, 'Before this time.') to?: Date | null;
}

@Resolver()
export class StaffLogResolver {
  @Query(() => StaffLogPageType, {
    description:
      'For an admin. What the staff have seen and done, but for open cases about games that the caller sits in.',
    complexity: 1000,
  })
  @DependsOnAny(COMMAND_RAN)
  async staffLog(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Optional('filter', () => StaffLogFilterInput, 'Which lines.') filter?: StaffLogFilter | null,
  ): Promise<PageNode<StaffEntry>> {
    const { admin } = context.services.moderation;
    return pageNode(await admin.staffLog(activePlayer(context), filter ?? {}, pagingOf(page)));
  }
}
