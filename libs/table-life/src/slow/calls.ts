import type { Transaction } from '@papayoo/accounts';
import {
  deadlineOf,
  type GameEvent,
  type GameState,
  isAttending,
  isPerson,
  isRunning,
  waitingFor,
} from '@papayoo/engine';
import type { Row } from '@papayoo/store';
import { gamePath, type KeptNews } from '../news/item';
import type { News } from '../news/news';
import { cardToPlay } from './left-cards';

const KINDS = ['YOUR_TURN', 'TIME_RUNNING_OUT', 'NUDGED', 'CLOCK_PLAYED', 'SEAT_HANDED_OVER'] as const;

/** The share of a turn that is left when its reminder is due. */
const REMIND_WITH = 1 / 4;

/** A game at one moment. */
export interface Moment {
  readonly id: string;
  readonly state: GameState;
  /** They may go on past `state`. */
  readonly events: readonly GameEvent[];
}

/** Names what the table is waiting for. A turn that starts afresh has a new name. */
export const waitOf = ({ phase, movedAtSeq, turnStartedAt }: GameState): string =>
  `${phase} ${movedAtSeq} ${turnStartedAt}`;

/** All the news that holds at this moment for the people at a slow table. */
export function callsAt({ id: gameId, state, events }: Moment, rows: readonly Row.SlowSeat[]): KeptNews[] {
  const until = deadlineOf(state);
  return (isRunning(state) ? state.seats : []).flatMap((seat) => {
    const { playerId, number } = seat;
    if (playerId === null) return [];
    const about = { playerId, gameId, path: gamePath(gameId) };
    const seqOfLast = (wanted: (event: GameEvent) => boolean) =>
      String(events.findLast((it) => it.seq <= state.seq && 'seat' in it && it.seat === number && wanted(it))?.seq);
    if (seat.standIn === 'ABSENT') {
      return [{ ...about, kind: 'SEAT_HANDED_OVER', occasion: seqOfLast(({ type }) => type === 'StandInSeated') }];
    }
    if (!isAttending(seat)) return [];

    const calls: KeptNews[] = [];
    if (seat.misses > 0) {
      calls.push({ ...about, kind: 'CLOCK_PLAYED', occasion: seqOfLast(({ actor }) => actor === 'CLOCK') });
    }
    const row = rows.find((each) => each.playerId === playerId);
    if (until === null || !waitingFor(state).includes(number) || cardToPlay(state, number, row)) return calls;
    const turn = { ...about, occasion: waitOf(state), until };
    const from = until - (until - state.turnStartedAt) * REMIND_WITH;
    calls.push({ ...turn, kind: 'YOUR_TURN' }, { ...turn, kind: 'TIME_RUNNING_OUT', from });
    if (row?.nudgedIn === turn.occasion)
      calls.push({ ...turn, kind: 'NUDGED', occasion: String(Number(row.nudgedAt)) });
    return calls;
  });
}

/** The last cards are often played with nobody there, so the result is news. */
export function lastCalls(gameId: string, { phase, seats }: GameState): KeptNews[] {
  const about = { kind: 'SLOW_GAME_FINISHED', gameId, path: gamePath(gameId), occasion: 'end' } as const;
  const told = phase === 'FINISHED' ? seats.filter((seat) => isPerson(seat) && seat.standIn !== 'LEFT') : [];
  return told.flatMap(({ playerId }) => (playerId === null ? [] : { ...about, playerId }));
}

/** Makes these a table's only calls. Those that were already made are not made again. */
export async function replaceCalls(
  tx: Transaction,
  news: Pick<News, 'keep' | 'withdraw'>,
  gameId: string,
  calls: readonly KeptNews[],
): Promise<void> {
  for (const kind of KINDS) {
    const exceptFor = calls.filter((call) => call.kind === kind).map(({ playerId }) => playerId);
    await news.withdraw(tx, { path: gamePath(gameId), kinds: [kind], exceptFor });
  }
  await news.keep(tx, calls);
}
