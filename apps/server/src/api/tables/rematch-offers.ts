import { GAME_GREW } from '@papayoo/games';
import { Ctx, ID, ObjectType, Query, Resolver } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { DependsOn } from '../answers/dependencies';
import { type Context, signedIn } from '../context';
import { Always } from '../describe';

@ObjectType('RematchOffer', { description: "A rematch with a seat free. Its player is the new table's host." })
@DependsOn(GAME_GREW)
class RematchOfferType extends WithPlayer {
  @Always(() => ID, 'The game that has ended. To accept, call `rematch` with it.') gameId!: string;
  @Always(() => ID, 'The new table.') nextGameId!: string;
}

@Resolver()
export class RematchOfferResolver {
  @Query(() => [RematchOfferType], {
    description: "The rematches of the caller's games at which they have not yet sat, newest first, and 20 at most.",
  })
  async myRematchOffers(@Ctx() context: Context): Promise<{ gameId: string; nextGameId: string; playerId: string }[]> {
    const { id } = signedIn(context);
    const { tableLife, accounts } = context.services;
    const offers = await tableLife.rematches.offersTo(id);
    if (offers.length === 0) return [];
    const blocks = await accounts.blocks.among([id, ...offers.map(({ hostId }) => hostId)]);
    const pairs = blocks.map(({ blockerId, blockedId }) => [blockerId, blockedId]);
    return offers
      .filter(({ hostId }) => !pairs.some((pair) => pair.includes(id) && pair.includes(hostId)))
      .map(({ hostId, ...ids }) => ({ ...ids, playerId: hostId }));
  }
}
