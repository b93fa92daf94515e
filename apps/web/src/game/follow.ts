import { type GameEvent, hasEnded } from '@papayoo/engine';
import { type ApiError, createValue, keepAsking, lostEvents, request, subscribe } from '../api';
import { GameFeedDocument, GameLogDocument, type GameLogQuery, type LoggedEventFragment } from '../generated/graphql';
import type { GameAddress } from './address';
import { arrivalOf } from './arrival';
import { findEarlyJoin, logKey, takeEarlyLog } from './early-join';
import { extend, type History, NO_HISTORY } from './history';

export interface Follower {
  /** Null if there is no such game, or the viewer may not see it. */
  changed(history: History | null): void;
  failed(error: ApiError): void;
}

const askForLog = ({ id: gameId, inviteCode }: GameAddress, after: number) =>
  request(GameLogDocument, { gameId, inviteCode, after });

/** The history that the early join script has read, if it has arrived whole. */
export function historyReadEarly(address: GameAddress): History | null {
  const log = findEarlyJoin()?.log;
  const game = log?.key === logKey(address) ? log.arrived?.game : null;
  return game?.events?.length === game?.lastSeq && game?.events ? extend(NO_HISTORY, game.events.map(arrivalOf)) : null;
}

async function firstPage(address: GameAddress): Promise<GameLogQuery> {
  const log = takeEarlyLog();
  return (log?.key === logKey(address) && (await log.answer)) || askForLog(address, 0);
}

async function readLog(address: GameAddress): Promise<History | null> {
  let answer = firstPage(address);
  for (let history = NO_HISTORY; ; answer = askForLog(address, history.events.length)) {
    const { game } = await answer;
    if (!game?.events) return null;
    history = extend(history, game.events.map(arrivalOf));
    if (history.events.length >= game.lastSeq || game.events.length === 0) return history;
  }
}

/** The log as the answer to taking a seat gave it. The feed would bring the same, several round trips later. */
export const logOnJoining = createValue<{ id: string; events: readonly LoggedEventFragment[] } | null>(null);

/** After these, the viewer may see more or less of the events already held, and no event says what. */
const changesSight = (event: GameEvent | null, playerId: string | null): boolean =>
  event?.type === 'GameAbandoned' ||
  ((event?.type === 'PlayerJoined' || event?.type === 'PlayerLeft') && event.playerId === playerId);

/** Reads a game's log once, then follows it from the last seq held, through any number of lost connections. */
export function followGame(address: GameAddress, playerId: string | null, follower: Follower): () => void {
  let stop: (() => void) | undefined;

  function startFrom(history: History | null): void {
    follower.changed(history);
    const latest = history?.frames.at(-1);
    if (history && latest && !hasEnded(latest)) listen(history);
  }

  function read(): void {
    stop?.();
    stop = keepAsking(
      () => readLog(address),
      startFrom,
      (error) => follower.failed(error),
    );
  }

  function listen(from: History): void {
    let history = from;
    const cursor = () => ({
      gameId: address.id,
      inviteCode: address.inviteCode,
      after: history.events.length,
      afterHash: history.hashes.at(-1),
    });
    stop = subscribe(GameFeedDocument, cursor, {
      next({ gameEvents }) {
        const arrival = arrivalOf(gameEvents);
        const skipsAhead = arrival.seq > history.events.length + 1;
        if (!skipsAhead) follower.changed((history = extend(history, [arrival])));
        if (skipsAhead || changesSight(arrival.event, playerId)) read();
      },
      error(error) {
        // The log no longer holds what we do, after a failover or a restore from a backup.
        if (error.reason === 'WENT_BACK') lostEvents.set(true);
        if (error.code === 'BAD_USER_INPUT') read();
        else if (error.code === 'NOT_FOUND') follower.changed(null);
        else follower.failed(error);
      },
    });
  }

  const stopWatching = logOnJoining.watch(() => {
    const joined = logOnJoining.get();
    if (joined?.id !== address.id) return;
    stop?.();
    startFrom(extend(NO_HISTORY, joined.events.map(arrivalOf)));
  });

  read();
  return () => {
    stopWatching();
    stop?.();
  };
}
