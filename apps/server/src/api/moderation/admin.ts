import type { Player, PlayerFile, Role } from '@papayoo/accounts';
import type { Summary } from '@papayoo/games';
import type { ExplainedSuspension } from '@papayoo/moderation';
import { Args, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { fixedToken } from '../accounts/fixed-token';
import { ForStaff } from '../accounts/scope-guard';
import { newLinkNode, NewLinkType, PlayerType } from '../accounts/types';
import { CommandId, GameId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Given, Optional } from '../describe';
import { RoleEnum } from '../enums';
import { PageArgs, pageNode, type PageNode, pagingOf } from './paging';
import {
  OpenTablePageType,
  PlayerFilePageType,
  PlayerFileType,
  PlayerFilterInput,
  SuspensionType,
} from './player-file';

const PlayerId = () => Given('playerId', () => ID, "The id of a person's account.");

@Resolver()
export class AdminResolver {
  @Query(() => PlayerFilePageType, { description: 'For an admin. Finds accounts.', complexity: 1000 })
  async playerFiles(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Optional('filter', () => PlayerFilterInput, 'Which accounts.') filter?: PlayerFilterInput | null,
  ): Promise<PageNode<PlayerFile>> {
    return pageNode(
      await context.services.moderation.playerFiles.find(activePlayer(context), filter ?? {}, pagingOf(page)),
    );
  }

  @Query(() => OpenTablePageType, {
    description: 'For an admin. Every unfinished game, private ones too.',
    complexity: 1000,
  })
  async unfinishedTables(@Ctx() context: Context, @Args(() => PageArgs) page: PageArgs): Promise<PageNode<Summary>> {
    return pageNode(
      await context.services.moderation.playerFiles.unfinishedTables(activePlayer(context), pagingOf(page)),
    );
  }

  @Query(() => [SuspensionType], { description: "The caller's suspensions in force, with their reasons." })
  mySuspensions(@Ctx() context: Context): Promise<ExplainedSuspension[]> {
    const caller = signedIn(context);
    return context.services.moderation.playerFiles.suspensions(caller.id, caller);
  }

  @ForStaff()
  @Mutation(() => PlayerType, {
    description: 'For an admin. It takes effect at once, on open sockets too. The last admin cannot be demoted.',
  })
  setRole(
    @Ctx() context: Context,
    @PlayerId() playerId: string,
    @Given('role', () => RoleEnum, 'The new role.') role: Role,
  ): Promise<Player> {
    return context.services.moderation.admin.setRole(activePlayer(context), playerId, role);
  }

  @ForStaff()
  @Mutation(() => PlayerFileType, {
    description: "For an admin. Changes a player's name, in past games too. They cannot change it for 30 days.",
  })
  renamePlayer(
    @Ctx() context: Context,
    @PlayerId() playerId: string,
    @Given('name', () => String, 'The new name.') name: string,
  ): Promise<PlayerFile> {
    return context.services.moderation.admin.rename(activePlayer(context), playerId, name);
  }

  @ForStaff()
  @Mutation(() => PlayerFileType, {
    description: 'For an admin. Suspends an account, but not the last admin. Bots take its seats.',
  })
  suspendPlayer(
    @Ctx() context: Context,
    @PlayerId() playerId: string,
    @Given('hours', () => Int, 'From now: 1 to 87,600.') hours: number,
    @Given('reason', () => String, 'Shown to the player.') reason: string,
    @CommandId() commandId?: string | null,
  ): Promise<PlayerFile> {
    return context.services.moderation.admin.suspend(activePlayer(context), playerId, hours, reason, commandId ?? null);
  }

  @ForStaff()
  @Mutation(() => PlayerFileType, { description: 'For an admin. Ends every suspension in force, ruled ones too.' })
  liftSuspension(@Ctx() context: Context, @PlayerId() playerId: string): Promise<PlayerFile> {
    return context.services.moderation.admin.liftSuspension(activePlayer(context), playerId);
  }

  @ForStaff()
  @Mutation(() => Boolean, {
    description: 'For an admin who does not sit in it. Abandons an unfinished game. Always true.',
  })
  async cancelTable(@Ctx() context: Context, @GameId() gameId: string): Promise<boolean> {
    await context.services.moderation.admin.cancelTable(activePlayer(context), gameId);
    return true;
  }

  @ForStaff()
  @Mutation(() => NewLinkType, {
    description: 'For an admin. A link with which a player sets a new password, or a guest signs in again.',
  })
  async createResetLink(@Ctx() context: Context, @PlayerId() playerId: string): Promise<NewLinkType> {
    return newLinkNode(context, await context.services.moderation.admin.resetLink(activePlayer(context), playerId));
  }

  @ForStaff()
  @Mutation(() => NewLinkType, { description: 'For an admin. A link that signs up one new player.' })
  async createInvitation(@Ctx() context: Context, @CommandId() commandId?: string | null): Promise<NewLinkType> {
    const fixed = fixedToken(context, 'createInvitation', commandId);
    return newLinkNode(context, await context.services.moderation.admin.invitation(activePlayer(context), fixed));
  }
}
