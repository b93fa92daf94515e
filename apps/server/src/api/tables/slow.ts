import { type Card, isSlow } from '@papayoo/engine';
import { GAME_GREW } from '@papayoo/games';
import { NUDGE_GAP_HOURS, type SlowSeat, TABLE_CHANGED } from '@papayoo/table-life';
import { Ctx, FieldResolver, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { DependsOn } from '../answers/dependencies';
import { GameId } from '../arguments';
import { activePlayer, type Context } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { watch } from '../games/feed';
import { type GameNode, gameNode, GameType } from '../games/game';
import { CardScalar, DateTimeScalar } from '../scalars';

@ObjectType('SlowSeat', { description: "The caller's own seat at a slow table. Nobody else is shown it." })
@DependsOn(GAME_GREW, TABLE_CHANGED)
class SlowSeatType implements SlowSeat {
  @Always(() => Boolean, 'Whether the server plays their card when only one is legal.') playsForcedCards!: boolean;
  @Always(() => [CardScalar], 'The cards that they left for their next turn.') leftCards!: readonly Card[];
  @Maybe(() => CardScalar, 'On their turn, the left or forced card that the server is about to play.')
  nextCard!: Card | null;
  @Maybe(() => DateTimeScalar, 'When it will play `nextCard`. Until then they can play any legal card themselves.')
  nextCardAt!: Date | null;
  @Maybe(() => DateTimeScalar, 'Their deadline, while the table waits for a move that they must make themselves.')
  moveBy!: Date | null;
  @Always(() => Int, 'The seq of the last move that they sent themselves. 0 if there is none.') lastMoveSeq!: number;
  @Always(() => [Int], 'The seqs of the left and forced cards that were played for them since then.')
  playedAsAsked!: readonly number[];
  @Maybe(() => DateTimeScalar, 'From when they can `nudge`. Null while the table waits for no other person.')
  nudgeFrom!: Date | null;
}

@Resolver(() => GameType)
export class SlowTableResolver {
  @FieldResolver(() => SlowSeatType, {
    nullable: true,
    complexity: 200,
    description: 'Null unless the caller has a seat here, the table is slow, and its game is being played.',
  })
  async mySlowSeat(@Root() game: GameNode, @Ctx() { services }: Context): Promise<SlowSeat | null> {
    return isSlow(game) && game.status === 'RUNNING' ? services.tableLife.slow.seatIn(await game.look()) : null;
  }

  @Mutation(() => GameType, {
    description: [
      "At a slow table, leaves cards for the caller's next turn, in place of any others. It is safe to repeat.",
      'If exactly one is legal then, the server plays it as their own move after a secret wait. Otherwise they are called.',
    ].join('\n'),
  })
  async leaveCards(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('cards', () => [CardScalar], 'At most one of each suit. An empty list takes back those that were left.')
    cards: Card[],
    @Optional('expectedSeq', () => Int, "Refused as STALE if the caller's seat has moved after this seq.")
    expectedSeq?: number | null,
  ): Promise<GameNode> {
    const caller = activePlayer(context);
    const game = await watch(context, { gameId });
    await context.services.tableLife.slow.leaveCards(caller, game, cards, expectedSeq ?? null);
    return gameNode(game);
  }

  @Mutation(() => GameType, {
    description: [
      "At a slow table, has the server play the caller's card, after a secret wait, when only one is legal.",
      'They are still called if they missed their last move, or if the card ends a trick and leaves them a lead to choose.',
    ].join('\n'),
  })
  async setPlaysForcedCards(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('on', () => Boolean, 'False has them called for every turn again.') on: boolean,
  ): Promise<GameNode> {
    const caller = activePlayer(context);
    const game = await watch(context, { gameId });
    await context.services.tableLife.slow.playForcedCards(caller, game, on);
    return gameNode(game);
  }

  @Mutation(() => GameType, {
    description: `At a slow table, calls the other people who are awaited. Each can be nudged once in ${NUDGE_GAP_HOURS} hours.`,
  })
  async nudge(@Ctx() context: Context, @GameId() gameId: string): Promise<GameNode> {
    const caller = activePlayer(context);
    const game = await watch(context, { gameId });
    await context.services.tableLife.slow.nudge(caller, game);
    return gameNode(game);
  }
}
