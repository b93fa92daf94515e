import { setImmediate as nextPass, setTimeout as sleep } from 'node:timers/promises';
import { hasEnded, seatOf } from '@papayoo/engine';
import { badInput, Refused } from '@papayoo/guard';
import { isUnavailable } from '@papayoo/store';
import type { Access } from './access/access';
import { type GameLog, stateAt } from './log/game-log';
import { type GameCache, wentBack } from './log/game-cache';
import { noSuchGame } from './log/writer';
import { type Reader, DONE, NOTHING, streamOf, type Taken } from './subscriptions/reader';
import { GameView, type Viewer } from './access/view';

export interface FeedItem {
  readonly view: GameView;
  readonly seq: number;
  /** The same for all who are shown this event alike. Null for one whose view is their own. */
  readonly sharedAs: string | null;
}

/** Notes that a seated player has the game open. Returns what to call when they no longer have. */
export type EnterTable = (log: GameLog, playerId: string) => () => void;

const SPECTATORS_AT_ONCE = 16;
/** Time for an event to reach the players before the crowd takes the processor. */
const HEAD_START_MS = 10;
/** Further behind than this, a spectator is reading alone. */
const LIVE_EVENTS = 8;
/** How many stored events a feed sends before it lets the server do something else. */
const EVENTS_AT_ONCE = 64;

/** Wakes spectators a few at a time, so that a crowd never stands between a player and the next card. */
function createGallery() {
  const waiting = new Set<() => void>();
  function release(): void {
    let count = 0;
    for (const ring of waiting) {
      if (count++ === SPECTATORS_AT_ONCE) return void setImmediate(release);
      waiting.delete(ring);
      ring();
    }
  }
  return (ring: () => void) => {
    if (waiting.size === 0) setTimeout(release, HEAD_START_MS);
    waiting.add(ring);
  };
}

function sharedAs(log: GameLog, { seq: lastSeq, sight, viewer }: GameView, seq: number): string | null {
  if (sight.seat !== null || lastSeq - seq >= LIVE_EVENTS) return null;
  // Someone who has left the lobby is still shown the seat that they had.
  if (viewer.caller && seatOf(stateAt(log, seq), viewer.caller.id) !== null) return null;
  return `${log.id} ${seq} ${sight.openRounds}`;
}

interface FeedParts {
  readonly cache: GameCache;
  readonly access: Access;
  readonly enter: EnterTable;
  readonly wakeLater: (ring: () => void) => void;
}

/** A feed is a reader on a game's log. It holds no queue: a slow subscriber is only further behind. */
class FeedReader implements Reader<FeedItem> {
  private readonly viewer: Viewer;
  private readonly watch: ReturnType<GameCache['watch']>;
  private seated: boolean;
  private stopped = false;
  private failure: Refused | undefined;
  private leave: (() => void) | undefined;

  constructor(
    private readonly parts: FeedParts,
    opened: GameView,
    private sent: number,
    ring: () => void,
  ) {
    this.viewer = opened.viewer;
    this.seated = opened.sight.seat !== null;
    this.watch = parts.cache.watch(GameView.logBehind(opened), (reason) => {
      this.failure ??= reason;
      if (this.seated) ring();
      else parts.wakeLater(ring);
    });
    this.notePresence();
  }

  take(): Taken<FeedItem> | Promise<Taken<FeedItem>> {
    const { state } = this.watch.log;
    if (this.failure) throw this.failure;
    if (this.sent >= state.seq) return hasEnded(state) ? DONE : NOTHING;
    if (this.sent % EVENTS_AT_ONCE === 0 && this.sent + 1 < state.seq) return nextPass().then(() => this.look());
    return this.look();
  }

  stop(): void {
    this.stopped = true;
    this.watch.stop();
    this.leave?.();
  }

  /** Decides access and sight for the next event. While the database is away and they cannot be decided, it waits. */
  private look(): Taken<FeedItem> | Promise<Taken<FeedItem>> {
    if (this.stopped) return DONE;
    const looked = this.parts.access.viewOf(this.watch.log, this.viewer);
    if (!(looked instanceof Promise)) return this.advance(looked);
    return looked.then(
      (view) => this.advance(view),
      (error: unknown) => {
        if (!isUnavailable(error)) throw error;
        return sleep(1000, null, { ref: false }).then(() => this.take());
      },
    );
  }

  private advance(view: GameView | null): FeedItem {
    if (!view) throw noSuchGame();
    this.seated = view.sight.seat !== null;
    this.notePresence();
    const seq = ++this.sent;
    return { view, seq, sharedAs: sharedAs(this.watch.log, view, seq) };
  }

  private notePresence(): void {
    const { caller } = this.viewer;
    if (caller && this.seated && !hasEnded(this.watch.log.state) && !this.stopped) {
      this.leave ??= this.parts.enter(this.watch.log, caller.id);
    }
  }
}

export function createFeeds(cache: GameCache, access: Access, enter: EnterTable) {
  const parts = { cache, access, enter, wakeLater: createGallery() };

  return (opened: GameView, after: number, afterHash: string | null = null): AsyncIterableIterator<FeedItem> => {
    const lastSeq = opened.seq;
    if (afterHash !== null && after > 0 && (after > lastSeq || opened.hashAt(after) !== afterHash)) throw wentBack();
    if (after < 0 || after > lastSeq) {
      throw badInput('after', `after must be from 0 to the game's last seq, ${lastSeq}, not ${after}.`);
    }

    return streamOf((ring) => new FeedReader(parts, opened, after, ring));
  };
}
