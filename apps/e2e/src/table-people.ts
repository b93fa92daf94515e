import { type Guest, makeMove, openTable, type SeatState, seatState, type TableOptions } from '@papayoo/testing';
import type { Site } from './browser';
import { logOf } from './table-witness';

const NAMES = ['Bo', 'Chloé', '<b>Dmitri</b>', 'Émile', 'فاطمة', 'Gustave the Unabbreviated', '花子'];

/** A started game of people who move only when told to. The first of them, `me`, is for the browser. */
export async function seatPeople(site: Site, seatCount: number, options: TableOptions = {}) {
  const me = await site.server.guest('Ada');
  const guests: Guest[] = await Promise.all(NAMES.slice(0, seatCount - 1).map((name) => site.server.guest(name)));
  const people = [me, ...guests];
  const id = await openTable(me, { guests, ...options });
  const plays = async () => (await logOf(me, id)).filter(({ type }) => type === 'CardPlayed');

  return {
    id,
    me,
    people,
    path: `/games/${id}/`,
    myPlays: async () => (await plays()).filter(({ seat }) => seat === 1).map(({ card }) => card),

    /** Moves for everyone through the API, until `stop` holds of `me`'s state and the number of cards played. */
    async playUntil(stop: (state: SeatState, played: number) => boolean): Promise<SeatState> {
      let played = (await plays()).length;
      for (;;) {
        const state = await seatState(me, id);
        const next = people[(state.waitingFor.at(-1) ?? 0) - 1];
        if (!next || stop(state, played)) return state;
        await makeMove(next, id, await seatState(next, id));
        if (state.phase === 'PLAYING') played++;
      }
    },
  };
}
