import { type Caller, PLAYER_CHANGED } from '@papayoo/accounts';
import { NOTHING, startPoll, streamOf, type Taken } from '@papayoo/games';
import type { Database } from '@papayoo/store';
import type { NewsItem } from './item';
import { createKeptNews, type DueNews } from './kept-news';

/** Null when some may have been missed. */
type Hearer = (item: NewsItem | null) => void;

/** Told when an account opens its feed on this server. Returns what to call when it closes. */
type FollowerHook = (caller: Caller) => (() => void) | undefined;

const NEWS = 'news';
const POLL_MS = 60_000;
/** A reader who is further behind than this is told to start afresh. */
const MOST_QUEUED = 200;

/** These wait for an answer. They are read from the database, so that no lost wake-up loses one. */
const isPending = ({ kind }: NewsItem) => kind === 'INVITED' || kind === 'TABLE_READY';

export type News = ReturnType<typeof createNews>;

/** What happens to an account outside the games that it is following. */
export function createNews(
  database: Database,
  now: () => number,
  pendingFor: (playerId: string) => Promise<NewsItem[]>,
) {
  const { wakeups } = database;
  const hearers = new Map<string, Set<Hearer>>();
  const followerHooks: FollowerHook[] = [];

  function deliver(playerId: string, item: () => NewsItem | null): void {
    for (const hear of hearers.get(playerId) ?? []) hear(item());
  }
  wakeups.listen(NEWS, (key) => {
    if (key === null) {
      for (const playerId of [...hearers.keys()]) deliver(playerId, () => null);
      return;
    }
    const space = key.indexOf(' ');
    deliver(key.slice(0, space), () => JSON.parse(key.slice(space + 1)) as NewsItem);
  });
  wakeups.listen(PLAYER_CHANGED, (playerId) => deliver(playerId ?? '', () => ({ kind: 'CHANGED', topic: 'account' })));

  function hear(playerId: string, hearer: Hearer): () => void {
    const own = hearers.get(playerId) ?? new Set();
    hearers.set(playerId, own.add(hearer));
    return () => {
      if (own.delete(hearer) && own.size === 0) hearers.delete(playerId);
    };
  }

  const follow = (caller: Caller): AsyncIterableIterator<NewsItem> =>
    streamOf<NewsItem>((ring) => {
      let queue: NewsItem[] = [{ kind: 'CONNECTED' }];
      let told = new Set<string>();
      const poll = startPoll(POLL_MS, ring);
      const stopHearing = hear(caller.id, (item) => {
        if (item === null || queue.length >= MOST_QUEUED) {
          [queue, told] = [[{ kind: 'CONNECTED' }], new Set()];
          poll.soon();
        } else if (isPending(item)) poll.soon();
        else {
          queue.push(item);
          ring();
        }
      });
      const leaves = followerHooks.map((hook) => hook(caller));

      async function readPending(): Promise<Taken<NewsItem>> {
        await poll.run(async () => {
          const pending = await pendingFor(caller.id);
          queue.push(...pending.filter((item) => !told.has(JSON.stringify(item))));
          told = new Set(pending.map((item) => JSON.stringify(item)));
        });
        return queue.shift() ?? NOTHING;
      }

      return {
        take: () => queue.shift() ?? (poll.isDue() ? readPending() : NOTHING),
        stop() {
          poll.stop();
          stopHearing();
          for (const leave of leaves) leave?.();
        },
      };
    });

  const tell = (playerId: string, item: NewsItem): void => wakeups.send(NEWS, `${playerId} ${JSON.stringify(item)}`);
  const { keptAbout, ...kept } = createKeptNews(database, now, tell);

  /** An invitation ends in many ways, such as a block or a seat taken by its link, so the invitations are asked. */
  async function standingAbout(playerId: string, path: string): Promise<DueNews[]> {
    const items = await keptAbout(playerId, path);
    const pending = items.some(isPending) ? await pendingFor(playerId) : [];
    return items.filter(
      (item) => !isPending(item) || pending.some(({ kind, gameId }) => kind === item.kind && gameId === item.gameId),
    );
  }

  return {
    ...kept,
    /** The kept news about a page that still holds for a player, due or not. */
    standingAbout,
    follow,
    hear,
    /** Reaches the account's open feeds on every server, and is not kept. Call it after the commit. */
    tell,
    onFollower: (hook: FollowerHook): void => void followerHooks.push(hook),
  };
}
