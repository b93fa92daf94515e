import { Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import { CommandId } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Given } from '../describe';
import { type GameNode, gameNode, GameType } from '../games/game';
import { type DealSetNode, dealSetNode, DealSetType } from './deal-set';

const SetId = () => Given('id', () => ID, "The set's id.");

@Resolver()
export class DealSetCommandResolver {
  @Mutation(() => DealSetType, { description: 'Makes a private set, which anyone who has its id may enter.' })
  async createChallenge(
    @Ctx() context: Context,
    @Given('dealCount', () => Int, 'From 1 to 16.', { defaultValue: 4 }) dealCount: number,
    @Given('hours', () => Int, 'How long it stays open: from 1 to 168.', { defaultValue: 72 }) hours: number,
    @CommandId() commandId?: string | null,
  ): Promise<DealSetNode> {
    const { createChallenge } = context.services.dealSets;
    return dealSetNode(context, await createChallenge(activePlayer(context), dealCount, hours, commandId ?? null));
  }

  @Mutation(() => GameType, {
    description:
      "Starts the caller's one game of the set, or returns it. A past day's game is unranked, and can be begun again if it was cut short.",
  })
  async enterDealSet(@Ctx() context: Context, @SetId() id: string): Promise<GameNode> {
    const { dealSets, games } = context.services;
    const caller = activePlayer(context);
    return gameNode(await games.open(await dealSets.enter(caller, id), { caller, inviteCode: null }));
  }

  @Mutation(() => DealSetType, { description: 'For its creator. Unplayed deals are forfeited.' })
  async closeChallenge(@Ctx() context: Context, @SetId() id: string): Promise<DealSetNode> {
    return dealSetNode(context, await context.services.dealSets.closeChallenge(activePlayer(context), id));
  }
}
