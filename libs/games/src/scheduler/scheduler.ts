import type { Thinker } from '@papayoo/bots';
import { type Command, deadlineOf, type GameState, isSlow, seatAt, seatView, STAND_IN_LEVEL } from '@papayoo/engine';
import { type Logger, Refused } from '@papayoo/guard';
import { type Database, DATABASE_CHANGED, isUnavailable, type Job, onDatabaseChange } from '@papayoo/store';
import { type Alarm, alarmsUntil, putOff } from '../log/alarms';
import type { GameLog } from '../log/game-log';
import type { GameCache } from '../log/game-cache';
import type { Writer } from '../log/writer';
import { moveCommand } from '../play/draft';
import { thinkAhead } from './think-ahead';
import { DESERTED_AFTER_MS, type Duty, dutyOf, GRACE_MS } from '../log/duty';
import { type Again, createTimers, setTimer } from './timers';
import type { Uptime } from './uptime';

const SWEEP_MS = 2000;
const RETRY_MS = 1000;
/** A step this late was missed by a server that has stopped, and any other may take it. */
const OVERDUE_MS = 2000;
/** A deadline that passed this long ago was kept by nobody. */
const UNKEPT_MS = 5000;
/** The longest clock of a table at which people are sitting. */
const LIVE_CLOCK_MS = 600_000;
const GAMES_AT_ONCE = 100;

interface SchedulerParts {
  readonly database: Database;
  readonly cache: GameCache;
  readonly writer: Writer;
  readonly thinker: Thinker;
  readonly logger: Logger;
  readonly now: () => number;
  readonly botDelayMs: number;
  readonly uptime: Uptime;
  readonly lastVisit: (gameId: string) => Promise<number>;
  readonly playLeftCard: (log: GameLog) => Promise<boolean>;
}

/**
 * Takes the steps that games are owed: bots' moves, the clock's, and ending what nobody plays. The server that appended
 * last keeps a timer. Every server also sweeps for alarms that are overdue, which covers one that has died.
 */
