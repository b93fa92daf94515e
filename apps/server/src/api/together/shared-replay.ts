import type { Player } from '@papayoo/accounts';
import type { Card } from '@papayoo/engine';
import { type Position, REPLAY_CHANGED, REPLAY_PEOPLE_CHANGED, type SharedReplay } from '@papayoo/together';
import { Args, ArgsType, Ctx, FieldResolver, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Root, Subscription } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { Unannounced } from '../answers/commands';
import { DependsOn } from '../answers/dependencies';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe } from '../describe';
import { watch, WatchArgs } from '../games/feed';
import { type GameNode, GameType } from '../games/game';
import { CardScalar } from '../scalars';

const STEP = 'The seq of the event that is shown.';
const SEAT = 'The seat whose knowledge is shown. Null for every hand that each viewer may see.';

@ObjectType('SharedReplay', {
  description:
    'The one position of people who go through a game together. Each reads the game itself as they would alone.',
})
class SharedReplayType {
  @Always(() => ID, 'Cannot be guessed, so it is the key to it. It is also the `room` of its chat.') id!: string;
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => Int, 'Rises with each change of step, seat or pointer.') version!: number;
  @Always(() => Int, STEP) step!: number;
  @Maybe(() => Int, SEAT) seat!: number | null;
  @Maybe(() => CardScalar, 'The card that the leader points at. It is never a hidden one.') pointedCard!: Card | null;
  @Maybe(() => Int, 'The seat that the leader points at.') pointedSeat!: number | null;

  @Maybe(() => PlayerType, 'Who moves it. If they are not among `people`, any of those may take the lead.')
  leader(@Root() { leaderId }: SharedReplay, @Ctx() { services }: Context): Player | Promise<Player> | null {
    return leaderId === null ? null : services.accounts.player(leaderId);
  }

  @Always(() => [PlayerType], 'Those who have joined, and have followed it in the last 40 s. 50 at most, as they came.')
  people(@Root() { presentIds }: SharedReplay, @Ctx() { services }: Context): Promise<Player[]> {
    return Promise.all(presentIds.map(async (id) => services.accounts.player(id)));
  }
}

@ArgsType()
class StartArgs extends WatchArgs {
  @Always(() => Int, STEP) step!: number;
  @Maybe(() => Int, SEAT) seat?: number | null;
}

@ArgsType()
class ReplayArgs extends WatchArgs {
  @Always(() => ID, "The shared replay's id.") id!: string;
}

@ArgsType()
class MoveArgs extends StartArgs {
  @Always(() => ID, "The shared replay's id.") id!: string;
  @Maybe(() => CardScalar, 'Any card of a scored round, and otherwise one that has been played by that step.')
  pointedCard?: Card | null;
  @Maybe(() => Int, 'A seat to point at.') pointedSeat?: number | null;
}

const positionIn = ({ step, seat = null, pointedCard = null, pointedSeat = null }: StartArgs & Partial<MoveArgs>) =>
  ({ step, seat, pointedCard, pointedSeat }) satisfies Position;

const Command = (description: string) => Mutation(() => SharedReplayType, { description });

@Resolver(() => GameType)
export class SharedReplayResolver {
  @FieldResolver(() => SharedReplayType, {
    nullable: true,
    complexity: 200,
    description: 'Null if it has no such one.',
  })
  @DependsOn(REPLAY_CHANGED)
  async sharedReplay(
    @Root() game: GameNode,
    @Ctx() { services }: Context,
    @Given('id', () => ID, "The shared replay's id.") id: string,
  ): Promise<SharedReplay | null> {
    return services.together.replays.find(await game.look(), id);
  }

  @FieldResolver(() => SharedReplayType, {
    nullable: true,
    complexity: 200,
    description: 'For its players: the shared replay that one of them started, while its leader is there.',
  })
  @DependsOn(REPLAY_PEOPLE_CHANGED, REPLAY_CHANGED)
  async tableReplay(@Root() game: GameNode, @Ctx() { services }: Context): Promise<SharedReplay | null> {
    return services.together.replays.ofTable(await game.look());
  }

  @Command(
    "For anyone who can see the game, who then leads. While the table's, or the caller's own, is under way, it joins that one instead.",
  )
  async startSharedReplay(@Ctx() context: Context, @Args(() => StartArgs) args: StartArgs): Promise<SharedReplay> {
    const caller = activePlayer(context);
    return context.services.together.replays.start(await watch(context, args), caller, positionIn(args));
  }

  @Command('Puts the caller among its `people`, and opens its chat to them. Following it needs no joining.')
  async joinSharedReplay(@Ctx() context: Context, @Args(() => ReplayArgs) args: ReplayArgs): Promise<SharedReplay> {
    const caller = activePlayer(context);
    return context.services.together.replays.join(await watch(context, args), caller, args.id);
  }

  @Command('If the caller leads, the lead passes to whoever came next.')
  async leaveSharedReplay(@Ctx() context: Context, @Args(() => ReplayArgs) args: ReplayArgs): Promise<SharedReplay> {
    const caller = signedIn(context);
    return context.services.together.replays.leave((await watch(context, args)).id, args.id, caller.id);
  }

  @Unannounced()
  @Command('For its leader. It sets the whole position, so a pointer that is left out is taken away.')
  async moveSharedReplay(@Ctx() context: Context, @Args(() => MoveArgs) args: MoveArgs): Promise<SharedReplay> {
    const caller = activePlayer(context);
    return context.services.together.replays.move(await watch(context, args), caller, args.id, positionIn(args));
  }

  @Command('For its leader, or for any of its `people` once the leader has gone.')
  async passLead(
    @Ctx() context: Context,
    @Args(() => ReplayArgs) args: ReplayArgs,
    @Given('playerId', () => ID, 'One of its `people`.') playerId: string,
  ): Promise<SharedReplay> {
    const caller = activePlayer(context);
    return context.services.together.replays.passLead(await watch(context, args), caller, args.id, playerId);
  }

  @Subscription(() => SharedReplayType, {
    description: 'A shared replay now, and after each change. It keeps a caller who has joined among its `people`.',
    async subscribe({ context, args }: { context: Context; args: ReplayArgs }) {
      await watch(context, args);
      return context.services.together.replays.follow(args.id, () => watch(context, args));
    },
  })
  sharedReplayChanged(@Root() replay: SharedReplay, @Args(() => ReplayArgs) _args: ReplayArgs): SharedReplay {
    return replay;
  }
}
