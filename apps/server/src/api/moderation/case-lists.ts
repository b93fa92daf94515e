import { CASE_GREW, NOTICES_CHANGED, type CaseView, type EntryView, type Page } from '@papayoo/moderation';
import { Args, ArgsType, Ctx, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { DependsOn, DependsOnAny } from '../answers/dependencies';
import { GameId } from '../arguments';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { CasePageType, CaseType } from './case';
import { CaseEntryType } from './case-entry';
import { CaseFilterInput } from './case-inputs';
import { PageArgs, pageNode, type PageNode, pagingOf } from './paging';

@ArgsType()
class QueueArgs {
  @Always(() => Int, 'How many at most, up to 100.', { defaultValue: 20 }) first!: number;
  @Maybe(() => CaseFilterInput, 'Which cases.') filter?: CaseFilterInput | null;
}

const NOTICES = 'The messages, rulings and decisions that the caller has not acknowledged, oldest first';

@Resolver()
export class CaseListResolver {
  @Query(() => CaseType, {
    nullable: true,
    complexity: 1000,
    description: 'Null if the game has no case, or the caller is neither a party to it nor staff outside the game.',
  })
  case(@Ctx() context: Context, @GameId() gameId: string): Promise<CaseView | null> {
    return context.services.moderation.cases.find(signedIn(context), gameId);
  }

  @Query(() => CasePageType, { complexity: 1000, description: 'The cases that the caller is party to, newest first.' })
  async myCases(@Ctx() context: Context, @Args(() => PageArgs) page: PageArgs): Promise<PageNode<CaseView>> {
    return pageNode(await context.services.moderation.cases.mine(signedIn(context), pagingOf(page)));
  }

  @Query(() => CasePageType, {
    complexity: 1000,
    description: 'For a moderator or an admin. The queue, without the games that they are a party to.',
  })
  async cases(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Optional('filter', () => CaseFilterInput, 'Which cases.') filter?: CaseFilterInput | null,
  ): Promise<PageNode<CaseView>> {
    return pageNode(await context.services.moderation.cases.queue(activePlayer(context), filter ?? {}, pagingOf(page)));
  }

  @Query(() => Int, {
    complexity: 1000,
    description: 'For a moderator or an admin. How many cases in their queue are open or under appeal.',
  })
  @DependsOnAny(CASE_GREW)
  waitingCases(@Ctx() context: Context): Promise<number> {
    return context.services.moderation.cases.countWaiting(activePlayer(context));
  }

  @Query(() => [CaseEntryType], { complexity: 1000, description: `${NOTICES}, from up to 20 cases.` })
  @DependsOn(NOTICES_CHANGED)
  notices(@Ctx() context: Context): Promise<EntryView[]> {
    return context.services.moderation.notices.unread(signedIn(context));
  }

  @Mutation(() => [CaseEntryType], {
    complexity: 1000,
    description: "Marks a case's notices as read, and returns the caller's remaining ones.",
  })
  acknowledgeNotices(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('seq', () => Int, 'The last entry that was read.') seq: number,
  ): Promise<EntryView[]> {
    return context.services.moderation.notices.acknowledge(signedIn(context), gameId, seq);
  }

  @Subscription(() => [CaseEntryType], {
    description: `${NOTICES}: now, and again when they change.`,
    subscribe: ({ context }: { context: Context }) => context.services.moderation.notices.follow(signedIn(context)),
  })
  noticesChanged(@Root() notices: EntryView[]): EntryView[] {
    return notices;
  }

  @Subscription(() => CaseType, {
    description: 'A case now, and again whenever what the caller may see of it changes.',
    subscribe: ({ context, args }: { context: Context; args: { gameId: string } }) =>
      context.services.moderation.cases.follow(signedIn(context), args.gameId),
  })
  caseChanged(@Root() view: CaseView, @GameId() _gameId: string): CaseView {
    return view;
  }

  @Subscription(() => CasePageType, {
    description: 'For a moderator or an admin. The first page of `cases` now, and again when it changes.',
    subscribe: ({ context, args }: { context: Context; args: QueueArgs }) =>
      context.services.moderation.cases.followQueue(activePlayer(context), args.filter ?? {}, args.first),
  })
  caseQueue(@Root() page: Page<CaseView>, @Args(() => QueueArgs) _args: QueueArgs): PageNode<CaseView> {
    return pageNode(page);
  }
}
