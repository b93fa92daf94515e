import type { Player } from '@papayoo/accounts';
import { seatOf } from '@papayoo/engine';
import type { GameView } from '@papayoo/games';
import { Refused } from '@papayoo/guard';
import { type Invitation, INVITATION_SECONDS, type InvitationStatus, TABLE_CHANGED } from '@papayoo/table-life';
import {
  Args,
  Ctx,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { PlayerType } from '../accounts/types';
import { CommandId, GameId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, describeEnum, Given, Maybe, Optional } from '../describe';
import { watch, WatchArgs } from '../games/feed';
import { type GameNode, gameNode, GameType } from '../games/game';
import { act } from '../games/receipt';
import { DateTimeScalar } from '../scalars';
import { ENTROPY, joining } from './lobby';

const StatusEnum = describeEnum<InvitationStatus>('InvitationStatus', 'One that was accepted is no longer listed.', {
  PENDING: 'A seat is kept.',
  DECLINED: 'The player said no, and cannot be invited to this table again.',
  EXPIRED: 'No answer came in time.',
});

@ObjectType('Invitation', { description: "A host's invitation to a named player, for whom a seat is kept." })
class InvitationType extends WithPlayer {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => StatusEnum, 'Where it stands.') status!: InvitationStatus;
  @Always(() => DateTimeScalar, 'Until when the seat is kept.') expiresAt!: Date;

  @Always(() => PlayerType, 'Who sent it.')
  host(@Root() { hostId }: Invitation, @Ctx() { services }: Context): Player | Promise<Player> {
    return services.accounts.player(hostId);
  }

  @Maybe(() => GameType, 'The table. A pending invitation opens a private one to its guest.', { complexity: 200 })
  async game(@Root() { gameId }: Invitation, @Ctx() { services, caller }: Context): Promise<GameNode | null> {
    const view = await services.games.find(gameId, { caller, inviteCode: null });
    return view && gameNode(view);
  }
}

const PlayerId = () => Given('playerId', () => ID, "The guest's id.");

async function invitationsAt({ services, caller }: Context, view: GameView): Promise<Invitation[]> {
  return seatOf(view.latest, caller?.id ?? null) === null ? [] : services.tableLife.invitations.at(view);
}

@Resolver(() => GameType)
export class InvitationResolver {
  @Query(() => [InvitationType], { description: "Those that wait for the caller's answer, the most pressing first." })
  myInvitations(@Ctx() context: Context): Promise<Invitation[]> {
    return context.services.tableLife.invitations.to(signedIn(context).id);
  }

  @FieldResolver(() => [InvitationType], {
    complexity: 200,
    description: 'For those seated in its lobby. Otherwise empty.',
  })
  async invitations(@Root() game: GameNode, @Ctx() context: Context): Promise<Invitation[]> {
    return invitationsAt(context, await game.look());
  }

  @Subscription(() => [InvitationType], {
    description: "A game's `invitations` now, and again when they change.",
    async subscribe({ context, args }: { context: Context; args: WatchArgs }) {
      const { id } = await watch(context, args);
      const read = async () => ({ all: await invitationsAt(context, await watch(context, args)) });
      return context.services.games.live.changes({ topic: TABLE_CHANGED, key: id, read });
    },
  })
  invitationsChanged(@Root() { all }: { all: Invitation[] }, @Args(() => WatchArgs) _args: WatchArgs): Invitation[] {
    return all;
  }

  @Mutation(() => InvitationType, {
    description:
      'For the host: invites a person or a program, and keeps a seat. Sent again, it returns the pending one.',
  })
  async invitePlayer(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @PlayerId() playerId: string,
    @Given('seconds', () => Int, `How long it lasts, from ${INVITATION_SECONDS.min} to ${INVITATION_SECONDS.max}.`, {
      defaultValue: INVITATION_SECONDS.usual,
    })
    seconds: number,
  ): Promise<Invitation> {
    const host = activePlayer(context);
    return context.services.tableLife.invitations.invite(host, await watch(context, { gameId }), playerId, seconds);
  }

  @Mutation(() => GameType, {
    description: 'Takes the seat that was kept, as `joinGame` would. It needs no invite code.',
  })
  async acceptInvitation(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Optional('entropy', () => String, ENTROPY) entropy?: string | null,
    @CommandId() commandId?: string | null,
  ): Promise<GameNode> {
    const caller = activePlayer(context);
    const { games, tableLife } = context.services;
    const view = await games.find(gameId, { caller, inviteCode: null });
    // Someone seated goes on to the command, so that a retry gets its first answer.
    if (!view || (view.sight.seat === null && !(await tableLife.invitations.isFor(view, caller.id)))) {
      const message = 'You have no pending invitation to that game. It may have expired: ask its host for another.';
      throw new Refused('NOT_FOUND', message, { reason: 'NO_INVITATION' });
    }
    const { acted } = await act(context, gameId, joining(entropy), commandId);
    tableLife.news.tell(caller.id, { kind: 'CHANGED', topic: 'invitations' });
    return gameNode(await acted.view());
  }

  @Mutation(() => Boolean, { description: 'Says no, which frees the seat. Always true.' })
  async declineInvitation(@Ctx() context: Context, @GameId() gameId: string): Promise<boolean> {
    await context.services.tableLife.invitations.decline(activePlayer(context), gameId);
    return true;
  }

  @Mutation(() => Boolean, {
    description: 'For the host: takes an invitation back, which frees the seat. Always true.',
  })
  async withdrawInvitation(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @PlayerId() playerId: string,
  ): Promise<boolean> {
    const host = activePlayer(context);
    await context.services.tableLife.invitations.withdraw(host, await watch(context, { gameId }), playerId);
    return true;
  }
}
