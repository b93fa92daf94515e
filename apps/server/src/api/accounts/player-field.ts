import type { Player } from '@papayoo/accounts';
import { Ctx, ObjectType, Root } from 'type-graphql';
import type { Context } from '../context';
import { Always } from '../describe';
import { PlayerType } from './types';

/** Extend it to give `player` to a type whose values hold a `playerId`. */
@ObjectType()
export abstract class WithPlayer {
  @Always(() => PlayerType, 'Who it is.')
  player(@Root() { playerId }: { playerId: string }, @Ctx() { services }: Context): Player | Promise<Player> {
    return services.accounts.player(playerId);
  }
}
