import { unlessDamaged } from '@papayoo/store';
import type { NewsItem, NewsKind } from '@papayoo/table-life';
import { Ctx, ID, ObjectType, Resolver, Root, Subscription } from 'type-graphql';
import { type Context, signedIn } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { type GameNode, gameNode, GameType } from '../games/game';
import { DateTimeScalar } from '../scalars';

const NewsKindEnum = describeEnum<NewsKind>('NewsKind', 'What has happened. Ignore a kind that you do not know.', {
  CONNECTED: 'The first result, sent again if some may have been missed. Read afresh whatever you rely on.',
  INVITED: 'A host keeps a seat for the caller: `acceptInvitation` or `declineInvitation`.',
  REMATCH_OFFERED: 'Another player of this ended game has asked for a `rematch`.',
  TABLE_READY: 'The server has seated the caller at a table, which waits for their `addEntropy`.',
  GAME_STARTED: "One of the caller's games has had its first deal.",
  GAME_ENDED: "One of the caller's games has finished, or was abandoned.",
  YOUR_TURN: 'A slow table waits for the caller.',
  NUDGED: 'Another player at a slow table asks the caller to move.',
  TIME_RUNNING_OUT: 'The clock of a slow table will soon move for the caller.',
  CLOCK_PLAYED: "The caller's time ran out at a slow table, and the clock has moved for them.",
  SEAT_HANDED_OVER: "The other players of a slow table have given the caller's seat to a bot: `reclaimSeat`.",
  SLOW_GAME_FINISHED: "One of the caller's slow games has been played to its end. GAME_ENDED is told too.",
  CHALLENGE_ENDED: 'A challenge that the caller made or played has closed, so its result is final.',
  SEATED: "The caller has been given a table in a tournament's sitting.",
  RULED: 'The staff have ruled on a case or an appeal to which the caller is a party.',
  CASE_OPENED: 'For staff: a case that the caller may hear awaits a decision.',
  CHANGED: 'What `topic` names has changed.',
});

@ObjectType('News', { description: "Something that concerns the caller's account." })
class NewsType {
  @Always(() => NewsKindEnum, 'What has happened.') kind!: NewsKind;
  @Maybe(() => ID, 'Null for news that is not about one game.') gameId?: string;
  @Maybe(() => String, 'For news that can be sent as a notification: the page of the web app that it is about.')
  path?: string;
  @Maybe(() => String, 'For CHANGED: what to read again, such as "account" or "invitations".') topic?: string;

  @Maybe(() => DateTimeScalar, 'Until when it waits for an answer, or is worth telling.')
  expiresAt(@Root() { until }: NewsItem): Date | null {
    return until === undefined ? null : new Date(until);
  }

  @Maybe(() => GameType, 'That game as it is now. Null if the caller may no longer see it.')
  async game(@Root() { gameId }: NewsItem, @Ctx() { services, caller }: Context): Promise<GameNode | null> {
    const view =
      gameId === undefined ? null : await unlessDamaged(services.games.find(gameId, { caller, inviteCode: null }));
    return view && gameNode(view);
  }
}

@Resolver()
export class NewsResolver {
  @Subscription(() => NewsType, {
    description: [
      'What concerns the caller, such as invitations, rulings, and games that start or end, from any server.',
      'It begins with CONNECTED, and then tells again each INVITED and TABLE_READY that still waits.',
      'The other kinds are told as they happen. They reach an account that is away only as notifications.',
    ].join('\n'),
    subscribe: ({ context }: { context: Context }) => context.services.tableLife.news.follow(signedIn(context)),
  })
  myNews(@Root() item: NewsItem): NewsItem {
    return item;
  }
}
