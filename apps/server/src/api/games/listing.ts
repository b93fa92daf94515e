import type { Origin } from '@papayoo/engine';
import type { GameFilter, GameOrder, Outcome, Status } from '@papayoo/games';
import { LOBBY_CHANGED, type Lobby } from '@papayoo/table-life';
import { Ctx, ID, InputType, Int, ObjectType, Query, Resolver, Root, Subscription } from 'type-graphql';
import { DependsOnAny } from '../answers/dependencies';
import { First } from '../arguments';
import type { Context } from '../context';
import { Always, describeEnum, Given, Maybe, Optional } from '../describe';
import { OriginEnum } from '../enums';
import { DateTimeScalar } from '../scalars';
import { type GameNode, GameType, listedGames, StatusEnum } from './game';
import { tournamentOf } from './options';

const OutcomeEnum = describeEnum<Outcome>('Outcome', 'How a finished game went for a player, as ruled.', {
  WON: 'They had the lowest total, alone or shared.',
  LOST: 'Someone else had a lower total.',
});

const OrderEnum = describeEnum<GameOrder>('GameOrder', 'The time by which games are listed, latest first.', {
  CREATED: 'When they were made.',
  ENDED: 'When they ended. The others are left out. To miss none as they end, follow `allEvents`.',
});

@InputType('GameFilter', { description: 'A game is listed if it meets every condition given.' })
export class GameFilterInput implements GameFilter {
  @Maybe(() => [StatusEnum], 'Any of these.') status?: Status[] | null;
  @Maybe(() => ID, 'Games that this player sits in: the public ones, and those shared with the caller.') playerId?:
    string | null;
  @Maybe(() => Boolean, 'If true, the games that the caller sits in or imported, whatever their visibility.') mine?:
    boolean | null;
  @Maybe(
    () => ID,
    'The games of this tournament. Those on the same deals are for their own players until the sitting ends.',
  )
  tournamentId?: string | null;
  @Maybe(() => OutcomeEnum, 'For `playerId`, or else for the caller with `mine`.') outcome?: Outcome | null;
  @Maybe(() => Int, 'The size of the table.') seatCount?: number | null;
  @Maybe(() => OriginEnum, 'How the game came to be.') origin?: Origin | null;
  @Maybe(() => Boolean, 'Only demo games, or none.') demo?: boolean | null;
  @Maybe(() => DateTimeScalar, 'Created at or after this time.') from?: Date | null;
  @Maybe(() => DateTimeScalar, 'Created before this time.') to?: Date | null;
}

@ObjectType('PageInfo', { description: 'How to go on from a page.' })
export class PageInfoType {
  @Always(() => Boolean, 'Whether there is more.') hasNextPage!: boolean;
  @Maybe(() => String, 'Send it as `after` for the next page. Null on the last, except in a feed.') endCursor!:
    string | null;
}

export const pageInfo = (next: string | null): PageInfoType => ({ hasNextPage: next !== null, endCursor: next });

@ObjectType('GamePage', { description: 'Some games of a list.' })
@DependsOnAny(LOBBY_CHANGED)
export class GamePageType {
  @Always(() => [GameType], 'Latest first.') nodes!: GameNode[];
  @Always(() => PageInfoType, 'How to go on.') pageInfo!: PageInfoType;
}

@ObjectType('Lobby', { description: 'The 30 newest public tables of each kind.' })
class LobbyType {
  @Always(() => [GameType], 'Those with a free seat.') open!: GameNode[];
  @Always(() => [GameType], 'Those being played.') running!: GameNode[];
}

@Resolver()
export class ListingResolver {
  @Query(() => GamePageType, {
    description: "Public games, or one player's. Games made while paging never shift a page.",
  })
  async games(
    @Ctx() context: Context,
    @First() first: number,
    @Given('orderBy', () => OrderEnum, 'Keep it the same from page to page.', { defaultValue: 'CREATED' })
    orderBy: GameOrder,
    @Optional('after', () => String, 'The `endCursor` of the page before.') after?: string | null,
    @Optional('filter', () => GameFilterInput, 'Which games.')
    filter?: (GameFilter & { tournamentId?: string | null }) | null,
  ): Promise<GamePageType> {
    const { list, circles } = context.services.games;
    const wanted = {
      ...filter,
      circleId: circles.namedIn(filter ?? {}),
      belongsTo: tournamentOf(filter?.tournamentId),
    };
    const page = await list(context.caller?.id ?? null, wanted, first, after ?? null, orderBy);
    return { nodes: listedGames(context, page.games), pageInfo: pageInfo(page.next) };
  }

  @Subscription(() => LobbyType, {
    description: 'The lobby now, and again when it changes, twice a second at most.',
    subscribe: ({ context }: { context: Context }) => context.services.tableLife.lobby.follow(),
  })
  lobby(@Root() { open, running }: Lobby, @Ctx() context: Context): LobbyType {
    return { open: listedGames(context, open), running: listedGames(context, running) };
  }
}
