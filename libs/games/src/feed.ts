import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded } from '@papayoo/engine';
import { Refused } from '@papayoo/guard';
import { isUnavailable } from '@papayoo/store';
import type { Access, Sighted } from './access';
import type { Shelf } from './log/shelf';
import { noSuchGame } from './log/writer';
import { DONE, pulled } from './pull';
import type { Presence } from './table/presence';

export interface FeedItem {
  readonly sighted: Sighted;
  readonly seq: number;
}

const SPECTATORS_A_TURN = 32;
/** How many stored events a feed sends before it lets the server do something else. */
const EVENTS_A_TURN = 64;

/** Wakes spectators a few at a time, so that a crowd never stands between a player and the next card. */
function createGallery() {
  const waiting = new Set<() => void>();
  function release(): void {
    let count = 0;
    for (const ring of waiting) {
      if (count++ === SPECTATORS_A_TURN) return void setImmediate(release);
      waiting.delete(ring);
      ring();
    }
  }
  return (ring: () => void) => {
    if (waiting.size === 0) setImmediate(release);
    waiting.add(ring);
  };
}

/** A feed is a cursor on a game's log. It holds no queue: a slow reader is only further behind. */
export function createFeeds(shelf: Shelf, access: Access, presence: Presence) {
  const wakeLater = createGallery();

  return (opened: Sighted, after: number): AsyncIterableIterator<FeedItem> => {
    const lastSeq = opened.latest.seq;
    if (after < 0 || after > lastSeq) {
      throw new Refused('BAD_USER_INPUT', `after must be from 0 to the game's last seq, ${lastSeq}, not ${after}.`);
    }

    return pulled<FeedItem>((bell) => {
      const { viewer } = opened;
      let sighted = opened;
      let sent = after;
      let failure: Refused | undefined;
      let leave: (() => void) | undefined;

      const ring = () => bell.ring();
      const { log, stop } = shelf.watch(opened.log, (reason) => {
        failure ??= reason;
        if (sighted.sight.seat === null) wakeLater(ring);
        else ring();
      });

      function notePresence(): void {
        if (!viewer.caller || sighted.sight.seat === null || hasEnded(sighted.latest) || bell.closed()) return;
        leave ??= presence.enter(log, viewer.caller.id);
      }
      notePresence();

      /** False while the database is away and access cannot be decided. */
      async function lookAgain(): Promise<boolean> {
        try {
          const looked = await access.sight(log, viewer);
          if (!looked) throw noSuchGame();
          sighted = looked;
          notePresence();
          return true;
        } catch (error) {
          if (!isUnavailable(error)) throw error;
          await sleep(1000, null, { ref: false });
          return false;
        }
      }

      return {
        async next() {
          if (sent % EVENTS_A_TURN === 0 && sent + 1 < log.state.seq) await new Promise(setImmediate);
          while (!bell.closed()) {
            if (failure) throw failure;
            if (sent < log.state.seq) {
              // A seat's sight follows from the state alone, so it holds until the log grows.
              const current = sighted.sight.seat !== null && sighted.latest === log.state;
              if (current || (await lookAgain())) return { sighted, seq: ++sent };
            } else if (hasEnded(log.state)) {
              break;
            } else {
              await bell.wait();
            }
          }
          return DONE;
        },
        stop() {
          stop();
          leave?.();
        },
      };
    });
  };
}
