import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { viewFromOutside } from '../../sharing/outside';
import type { Context } from '../context';
import { type GameNode, GameType } from '../games/game';

@Resolver(() => GameType)
export class ElsewhereResolver {
  @FieldResolver(() => Boolean, {
    complexity: 200,
    description: 'Whether a signed-out visitor may see it, and so whether /embed/games/ID shows it on other sites.',
  })
  async isEmbeddable(@Root() { id }: GameNode, @Ctx() { services }: Context): Promise<boolean> {
    return (await viewFromOutside(services, id)) !== null;
  }

  @FieldResolver(() => Boolean, {
    complexity: 200,
    description: 'Whether /games/ID/picture.png draws it for the caller. It does not while others can play its deals.',
  })
  hasPictures(@Root() game: GameNode, @Ctx() { services }: Context): Promise<boolean> {
    return services.games.deals.isReleased(game);
  }
}