export function createScheduler(parts: SchedulerParts) {
  const { database, cache, writer, thinker, logger, now, botDelayMs, uptime, lastVisit, playLeftCard } = parts;
  const dutyNow = (state: GameState) => dutyOf(state, { botDelayMs, upSince: uptime.since() });
  const timers = createTimers(now, attend);
  const againFor = ({ state }: GameLog): Again => ({ at: dutyNow(state)?.at ?? null });

  function schedule(game: GameLog): void {
    timers.set(game.id, againFor(game));
    // A server without pauses is played on by programs, which leave no time to think in.
    if (botDelayMs > 0) thinkAhead(thinker, game.state);
  }

  /** A game is not deserted while its players come to look at it. */
  async function dueTime(id: string, state: GameState): Promise<number | null> {
    const duty = dutyNow(state);
    const isIdle = duty?.kind === 'ABANDON' || duty?.kind === 'PUT_ASIDE';
    const deserted = isIdle && duty.at <= now() && state.phase !== 'LOBBY' && deadlineOf(state) === null;
    return deserted ? (await lastVisit(id)) + DESERTED_AFTER_MS : (duty?.at ?? null);
  }

  async function commandFor(duty: Duty, state: GameState): Promise<Command> {
    switch (duty.kind) {
      case 'ABANDON':
        return { type: 'Abandon', reason: state.phase === 'LOBBY' ? 'IDLE_LOBBY' : 'DESERTED' };
      case 'PUT_ASIDE':
        return { type: 'PutAside', seat: null };
      case 'RESTART_CLOCK':
        return { type: 'RestartClock' };
      case 'CLOSE_ENTROPY':
        return { type: 'CloseEntropy' };
      case 'CLOCK_MOVE':
        // Nobody was keeping this clock, so the player's server may have been down too.
        if (now() - duty.at > (isSlow(state.setup) ? GRACE_MS : UNKEPT_MS)) return { type: 'RestartClock' };
        return moveCommand(
          await thinker.move(STAND_IN_LEVEL, seatView(state, duty.seat), duty.seat),
          duty.seat,
          'CLOCK',
        );
      case 'BOT_MOVE': {
        const { bot } = seatAt(state, duty.seat);
        const { botVersion } = state.setup;
        const turn = [bot ?? STAND_IN_LEVEL, seatView(state, duty.seat), duty.seat] as const;
        const move = await (botVersion === null ? thinker.move(...turn) : thinker.pinned(botVersion, ...turn));
        return moveCommand(move, duty.seat, bot ? 'PLAYER' : 'STAND_IN');
      }
    }
  }

  async function perform(game: GameLog): Promise<Again> {
    const { id } = game;
    // Another server may have been keeping this clock all along.
    if (dutyNow(game.state)?.kind === 'RESTART_CLOCK') await uptime.settled();
    const { state } = game;
    const duty = dutyNow(state);
    const due = await dueTime(id, state);
    if (!duty || due === null || due > now()) return { at: due };
    // However late the job that plays such cards may be, no clock runs out on one.
    if (isSlow(state.setup) && duty.kind !== 'BOT_MOVE' && (await playLeftCard(game))) return againFor(game);
    // The bot thinks outside the game's lock, so that no person waits behind it.
    const command = await commandFor(duty, state);
    // Once sent, the clock's move would commit whenever a paused database resumed. So the database must answer first.
    if (duty.kind === 'CLOCK_MOVE') {
      await cache.latest(id);
      await uptime.othersCaughtUp();
      await cache.latest(id);
    }
    const { log } = await writer.execute(id, null, (latest) => {
      const same =
        latest.state.movedAtSeq === state.movedAtSeq && JSON.stringify(dutyNow(latest.state)) === JSON.stringify(duty);
      if (!same) throw new Refused('STALE', 'The game has moved on.');
      return duty.kind === 'CLOCK_MOVE' && !isSlow(state.setup) && uptime.stalledAfter(state.turnStartedAt)
        ? { type: 'RestartClock' }
        : command;
    });
    return againFor(log);
  }

  function retryAfter(id: string, error: unknown): Again {
    const isOutage = isUnavailable(error);
    if (isOutage) uptime.noteOutage();
    else logger.error({ err: error, gameId: id }, 'A game could not take the step that it is owed');
    return { at: now() + (isOutage ? RETRY_MS : 60 * RETRY_MS), isRetry: true };
  }

  async function attend(id: string): Promise<Again> {
    try {
      const game = cache.held(id) ?? (await cache.latest(id));
      return game ? await perform(game) : { at: null };
    } catch (error) {
      const held = cache.held(id);
      return error instanceof Refused && error.code === 'STALE' && held ? againFor(held) : retryAfter(id, error);
    }
  }

  async function answer(alarm: Alarm, reading: Promise<GameLog | null>): Promise<void> {
    try {
      const game = await reading;
      const due = game && (await dueTime(game.id, game.state));
      if (alarm.at.getTime() <= now() && (due === null || due > now())) await putOff(database.prisma, alarm, due);
      if (game) schedule(game);
    } catch (error) {
      if (isUnavailable(error)) throw error;
      timers.set(alarm.gameId, retryAfter(alarm.gameId, error));
    }
  }

  /** The start or outage after which every running clock was last looked at, to be started afresh. */
  let sweptSince: number | null = null;

  // Whatever each timer was set for may be gone, so the next sweep sets them again.
  onDatabaseChange(database, () => {
    timers.clear();
    uptime.noteOutage();
    sweptSince = null;
  });

  async function sweep(stopping: AbortSignal): Promise<void> {
    timers.ringLate();
    const since = uptime.since();
    const until = since === sweptSince ? now() - OVERDUE_MS : now() + LIVE_CLOCK_MS + OVERDUE_MS;
    const alarms = await uptime.watch(alarmsUntil(database.prisma, until));
    while (alarms.length > 0 && !stopping.aborted) {
      const some = alarms.splice(0, GAMES_AT_ONCE).filter(({ gameId }) => !timers.isBusy(gameId));
      const readings = some.map((alarm) => [alarm, cache.latest(alarm.gameId)] as const);
      await Promise.allSettled(readings.map(([, reading]) => reading));
      for (const [alarm, reading] of readings) await answer(alarm, reading);
    }
    sweptSince = since;
  }

  return {
    schedule,
    sweeping: { name: 'waiting games', everyMs: SWEEP_MS, wakeOn: [DATABASE_CHANGED], run: sweep } satisfies Job,

    /** Until this is called the scheduler does nothing, as suits a command-line job. `alone` says that no other server runs. */
    start({ alarm = setTimer, alone = database.kind === 'embedded' } = {}): void {
      timers.start(alarm);
      uptime.start(alone);
    },

    async close(): Promise<void> {
      const closing = timers.close();
      uptime.close();
      await closing;
    },
  };
}
