import { setTimeout as sleep } from 'node:timers/promises';
import { limitExceeded, LIMITS } from '@papayoo/guard';
import { giveWay, type Wakeups } from '@papayoo/store';
import { GAME_GREW } from '../log/game-cache';
import { startPoll } from '../subscriptions/poll';
import { DONE, NOTHING, streamOf, type Taken } from '../subscriptions/reader';
import type { Cursor } from './cursor';
import type { EventPage, FeedEntry } from './event-pages';
import { FEED_SIGNALLED } from './order';

const POLL_MS = 3000;
/** Between two reads of a subscriber who has caught up. Many subscribers rest longer, so that together they read no more. */
const REST_MS = { least: 250, forEachSubscriber: 25 };
/** How many events are sent before the server does something else. */
const EVENTS_AT_ONCE = 64;

export interface LiveEntry extends FeedEntry {
  /** The games that were left out since the entry before, because their logs are damaged. */
  readonly damaged: readonly string[];
}

/** A subscriber holds one page at most, and reads the next only when it has taken that one. */
export function createFollowing(wakeups: Wakeups, isLimited: boolean) {
  const counts = new Map<string, number>();
  let subscribers = 0;

  function count(key: string, change: 1 | -1): void {
    const held = (counts.get(key) ?? 0) + change;
    if (isLimited && held > LIMITS.feedsByCaller) {
      throw limitExceeded('feedsByCaller', 'subscriptions to allEvents', 'Close one, or page through the query.');
    }
    subscribers += change;
    if (held === 0) counts.delete(key);
    else counts.set(key, held);
  }

  /** `key` names the player or the address. */
  return (key: string, start: Cursor, readPage: (after: Cursor) => Promise<EventPage>) =>
    streamOf<LiveEntry>((ring) => {
      count(key, 1);
      let page: EventPage = { entries: [], damaged: [], end: start, hasMore: true };
      let [sent, restUntil, stopped] = [0, 0, false];
      const damaged = new Set<string>();
      const poll = startPoll(POLL_MS, ring);
      const wake = () => {
        if (!poll.isDue()) poll.soon();
      };
      const stops = [GAME_GREW, FEED_SIGNALLED].map((topic) => wakeups.listen(topic, wake));

      function next(): Taken<LiveEntry> {
        const entry = page.entries[sent];
        if (!entry) return NOTHING;
        sent++;
        const live = { ...entry, damaged: [...damaged] };
        if (damaged.size > 0) damaged.clear();
        return live;
      }

      async function read(): Promise<Taken<LiveEntry>> {
        if (restUntil > performance.now()) await sleep(restUntil - performance.now(), null, { ref: false });
        if (stopped) return DONE;
        await poll.run(async () => {
          [page, sent] = [await readPage(page.end), 0];
          for (const id of page.damaged) damaged.add(id);
          if (page.hasMore) poll.soon();
          else restUntil = performance.now() + Math.max(REST_MS.least, subscribers * REST_MS.forEachSubscriber);
        });
        return next();
      }

      return {
        take() {
          if (sent === page.entries.length) return poll.isDue() ? read() : NOTHING;
          return sent % EVENTS_AT_ONCE === 0 ? giveWay().then(next) : next();
        },
        stop() {
          stopped = true;
          count(key, -1);
          poll.stop();
          for (const stop of stops) stop();
        },
      };
    });
}
