import type { GameState } from '@papayoo/engine';
import type { Prisma } from '@papayoo/store';
import { type Duty, dutyOf } from './duty';

/** The steps that people sit and wait for. */
const AWAITED: readonly Duty['kind'][] = ['BOT_MOVE', 'CLOCK_MOVE', 'CLOSE_ENTROPY'];

/** When any server should look at a game, if nobody has moved it on by then. Null once it has ended. */
export type AlarmOf = (state: GameState) => number | null;

/** The time is rounded up, so that a quick run of moves leaves it as it is and writes nothing. */
export function alarmsAt(botDelayMs: number): AlarmOf {
  const pace = { botDelayMs, upSince: -Infinity };
  return (state) => {
    const duty = dutyOf(state, pace);
    if (!duty) return null;
    const step = AWAITED.includes(duty.kind) ? 1000 : 60_000;
    return Math.ceil(duty.at / step) * step;
  };
}

export interface Alarm {
  readonly gameId: string;
  readonly at: Date;
}

type Sql = Prisma.TransactionClient;

/** The most recent come first, since people are likeliest to be waiting at those tables. */
export const alarmsUntil = (sql: Sql, time: number): Promise<Alarm[]> =>
  sql.$queryRaw`
    SELECT game_id AS "gameId", at FROM game_alarms WHERE at <= to_timestamp(${time / 1000}::float8)
    ORDER BY at DESC, game_id COLLATE "C"`;

/** Moves an alarm that rang with nothing due, unless an append has set it since it was read. */
export const putOff = (sql: Sql, alarm: Alarm, until: number | null): Promise<unknown> =>
  until === null
    ? sql.gameAlarm.deleteMany({ where: alarm })
    : sql.gameAlarm.updateMany({ where: alarm, data: { at: new Date(until) } });
