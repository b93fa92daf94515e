import { RESULT_CHANGED, type Games, type GameView, type Standing, type Status, type Summary } from '@papayoo/games';
import { checkPageSize, checkRange } from '@papayoo/guard';
import { TABLE_CHANGED } from '@papayoo/table-life';
import { Ctx, FieldResolver, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { WithPlayer } from '../accounts/player-field';
import { DependsOn } from '../answers/dependencies';
import { InviteCode } from '../arguments';
import { type Context, noteEnded } from '../context';
import { Always, describeEnum, Given, Maybe, Optional } from '../describe';
import { DateTimeScalar } from '../scalars';
import { type EventNode, eventNode, GameEventType } from './event';
import { WithOptions } from './options';
import { GameStateType, stateNode } from './state';

export const StatusEnum = describeEnum<Status>('GameStatus', 'Where a game stands, for lists.', {
  OPEN: 'Seats are being filled.',
  RUNNING: 'It is being played.',
  FINISHED: 'Every round was scored.',
  ABANDONED: 'It ended with no winner.',
});

@ObjectType('Standing', {
  description: "An occupied seat's result so far, as played. `Game.ruled` has the result that counts, if it differs.",
})
class StandingType extends WithPlayer {
  @Always(() => Int, 'From 1.') seat!: number;
  @Always(() => Int, 'The sum of the scored rounds.') total!: number;
  @Always(() => Boolean, 'Whether the game finished with this seat among the winners.') won!: boolean;
  @Always(() => Boolean, 'A bot is standing in, or was when the game ended.') away!: boolean;
}

@ObjectType('Game', {
  description: 'A game. Lists read `state` and `events` from each log, and the rest far more cheaply.',
})
@DependsOn(TABLE_CHANGED, RESULT_CHANGED)
export class GameType extends WithOptions {
  @Always(() => ID, 'Cannot be guessed, so it is the key to an unlisted game.') id!: string;
  @Always(() => StatusEnum, 'Where it stands.') status!: Status;
  @Always(() => Int, 'The round being played, or the last one dealt. 0 in the lobby.') round!: number;
  @Always(() => DateTimeScalar, 'When it was made.') createdAt!: Date;
  @Maybe(() => DateTimeScalar, 'Null until it has ended.') endedAt!: Date | null;
  @Always(() => [StandingType], 'The occupied seats, in order.') standings!: readonly Standing[];
}

/** The value behind a `Game`. */
export interface GameNode extends Omit<Summary, 'creator'> {
  readonly creatorId: string | null;
  /** The game, as the caller may see it. For a game from a list, it is read and checked at the first call. */
  readonly look: () => GameView | Promise<GameView>;
  readonly readLastSeq: () => number | Promise<number>;
}

export function gameNode(view: GameView): GameNode {
  const { creator: creatorId, ...summary } = view.summary();
  return { ...summary, creatorId, look: () => view, readLastSeq: () => view.seq };
}

/** For games from the read models, which the caller has been found entitled to list. */
export function listedGames({ services: { games }, caller }: Context, summaries: readonly Summary[]): GameNode[] {
  let seqs: ReturnType<Games['lastSeqs']> | undefined;
  return summaries.map(({ creator: creatorId, ...summary }, index) => {
    let view: Promise<GameView> | undefined;
    return {
      ...summary,
      creatorId,
      look: () => (view ??= games.open(summary.id, { caller, inviteCode: null })),
      readLastSeq: async () => (await (seqs ??= games.lastSeqs(summaries.map(({ id }) => id))))[index] ?? 0,
    };
  });
}

@Resolver(() => GameType)
export class GameResolver {
  @Query(() => GameType, {
    nullable: true,
    description: 'Null if there is no such game, or the caller may not see it.',
  })
  async game(
    @Ctx() context: Context,
    @Given('id', () => ID, "The game's id.") id: string,
    @InviteCode() inviteCode?: string | null,
  ): Promise<GameNode | null> {
    const view = await context.services.games.find(id, { caller: context.caller, inviteCode: inviteCode ?? null });
    const game = view && gameNode(view);
    // An invite code can be renewed, and the old one must then stop working.
    if (game?.endedAt && inviteCode == null) noteEnded(context);
    return game;
  }

  @FieldResolver(() => String, {
    nullable: true,
    complexity: 200,
    description: "SHA-256 of the game's secret. Keep it before you add entropy. Null for an imported game.",
  })
  async commitment(@Root() game: GameNode): Promise<string | null> {
    return (await game.look()).latest.setup.commitment;
  }

  @FieldResolver(() => Int, { description: 'The seq of its latest event.' })
  lastSeq(@Root() game: GameNode): number | Promise<number> {
    return game.readLastSeq();
  }

  @FieldResolver(() => GameStateType, {
    nullable: true,
    description: 'The state after one event, as far as the caller may see it.',
  })
  async state(
    @Root() game: GameNode,
    @Optional('at', () => Int, "The event's seq. By default the latest.") at?: number | null,
    @Optional('asSeat', () => Int, 'Narrows it to what that seat knew at that step. It never widens it.')
    asSeat?: number | null,
  ): Promise<GameStateType> {
    const view = await game.look();
    const { seq, seats } = view.latest;
    const seat = typeof asSeat === 'number' ? checkRange('asSeat', asSeat, { min: 1, max: seats.length }) : null;
    return stateNode(view, checkRange('at', at ?? seq, { min: 1, max: seq }), seat);
  }

  @FieldResolver(() => [GameEventType], {
    nullable: true,
    description: 'Its log, in order. Page with `after` until `lastSeq`.',
  })
  async events(
    @Root() game: GameNode,
    @Given('after', () => Int, 'The last seq already held.', { defaultValue: 0 }) after: number,
    @Given('first', () => Int, 'How many at most, up to 1000.', { defaultValue: 1000 }) first: number,
  ): Promise<EventNode[]> {
    checkRange('after', after, { min: 0 });
    checkPageSize(first, 'eventsPage');
    const view = await game.look();
    const length = Math.min(first, view.seq - after);
    return Array.from({ length }, (_, index) => eventNode(view, after + index + 1));
  }
}
