import { seatHeldBy } from '@papayoo/games';
import { checkRange } from '@papayoo/guard';
import type { ChatMessage } from '@papayoo/table-life';
import { Args, ArgsType, Ctx, ID, Int, Mutation, ObjectType, Query, Resolver, Root, Subscription } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { CommandId, First, GameId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe } from '../describe';
import { watch } from '../games/feed';
import { DateTimeScalar } from '../scalars';

@ObjectType('ChatMessage', { description: "Table talk. It is kept apart from the game's log." })
export class ChatMessageType extends WithPlayer {
  @Always(() => Int, 'From 1 in each game, with no gap but for the messages of those whom the reader blocks.')
  number!: number;
  @Always(() => DateTimeScalar, 'When it was said.') at!: Date;
  @Maybe(() => String, "Plain text. Null once its author's account is erased.") text!: string | null;
}

@ArgsType()
class ChatArgs {
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => Int, 'The number of the last message already held.', { defaultValue: 0 }) after!: number;
}

async function checkSeated(context: Context, { gameId, after }: ChatArgs): Promise<void> {
  const caller = signedIn(context);
  seatHeldBy((await watch(context, { gameId })).latest, caller);
  checkRange('after', after, { min: 0 });
}

@Resolver()
export class ChatResolver {
  @Query(() => [ChatMessageType], { description: "A table's chat, oldest first, for those seated at it." })
  async chat(
    @Ctx() context: Context,
    @Args(() => ChatArgs) args: ChatArgs,
    @First(100) first: number,
  ): Promise<ChatMessage[]> {
    await checkSeated(context, args);
    return context.services.tableLife.chat.read(signedIn(context), args.gameId, args.after, first);
  }

  @Mutation(() => ChatMessageType, { description: 'Says something to the table that the caller sits at.' })
  async sendChat(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('text', () => String, 'Plain text, up to 500 characters.') text: string,
    @CommandId() commandId?: string | null,
  ): Promise<ChatMessage> {
    const caller = activePlayer(context);
    await checkSeated(context, { gameId, after: 0 });
    return context.services.tableLife.chat.say(caller, gameId, text, commandId ?? null);
  }

  @Subscription(() => ChatMessageType, {
    description: "A table's chat, stored messages first and then live, for those seated at it.",
    async subscribe({ context, args }: { context: Context; args: ChatArgs }) {
      await checkSeated(context, args);
      return context.services.tableLife.chat.follow(signedIn(context), args.gameId, args.after, () =>
        checkSeated(context, args),
      );
    },
  })
  chatMessages(@Root() message: ChatMessage, @Args(() => ChatArgs) _args: ChatArgs): ChatMessage {
    return message;
  }
}
