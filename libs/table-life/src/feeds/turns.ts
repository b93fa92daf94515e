import type { Caller } from '@papayoo/accounts';
import { hasEnded, seatAt, seatOf, waitingFor } from '@papayoo/engine';
import {
  type Reader,
  eventAt,
  type GameLog,
  type Games,
  type GameView,
  NOTHING,
  startPoll,
  streamOf,
  type Taken,
} from '@papayoo/games';
import { unlessDamaged } from '@papayoo/store';
import type { Presence } from '../presence/presence';
import { SEATS_CHANGED } from '../news/game-news';
import type { NewsItem } from '../news/item';
import type { News } from '../news/news';

const POLL_MS = 30_000;

interface TurnParts {
  readonly games: Pick<Games, 'logOf' | 'openGamesOf' | 'unfiltered'>;
  readonly presence: Presence;
  readonly news: News;
}

interface Followed {
  readonly log: GameLog;
  readonly stop: () => void;
  /** The wait that was last sent. */
  told: string | null;
}

const mayBringGame = (item: NewsItem | null): boolean =>
  item === null || item.kind === 'GAME_STARTED' || item.kind === 'TABLE_READY' || item.topic === SEATS_CHANGED.topic;

/** Names the present wait for this player, or is null if there is none. The end of a pause begins a new one. */
function waitFor(log: GameLog, playerId: string): string | null {
  const { state } = log;
  const seat = seatOf(state, playerId);
  if (seat === null || !waitingFor(state).includes(seat) || seatAt(state, seat).standIn === 'LEFT') return null;
  let since = state.seq;
  const beginsWait = ['GameResumed', 'PauseLifted', 'SeatReclaimed'];
  for (; since > state.movedAtSeq; since--) {
    const event = eventAt(log, since);
    if (beginsWait.includes(event.type) && (event.type !== 'SeatReclaimed' || event.seat === seat)) break;
  }
  return `${state.phase} ${since}`;
}

/** It holds no queue of turns, only which games have changed: a slow subscriber gets what is waiting when it reads. */
function openTurns(parts: TurnParts, caller: Caller, ring: () => void): Reader<GameView> {
  const { presence, news } = parts;
  const { logOf, openGamesOf, unfiltered } = parts.games;
  const games = new Map<string, Followed>();
  const changed = new Set<string>();
  let stopped = false;
  const poll = startPoll(POLL_MS, ring);
  const stopHearing = news.hear(caller.id, (item) => mayBringGame(item) && poll.soon());

  function drop(gameId: string): void {
    games.get(gameId)?.stop();
    games.delete(gameId);
  }

  function follow(given: GameLog): void {
    const watch = unfiltered.watch(given, (failure) => {
      if (failure) drop(given.id);
      else changed.add(given.id);
      if (failure) poll.soon();
      else ring();
    });
    // A program has no other feed open. A person may be on another page, and is not at the table.
    const leave = caller.via === 'API' || caller.isProgram ? presence.enter(watch.log, caller.id) : undefined;
    function stop() {
      watch.stop();
      leave?.();
    }
    games.set(given.id, { log: watch.log, stop, told: null });
    changed.add(given.id);
  }

  async function list(): Promise<Taken<GameView>> {
    await poll.run(async () => {
      const unknown = (await openGamesOf(caller.id)).filter((gameId) => !games.has(gameId));
      const logs = await Promise.all(unknown.map((gameId) => unlessDamaged(logOf(gameId))));
      for (const log of logs) if (log && !stopped) follow(log);
    });
    return next();
  }

  function next(): Taken<GameView> | Promise<GameView> {
    for (const gameId of changed) {
      changed.delete(gameId);
      const game = games.get(gameId);
      if (!game) continue;
      if (hasEnded(game.log.state) || seatOf(game.log.state, caller.id) === null) drop(gameId);
      const wait = waitFor(game.log, caller.id);
      if (wait === null || wait === game.told) continue;
      game.told = wait;
      return unfiltered.requireView(game.log, { caller, inviteCode: null });
    }
    return NOTHING;
  }

  return {
    take: () => (poll.isDue() ? list() : next()),
    stop() {
      stopped = true;
      poll.stop();
      stopHearing();
      for (const gameId of games.keys()) drop(gameId);
    },
  };
}

/** Each game that awaits the caller now, and then each as it comes to await them. */
export const createTurns =
  (parts: TurnParts) =>
  (caller: Caller): AsyncIterableIterator<GameView> =>
    streamOf((ring) => openTurns(parts, caller, ring));
