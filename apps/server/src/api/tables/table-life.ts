import { type BotLevel, TRAITS } from '@papayoo/engine';
import { checkHost, type GameView } from '@papayoo/games';
import { badInput } from '@papayoo/guard';
import { type SeatAsk, TABLE_CHANGED } from '@papayoo/table-life';
import { Args, Ctx, FieldResolver, Int, Mutation, ObjectType, Resolver, Root, Subscription } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { GameId } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always, Maybe } from '../describe';
import { BotLevelEnum } from '../enums';
import { watch, WatchArgs } from '../games/feed';
import { type GameNode, gameNode, GameType } from '../games/game';

@ObjectType('SeatRequest', { description: "Someone who came after the start asks for a bot's seat." })
class SeatRequestType extends WithPlayer {
  @Always(() => Boolean, 'The host said no.') declined!: boolean;
}

@ObjectType('Company', { description: "Who is around a table. None of it is in the game's log." })
class TableLifeType {
  @Always(
    () => [Int],
    [
      'The seats whose player has `gameEvents` open on any server. Bots are always there.',
      'While a slow game is played, other people are never listed.',
    ].join('\n'),
  )
  connectedSeats!: number[];
  @Always(() => Boolean, 'Whether a player of this game has asked for a `rematch`.') rematchOffered!: boolean;
  @Maybe(() => String, "A private game's current code, for those seated in it.") inviteCode!: string | null;
  @Always(
    () => [SeatRequestType],
    'Oldest first, while a seat can be given: all for the host, and for others their own.',
  )
  seatRequests!: readonly SeatAsk[];
}

@ObjectType('Rematch', { description: 'The table where the players of an ended game meet again.' })
class RematchType {
  @Always(() => GameType, 'Whoever asked first sits at it, and hosts it. The others call `joinGame`.') game!: GameNode;
  @Maybe(() => String, 'Needed to join it, if it is private.') inviteCode!: string | null;
  @Always(() => [BotLevelEnum], "The last game's bots, for the host to seat after adding entropy.")
  bots!: readonly BotLevel[];
  @Always(() => [BotLevelEnum], 'Those of `bots` that are not seated yet. After an interruption, seat these.')
  missingBots!: readonly BotLevel[];
}

async function lifeAround({ services: { tableLife } }: Context, game: GameView): Promise<TableLifeType> {
  const { id, latest, sight } = game;
  const [connected, rematchOffered, seatRequests, inviteCode] = await Promise.all([
    tableLife.slow.shownAsConnected(game),
    tableLife.rematches.isOffered(id),
    tableLife.latecomers.requestsSeenIn(game),
    sight.seat !== null && latest.setup.visibility === 'PRIVATE' ? tableLife.inviteCodes.codeOf(id) : null,
  ]);
  const seats = latest.seats.filter(({ bot, playerId }) => bot !== null || connected.includes(playerId ?? ''));
  return {
    connectedSeats: seats.map((seat) => seat.number),
    rematchOffered,
    inviteCode,
    seatRequests,
  };
}

async function replaceInvite(context: Context, gameId: string, renew: boolean): Promise<string | null> {
  const caller = activePlayer(context);
  await context.services.rates.take('commands', caller.id);
  const game = await watch(context, { gameId });
  const { latest } = game;
  checkHost(latest, caller);
  if (latest.setup.visibility !== 'PRIVATE') {
    throw badInput('gameId', 'Only a private game has an invite code. Share the id of this one.');
  }
  const { latecomers, inviteCodes } = context.services.tableLife;
  await latecomers.dropUnanswered(game);
  return inviteCodes.replace(gameId, renew);
}

@Resolver(() => GameType)
export class TableLifeResolver {
  @FieldResolver(() => TableLifeType, { description: 'Who is around the table now.' })
  async company(@Root() game: GameNode, @Ctx() context: Context): Promise<TableLifeType> {
    return lifeAround(context, await game.look());
  }

  @Subscription(() => TableLifeType, {
    description: 'Who is around a table now, and again when that changes.',
    async subscribe({ context, args }: { context: Context; args: WatchArgs }) {
      const { id } = await watch(context, args);
      const read = async () => lifeAround(context, await watch(context, args));
      return context.services.games.live.changes({ topic: TABLE_CHANGED, key: id, read });
    },
  })
  companyChanged(@Root() life: TableLifeType, @Args(() => WatchArgs) _args: WatchArgs): TableLifeType {
    return life;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'For those seated in a private game. Null for anyone else, and once revoked.',
  })
  async inviteCode(@Root() game: GameNode, @Ctx() { services, caller }: Context): Promise<string | null> {
    const belongs =
      game.standings.some(({ playerId }) => playerId === caller?.id) ||
      (TRAITS[game.origin].transcribed && game.creatorId === caller?.id);
    return game.visibility === 'PRIVATE' && belongs ? services.tableLife.inviteCodes.codeOf(game.id) : null;
  }

  @Mutation(() => Boolean, {
    description: 'For the host: the invite code stops working, for those watching with it too. Always true.',
  })
  async revokeInviteCode(@Ctx() context: Context, @GameId() gameId: string): Promise<boolean> {
    await replaceInvite(context, gameId, false);
    return true;
  }

  @Mutation(() => String, { description: 'For the host: revokes the invite code, and returns a new one.' })
  renewInviteCode(@Ctx() context: Context, @GameId() gameId: string): Promise<string | null> {
    return replaceInvite(context, gameId, true);
  }

  @Mutation(() => RematchType, {
    description: 'For a player of an ended game: a table with the same options. Everyone who asks gets the same one.',
  })
  async rematch(@Ctx() context: Context, @GameId() gameId: string): Promise<RematchType> {
    const { tableLife } = context.services;
    const caller = activePlayer(context);
    const from = await watch(context, { gameId });
    const { gameId: nextId, isPrivate, ...bots } = await tableLife.rematches.open(caller, from);
    const inviteCode = isPrivate ? await tableLife.inviteCodes.codeOf(nextId) : null;
    return { game: gameNode(await watch(context, { gameId: nextId, inviteCode })), inviteCode, ...bots };
  }
}
