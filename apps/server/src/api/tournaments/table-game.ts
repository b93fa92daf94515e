import type { TableView } from '@papayoo/tournaments';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../context';
import { type GameNode, gameNode, GameType } from '../games/game';
import { TournamentTableType } from './parts';

@Resolver(() => TournamentTableType)
export class TableGameResolver {
  @FieldResolver(() => GameType, {
    nullable: true,
    complexity: 200,
    description: 'The game of `gameId`. With the same deals, null for anyone who may not see them yet.',
  })
  async game(@Root() { gameId }: TableView, @Ctx() { services, caller }: Context): Promise<GameNode | null> {
    const view = gameId === null ? null : await services.games.find(gameId, { caller, inviteCode: null });
    return view && gameNode(view);
  }
}
