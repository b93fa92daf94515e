import type { GroupView } from '@papayoo/groups';
import { unlessDamaged } from '@papayoo/store';
import { Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import type { Context } from '../context';
import { Maybe } from '../describe';
import { type GameNode, GameType } from '../games/game';
import { GameFilterInput } from '../games/listing';
import { CreateGameInput } from '../games/options';
import { GroupType } from './group';

// A group is one of the core's circles. These two fields name one, and the core asks `groupNamedIn` for them.
Maybe(() => ID, "The game counts in this group's tally, and its members can find it.")(
  CreateGameInput.prototype,
  'groupId',
);
Maybe(() => ID, 'The games of this group, whatever their visibility. For its members.')(
  GameFilterInput.prototype,
  'groupId',
);

export const groupNamedIn = (input: object): string | null =>
  'groupId' in input && typeof input.groupId === 'string' ? input.groupId : null;

@Resolver(() => GameType)
export class GameGroupResolver {
  @FieldResolver(() => GroupType, {
    nullable: true,
    complexity: 100,
    description: 'The group that it counts in. Null for anyone but its members.',
  })
  async group(@Root() { id }: GameNode, @Ctx() { services, caller }: Context): Promise<GroupView | null> {
    const groupId = await services.games.circles.sharedWith(id, caller?.id ?? null);
    return groupId === null ? null : unlessDamaged(services.groups.find(groupId, caller));
  }
}
