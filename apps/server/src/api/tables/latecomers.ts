import { Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import { CommandId, GameId, InviteCode } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Given } from '../describe';
import { watch } from '../games/feed';
import { receiptFor, type ReceiptNode, ReceiptType } from '../games/receipt';

const Latecomer = () => Given('playerId', () => ID, 'Who asked: see `Company.seatRequests`.');

@Resolver()
export class LatecomerResolver {
  @Mutation(() => Boolean, { description: "Once a game has begun, asks its host for a bot's seat. Always true." })
  async askForSeat(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @InviteCode() inviteCode?: string | null,
  ): Promise<boolean> {
    const caller = activePlayer(context);
    // A moderator's claim opens a private game to their eyes, and gives them no way to a seat at it.
    const game = await watch({ ...context, caller: { ...caller, role: 'PLAYER' } }, { gameId, inviteCode });
    await context.services.tableLife.latecomers.ask(caller, game);
    return true;
  }

  @Mutation(() => Boolean, { description: 'Takes back `askForSeat`, and gives up a seat promised. Always true.' })
  async withdrawSeatRequest(@Ctx() context: Context, @GameId() gameId: string): Promise<boolean> {
    const caller = signedIn(context);
    await context.services.tableLife.latecomers.withdraw(caller, gameId);
    return true;
  }

  @Mutation(() => Boolean, { description: 'For the host: says no to a latecomer, even after `giveSeat`. Always true.' })
  async declineSeatRequest(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Latecomer() playerId: string,
  ): Promise<boolean> {
    await context.services.tableLife.latecomers.decline(
      activePlayer(context),
      await watch(context, { gameId }),
      playerId,
    );
    return true;
  }

  @Mutation(() => ReceiptType, {
    description: "For the host: someone who asked takes a bot's seat, with its points, just before the next deal.",
  })
  async giveSeat(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('seat', () => Int, "A bot's seat.") seat: number,
    @Latecomer() playerId: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    const { latecomers } = context.services.tableLife;
    const [host, game] = [activePlayer(context), await watch(context, { gameId })];
    return receiptFor(context, await latecomers.give(host, game, seat, playerId, commandId ?? null));
  }
}
