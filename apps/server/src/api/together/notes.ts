import { type Player, PLAYER_CHANGED } from '@papayoo/accounts';
import { type Note, NOTES_CHANGED } from '@papayoo/together';
import { Args, ArgsType, Ctx, FieldResolver, ID, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOn } from '../answers/dependencies';
import { COMMAND_ID, First, GameId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { watch, WatchArgs } from '../games/feed';
import { type GameNode, GameType } from '../games/game';
import { pageInfo, PageInfoType } from '../games/listing';
import { DateTimeScalar } from '../scalars';

@ObjectType('Note', {
  description: "What someone wrote about one step of a game. It is kept apart from the game's log.",
})
class NoteType {
  @Always(() => ID, 'Unique among notes.') id!: string;
  @Always(() => Int, 'The seq of the event that it is about.') step!: number;
  @Maybe(() => String, "Plain text. Null once its author's account is erased.") text!: string | null;
  @Always(() => Boolean, 'Whether it is for everyone who can see the game, or for its author alone.') shared!: boolean;
  @Always(() => Boolean, 'It is shared, but only its author reads it yet: see `addNote`.') heldBack!: boolean;
  @Always(() => DateTimeScalar, 'When it was written.') at!: Date;
  @Always(() => Boolean, 'Whether the caller may remove it.') mayRemove!: boolean;

  @Always(() => PlayerType, 'Who wrote it.')
  author(@Root() { authorId }: Note, @Ctx() { services }: Context): Player | Promise<Player> {
    return services.accounts.player(authorId);
  }
}

@ObjectType('NotePage', { description: "Some of a game's notes." })
@DependsOn(NOTES_CHANGED, PLAYER_CHANGED)
class NotePageType {
  @Always(() => [NoteType], 'By step, and then oldest first.') nodes!: Note[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@ArgsType()
class NoteArgs extends WatchArgs {
  @Always(() => Int, 'The seq of the event that it is about.') step!: number;
  @Always(() => String, 'Plain text, up to 1000 characters.') text!: string;
  @Always(() => Boolean, 'Whether everyone who can see the game reads it.', { defaultValue: false }) shared!: boolean;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

const Writer = () => Given('playerId', () => ID, "The writer's id.");

@Resolver(() => GameType)
export class NoteResolver {
  @FieldResolver(() => NotePageType, {
    complexity: 200,
    description: 'Those that the caller may read, by step. The notes of those whom the caller blocks are left out.',
  })
  async notes(
    @Root() game: GameNode,
    @Ctx() { services }: Context,
    @First(50) first: number,
    @Optional('after', () => String, 'The `endCursor` of the page before.') after?: string | null,
  ): Promise<NotePageType> {
    const { nodes, next } = await services.together.notes.page(await game.look(), first, after ?? null);
    return { nodes, pageInfo: pageInfo(next) };
  }

  @FieldResolver(() => Boolean, {
    complexity: 200,
    description: 'Whether the caller played it, or is invited to write.',
  })
  @DependsOn(NOTES_CHANGED)
  async mayAddNotes(@Root() game: GameNode, @Ctx() { services }: Context): Promise<boolean> {
    return services.together.writers.mayWrite(await game.look());
  }

  @FieldResolver(() => [PlayerType], {
    nullable: true,
    complexity: 200,
    description: 'Those whom its players have invited to write notes, 10 at most. Null for anyone but its players.',
  })
  @DependsOn(NOTES_CHANGED)
  async noteWriters(@Root() game: GameNode, @Ctx() { services }: Context): Promise<Player[] | null> {
    const ids = await services.together.writers.invitedTo(await game.look());
    return ids && Promise.all(ids.map(async (id) => services.accounts.player(id)));
  }

  @Mutation(() => NoteType, {
    description: [
      'By default only its author reads it. With `shared`, so does everyone who can see the game.',
      "For the game's players, or its importer, and those whom they invite.",
      'A shared note written during a round is held back until that round is scored. In a game that is rated, arranged or on shared deals, it waits for the end.',
    ].join('\n'),
  })
  async addNote(@Ctx() context: Context, @Args(() => NoteArgs) args: NoteArgs): Promise<Note> {
    const caller = activePlayer(context);
    const { step, text, shared, commandId = null } = args;
    return context.services.together.notes.add(await watch(context, args), caller, { step, text, shared, commandId });
  }

  @Mutation(() => Boolean, {
    description:
      "For its author, even if suspended. A game's players may also remove a guest's shared note. Always true.",
  })
  async removeNote(
    @Ctx() context: Context,
    @Args(() => WatchArgs) args: WatchArgs,
    @Given('id', () => ID, "The note's id.") id: string,
  ): Promise<boolean> {
    signedIn(context);
    await context.services.together.notes.remove(await watch(context, args), id);
    return true;
  }

  @Mutation(() => Boolean, {
    description: "For a game's players: lets someone write notes on it. It does not open a private game. Always true.",
  })
  async inviteNoteWriter(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Writer() playerId: string,
  ): Promise<boolean> {
    const { id } = activePlayer(context);
    await context.services.together.writers.invite(await watch(context, { gameId }), id, playerId);
    return true;
  }

  @Mutation(() => Boolean, {
    description: "For a game's players: withdraws an invitation to write. The notes already written stay. Always true.",
  })
  async removeNoteWriter(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Writer() playerId: string,
  ): Promise<boolean> {
    signedIn(context);
    await context.services.together.writers.withdraw(await watch(context, { gameId }), playerId);
    return true;
  }
}
