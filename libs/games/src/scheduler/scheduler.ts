import type { Thinker } from '@papayoo/bots';
import { type Command, type GameState, seatAt, seatView, STAND_IN_LEVEL } from '@papayoo/engine';
import { type Logger, Refused } from '@papayoo/guard';
import { type Database, isUnavailable, type Job } from '@papayoo/store';
import type { GameLog } from '../log/game-log';
import type { GameCache } from '../log/game-cache';
import type { Writer } from '../log/writer';
import { moveCommand } from '../play/draft';
import { DESERTED_AFTER_MS, type Duty, dutyOf, OVERDUE_MS } from '../log/duty';
import type { Uptime } from './uptime';

const SWEEP_MS = 2000;
const RETRY_MS = 1000;

/** Calls `ring` once `ms` have passed, and returns how to call it off. */
export type SetAlarm = (ms: number, ring: () => Promise<void>) => () => void;

const setTimer: SetAlarm = (ms, ring) => {
  const timer = setTimeout(() => void ring(), ms).unref();
  return () => clearTimeout(timer);
};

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
}

/**
 * Takes the steps that games are owed: bots' moves, the clock's, and ending what nobody plays. The server that appended
 * last keeps a timer. Every server also sweeps for logs that have stood still, which covers one that has died.
 */
export function createScheduler(parts: SchedulerParts) {
  const { database, cache, writer, thinker, logger, now, botDelayMs, uptime, lastVisit } = parts;
  const dutyNow = (state: GameState) => dutyOf(state, { botDelayMs, upSince: uptime.since() });
  /** `at` is Infinity while the step is being taken. */
  const timers = new Map<string, { seq: number; at: number; cancel: () => void }>();
  const working = new Set<Promise<unknown>>();
  /** Null while the scheduler is stopped. */
  let setAlarm: SetAlarm | null = null;

  function track(work: Promise<void>): Promise<void> {
    working.add(work);
    return work.finally(() => working.delete(work));
  }

  function wakeAt(id: string, seq: number, at: number | null): void {
    const known = timers.get(id);
    // A command that committed while the scheduler was reading has already set a later timer.
    if (known && known.seq > seq) return;
    // A timer that rings early finds nothing due and is set again, which costs less than setting it at every move.
    if (known && at !== null && known.at <= at && known.at > now()) return void (known.seq = seq);
    known?.cancel();
    if (at === null || !setAlarm) return void timers.delete(id);
    const wake = (): Promise<void> => {
      waiting.at = Infinity;
      return track(attend(id, waiting.seq));
    };
    const waiting = { seq, at, cancel: setAlarm(Math.max(0, at - now()), wake) };
    timers.set(id, waiting);
  }

  function schedule({ id, state }: GameLog): void {
    wakeAt(id, state.seq, dutyNow(state)?.at ?? null);
  }

  async function commandFor(duty: Duty, state: GameState): Promise<Command> {
    switch (duty.kind) {
      case 'ABANDON':
        return { type: 'Abandon', reason: state.phase === 'LOBBY' ? 'IDLE_LOBBY' : 'DESERTED' };
      case 'RESTART_CLOCK':
        return { type: 'RestartClock' };
      case 'CLOSE_ENTROPY':
        return { type: 'CloseEntropy' };
      case 'CLOCK_MOVE':
        // Nobody was keeping this clock, so the player's server may have been down too.
        if (now() - duty.at > OVERDUE_MS + SWEEP_MS) return { type: 'RestartClock' };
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

  async function perform(game: GameLog): Promise<void> {
    const { id } = game;
    // Another server may have been keeping this clock all along.
    if (dutyNow(game.state)?.kind === 'RESTART_CLOCK') await uptime.settled();
    const { state } = game;
    const duty = dutyNow(state);
    const deserted = duty?.kind === 'ABANDON' && duty.at <= now() && state.phase !== 'LOBBY';
    const due = deserted ? (await lastVisit(id)) + DESERTED_AFTER_MS : (duty?.at ?? null);
    if (!duty || due === null || due > now()) {
      wakeAt(id, state.seq, due);
      return;
    }
    // The bot thinks outside the game's lock, so that no person waits behind it.
    const command = await commandFor(duty, state);
    // Once sent, the clock's move would commit whenever a paused database resumed. So the database must answer first.
    if (duty.kind === 'CLOCK_MOVE') {
      await cache.latest(id);
      await uptime.othersCaughtUp();
      await cache.latest(id);
    }
    await writer.execute(id, null, (latest) => {
      const same =
        latest.state.movedAtSeq === state.movedAtSeq && JSON.stringify(dutyNow(latest.state)) === JSON.stringify(duty);
      if (!same) throw new Refused('STALE', 'The game has moved on.');
      return duty.kind === 'CLOCK_MOVE' && uptime.stalledAfter(state.turnStartedAt)
        ? { type: 'RestartClock' }
        : command;
    });
  }

  async function attend(id: string, seq: number): Promise<void> {
    try {
      const held = cache.held(id);
      const game = held && held.state.seq >= seq ? held : await cache.latest(id);
      if (game) await perform(game);
    } catch (error) {
      const held = cache.held(id);
      if (error instanceof Refused && error.code === 'STALE' && held) {
        schedule(held);
      } else if (isUnavailable(error)) {
        uptime.noteOutage();
        wakeAt(id, seq, now() + RETRY_MS);
      } else {
        logger.error({ err: error, gameId: id }, 'A game could not take the step that it is owed');
        wakeAt(id, seq, now() + 60 * RETRY_MS);
      }
    }
  }

  async function sweep(): Promise<void> {
    const finding = database.prisma.$queryRaw<{ id: string; seq: number }[]>`
        SELECT g.id, last.seq FROM games g CROSS JOIN LATERAL (
          SELECT seq, at FROM game_events WHERE game_id = g.id ORDER BY seq DESC LIMIT 1
        ) AS last
        WHERE g.status IN ('OPEN', 'RUNNING') AND (
          last.at + g.patience_ms * interval '1 millisecond' <= to_timestamp(${now() / 1000}::float8)
          OR (g.patience_ms = ${OVERDUE_MS} AND last.at <= to_timestamp(${uptime.since() / 1000}::float8))
        )`;
    for (const { id, seq } of await uptime.watch(finding)) {
      const known = timers.get(id);
      // Timers stand still while a machine sleeps, and deadlines do not.
      if (!known || known.seq < seq || known.at <= now()) wakeAt(id, seq, now());
    }
  }

  return {
    schedule,
    sweeping: { name: 'waiting games', everyMs: SWEEP_MS, run: sweep } satisfies Job,

    /** Until this is called the scheduler does nothing, as suits a command-line job. `alone` says that no other server runs. */
    start({ alarm = setTimer, alone = database.kind === 'embedded' } = {}): void {
      setAlarm = alarm;
      uptime.start(alone);
    },

    async close(): Promise<void> {
      setAlarm = null;
      uptime.close();
      for (const { cancel } of timers.values()) cancel();
      await Promise.all(working);
    },
  };
}
