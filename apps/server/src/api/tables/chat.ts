import { seatHeldBy } from '@papayoo/games';
import { checkRange } from '@papayoo/guard';
import type { ChatMessage, ChatPlace } from '@papayoo/table-life';
import { Args, ArgsType, Ctx, ID, Int, Mutation, ObjectType, Query, Resolver, Root, Subscription } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { CommandId, First } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe } from '../describe';
import { watch, WatchArgs } from '../games/feed';
import { DateTimeScalar } from '../scalars';

@ObjectType('ChatMessage', { description: "Table talk. It is kept apart from the game's log." })
export class ChatMessageType extends WithPlayer {
  @Always(() => Int, 'From 1 in each chat, with no gap but for the messages of those whom the reader blocks.')
  number!: number;
  @Always(() => DateTimeScalar, 'When it was said.') at!: Date;
  @Maybe(() => String, "Plain text. Null once its author's account is erased.") text!: string | null;
}

@ArgsType()
class PlaceArgs extends WatchArgs {
  @Maybe(() => ID, "In place of the table's chat: a room that the caller has joined, such as a shared replay.")
  room?: string | null;
}

@ArgsType()
class ChatArgs extends PlaceArgs {
  @Always(() => Int, 'The number of the last message already held.', { defaultValue: 0 }) after!: number;
}

/** Refuses anyone who has no seat at the table, or is not in the room. */
async function openChat(context: Context, args: PlaceArgs & Partial<ChatArgs>): Promise<ChatPlace> {
  const caller = signedIn(context);
  const { gameId, room = null, after = 0 } = args;
  const view = await watch(context, args);
  if (room === null) seatHeldBy(view.latest, caller);
  else await context.services.tableLife.chat.checkInRoom(view, room);
  checkRange('after', after, { min: 0 });
  return { gameId, room };
}

@Resolver()
export class ChatResolver {
  @Query(() => [ChatMessageType], { description: "A table's chat, oldest first, for those seated at it." })
  async chat(
    @Ctx() context: Context,
    @Args(() => ChatArgs) args: ChatArgs,
    @First(100) first: number,
  ): Promise<ChatMessage[]> {
    const place = await openChat(context, args);
    return context.services.tableLife.chat.read(signedIn(context), place, args.after, first);
  }

  @Mutation(() => ChatMessageType, {
    description: 'Says something to the table that the caller sits at, or in a room.',
  })
  async sendChat(
    @Ctx() context: Context,
    @Args(() => PlaceArgs) args: PlaceArgs,
    @Given('text', () => String, 'Plain text, up to 500 characters.') text: string,
    @CommandId() commandId?: string | null,
  ): Promise<ChatMessage> {
    const caller = activePlayer(context);
    return context.services.tableLife.chat.say(caller, await openChat(context, args), text, commandId ?? null);
  }

  @Subscription(() => ChatMessageType, {
    description: "A table's chat, stored messages first and then live, for those seated at it.",
    async subscribe({ context, args }: { context: Context; args: ChatArgs }) {
      const place = await openChat(context, args);
      return context.services.tableLife.chat.follow(signedIn(context), place, args.after, () =>
        openChat(context, args),
      );
    },
  })
  chatMessages(@Root() message: ChatMessage, @Args(() => ChatArgs) _args: ChatArgs): ChatMessage {
    return message;
  }
}
