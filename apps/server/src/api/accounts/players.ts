import { type Player, PLAYER_CHANGED } from '@papayoo/accounts';
import { checkPageSize } from '@papayoo/guard';
import { Ctx, ID, Query, Resolver, Root, Subscription } from 'type-graphql';
import { AfterId, First } from '../arguments';
import type { Context } from '../context';
import { Given } from '../describe';
import { PlayerType } from './types';

@Resolver()
export class PlayersResolver {
  @Query(() => [PlayerType], {
    description: 'People whose name or handle holds this text, or who have it as their id.',
  })
  players(
    @Ctx() { services }: Context,
    @Given('search', () => String, 'Case, accents, spaces and punctuation are ignored.') search: string,
    @First(10) first: number,
    @AfterId('player') after?: string | null,
  ): Promise<Player[]> {
    return services.accounts.searchPlayers(search, { first, after });
  }

  @Subscription(() => [PlayerType], {
    description: 'These players now, and again when one is renamed, erased or given a role.',
    subscribe({ context: { services }, args: { ids } }: { context: Context; args: { ids: string[] } }) {
      checkPageSize(Math.max(1, ids.length));
      const read = () => Promise.all(ids.map(async (id) => services.accounts.player(id)));
      return services.games.live.changes({ topic: PLAYER_CHANGED, key: ids, read, pollMs: 300_000 });
    },
  })
  playersChanged(@Root() players: Player[], @Given('ids', () => [ID], 'Up to 100.') _ids: string[]): Player[] {
    return players;
  }
}
