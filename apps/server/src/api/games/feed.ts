import type { FeedItem } from '@papayoo/games';
import { Args, ArgsType, ID, Int, Resolver, Root, Subscription } from 'type-graphql';
import type { Context } from '../context';
import { Always, Maybe } from '../describe';
import { type EventNode, feedNode, GameEventType } from './event';

@ArgsType()
export class WatchArgs {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Maybe(() => String, 'Opens a private game to someone not seated in it.') inviteCode?: string | null;
}

@ArgsType()
class FeedArgs extends WatchArgs {
  @Always(() => Int, 'The last seq already held.', { defaultValue: 0 }) after!: number;
  @Maybe(() => String, 'The hash of the event at `after`. With it, a log that has gone back since is noticed.')
  afterHash?: string | null;
}

export const watch = ({ services, caller }: Context, { gameId, inviteCode }: WatchArgs) =>
  services.games.open(gameId, { caller, inviteCode: inviteCode ?? null });

@Resolver()
export class FeedResolver {
  @Subscription(() => GameEventType, {
    description: [
      'Every event with seq > after, stored ones first and then live: in order, no gap, no repeat.',
      "It completes after the game's last event and at no other time: a database outage pauses it, and a shutdown closes the socket with 1001.",
      'Access and sight are decided as each event is sent, so one may subscribe and then join.',
      "A stored event carries the state of its time: to act, start from the latest state's seq.",
      'An `after` beyond the last seq is BAD_USER_INPUT.',
      'If the database goes back, and loses events that were sent, it ends with the reason WENT_BACK. Start again from 0.',
    ].join('\n'),
    subscribe: async ({ context, args }: { context: Context; args: FeedArgs }) =>
      context.services.games.feed(await watch(context, args), args.after, args.afterHash),
  })
  // type-graphql needs a method to declare the field. `attachEventResolvers` then calls `feedNode` without its wrapping.
  gameEvents(@Root() item: FeedItem, @Args(() => FeedArgs) _args: FeedArgs): EventNode {
    return feedNode(item);
  }
}
