import {
  type Audience,
  type CorrectionKind,
  type FeedEntry,
  type LiveEntry,
  makeCursor,
  type RuledResult,
} from '@papayoo/games';
import type { GraphQLSchema } from 'graphql';
import { Args, ArgsType, Ctx, ID, InputType, Int, ObjectType, Query, Resolver, Root, Subscription } from 'type-graphql';
import { ReadOnce } from '../answers/dependencies';
import { type Context, rateKey } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { type EventNode, eventNode, GameEventType } from '../games/event';
import { PageInfoType } from '../games/listing';
import { tournamentOf } from '../games/options';
import { RuledResultType } from '../games/ruled-result';

/** A page may look through a hundred thousand rows, so few fit in one request. */
const PAGE_COST = 15_000;

@InputType('FeedFilter', { description: 'A game is in the feed if it meets every condition given.' })
class FeedFilterInput {
  @Maybe(() => ID, 'All the games of this group, whatever their visibility. For its members.') groupId?: string | null;
  @Maybe(() => ID, 'All the games of this tournament.') tournamentId?: string | null;
  @Maybe(() => [ID], 'Games in which any of these players sits. Up to 100.') playerIds?: string[] | null;
}

@ArgsType()
class FeedArgs {
  @Maybe(() => String, 'A cursor that the same caller got with the same filter. By default, the very start.')
  after?: string | null;
  @Maybe(() => FeedFilterInput, 'Which games.') filter?: FeedFilterInput | null;
}

@ArgsType()
class EventPageArgs extends FeedArgs {
  @Always(() => Int, 'How many at most, up to 1000.', { defaultValue: 100 }) first!: number;
}

@ArgsType()
class CorrectionPageArgs extends FeedArgs {
  @Always(() => Int, 'How many at most, up to 100.', { defaultValue: 100 }) first!: number;
}

@ObjectType('FeedEntry', { description: 'An event, and its place among those of all games.', simpleResolvers: true })
class FeedEntryType {
  @Always(() => String, 'Pass it as `after` to go on from here, on any server.') cursor!: string;
  @Always(() => GameEventType, 'As the caller may see it now.') event!: EventNode;
  @Always(() => [ID], 'In a subscription, games that have just been left out because their logs are damaged.')
  damaged!: readonly string[];
}

const GO_ON = 'Its `endCursor` is never null, so the last page says where to ask again later.';

@ObjectType('FeedPage', { description: 'Some events of the feed. It can be short, or empty, and not be the last.' })
class FeedPageType {
  @Always(() => [FeedEntryType], 'In order within each game.') nodes!: FeedEntryType[];
  @Always(() => PageInfoType, GO_ON) pageInfo!: PageInfoType;
  @Always(() => [ID], 'The games that were left out because their logs are damaged.') damaged!: readonly string[];
}

const CorrectionKindEnum = describeEnum<CorrectionKind>('CorrectionKind', 'What befell a game after its end.', {
  RULED: 'A ruling, or the reversal of one, has changed its result.',
  TAKEN_DOWN: 'This import is no longer shown. Delete what you hold of it.',
});

@ObjectType('Correction', { description: 'A change to an ended game. No event tells of it.' })
class CorrectionType {
  @Always(() => String, 'Pass it as `after` to go on from here, on any server.') cursor!: string;
  @Always(() => ID, "The game's id.") gameId!: string;
  @Always(() => CorrectionKindEnum, 'What happened.') kind!: CorrectionKind;
  @Maybe(() => RuledResultType, 'The result as it is ruled now. Null if it stands as played.')
  ruled!: RuledResult | null;
}

@ObjectType('CorrectionPage', { description: 'Some corrections.' })
class CorrectionPageType {
  @Always(() => [CorrectionType], 'Oldest first.') nodes!: CorrectionType[];
  @Always(() => PageInfoType, GO_ON) pageInfo!: PageInfoType;
}

function audienceOf({ caller }: Context, { filter }: FeedArgs): Audience {
  const { groupId, tournamentId, playerIds } = filter ?? {};
  return { caller, circleId: groupId, belongsTo: tournamentOf(tournamentId), playerIds };
}

const entryNode = ({ view, seq, cursor, damaged = [] }: FeedEntry & Partial<LiveEntry>): FeedEntryType => ({
  cursor: makeCursor(cursor),
  event: eventNode(view, seq),
  damaged,
});

/** It runs for every event, so it is spared type-graphql's wrapping. */
export function attachFeedResolver(schema: GraphQLSchema): void {
  const feed = schema.getSubscriptionType()?.getFields()['allEvents'];
  if (feed) feed.resolve = entryNode;
}

@Resolver()
export class AllEventsResolver {
  @Query(() => FeedPageType, {
    complexity: PAGE_COST,
    description: [
      'The events of every game that the caller may list, each once, and in order within a game.',
      'Those are the public games and their own. An admin also gets the others, once they have ended.',
      'A cursor from before an older backup was restored may be refused, with the reason CURSOR_LOST.',
    ].join('\n'),
  })
  @ReadOnce()
  async allEvents(@Ctx() context: Context, @Args(() => EventPageArgs) args: EventPageArgs): Promise<FeedPageType> {
    const page = await context.services.allEvents.page(audienceOf(context, args), args.after ?? null, args.first);
    const pageInfo = { hasNextPage: page.hasMore, endCursor: makeCursor(page.end) };
    return { nodes: page.entries.map(entryNode), pageInfo, damaged: page.damaged };
  }

  @Subscription(() => FeedEntryType, {
    name: 'allEvents',
    description: 'The same as the query, stored events first and then live ones. It never completes.',
    subscribe: ({ context, args }: { context: Context; args: FeedArgs }) =>
      context.services.allEvents.follow(audienceOf(context, args), args.after ?? null, rateKey(context)),
  })
  followAllEvents(@Root() entry: LiveEntry, @Args(() => FeedArgs) _args: FeedArgs): FeedEntryType {
    return entryNode(entry);
  }

  @Query(() => CorrectionPageType, {
    complexity: PAGE_COST,
    description:
      'The rulings and take-downs among the games of `allEvents`. Keep a cursor for it, apart from that one.',
  })
  @ReadOnce()
  async corrections(
    @Ctx() context: Context,
    @Args(() => CorrectionPageArgs) args: CorrectionPageArgs,
  ): Promise<CorrectionPageType> {
    const { allEvents, results } = context.services;
    const page = await allEvents.corrections(audienceOf(context, args), args.after ?? null, args.first);
    const nodes = page.corrections.map(async ({ game, ...rest }) => ({
      ...rest,
      gameId: game.id,
      ruled: await results.ruled(game),
    }));
    return { nodes: await Promise.all(nodes), pageInfo: { hasNextPage: page.hasMore, endCursor: page.endCursor } };
  }
}
