import type { Caller } from '@papayoo/accounts';
import { type Direction, isAttending, isRunning, seatOf, sharedDealsOf, waitingFor } from '@papayoo/engine';
import { badInput, Refused } from '@papayoo/guard';
import { unlessDamaged } from '@papayoo/store';
import { found, notNow } from './rules/refusals';
import { setTableAside } from './rules/sittings';
import { runningSitting } from './rules/tables';
import type { Sitting, Table, TableOrder, TournamentEvent } from './rules/tournament';
import type { Command, Store, TournamentsOptions } from './store';

/** What anyone at the door of the room could tell of a table. */
export interface TableProgress {
  readonly round: number;
  readonly rounds: number;
  readonly paused: boolean;
  readonly waitingFor: readonly number[];
  readonly standIns: readonly number[];
}

const DIRECTIONS: Readonly<Record<Exclude<TableOrder, 'SET_ASIDE'>, readonly Direction[]>> = {
  PAUSE: [{ type: 'Pause' }],
  RESUME: [{ type: 'Unpause' }],
  // A paused table would never reach the end of its round.
  END_AFTER_ROUND: [{ type: 'EndAfterRound' }, { type: 'Unpause' }],
};

/** Watching the tables of an online sitting, and giving them orders. `announce` is called when one gets a result. */
export function createDirecting({ games }: TournamentsOptions, store: Store, announce: (id: string) => void) {
  /** Null for a game that is damaged, or gone. */
  const stateOf = async (gameId: string) => (await unlessDamaged(games.logOf(gameId)))?.state ?? null;

  async function sittingOf({ tournamentId }: Command): Promise<Sitting> {
    const seen = found(await store.find(tournamentId), 'tournament');
    if (seen.settings.inPerson)
      throw badInput('order', 'That is for play online. In person, change the end of the table’s sheet.');
    return runningSitting(seen);
  }

  /** The order is recorded before it is given, so that no game is directed off the record. */
  async function direct(
    command: Command,
    request: unknown,
    table: Table,
    event: TournamentEvent,
    directions: readonly Direction[],
  ) {
    const state = await stateOf(table.id);
    const { events } = await store.asOrganiser(command, request, () => {
      if (state && isRunning(state)) return [event];
      const advice = state ? '' : ' If its game is damaged, order it SET_ASIDE.';
      throw notNow('TABLE_NOT_PLAYING', `Table ${table.number} is not playing.${advice}`);
    });
    for (const direction of events.length > 0 ? directions : []) {
      await games.direct(table.id, direction).catch((error: unknown) => {
        // It is so already, or the game has just ended.
        if (!(error instanceof Refused && error.code === 'WRONG_PHASE')) throw error;
      });
    }
  }

  async function setAside(command: Command, request: unknown, sitting: Sitting, table: Table, event: TournamentEvent) {
    const isDamaged = sitting.opened && (await stateOf(table.id)) === null;
    await store.asOrganiser(command, request, (state) => {
      if (!isDamaged) throw badInput('order', `Table ${table.number} is not damaged. End it after its round instead.`);
      const scored = setTableAside(state, table.id);
      return scored.length > 0 ? [event, ...scored] : [];
    });
    announce(command.tournamentId);
    await games.abandon(table.id, 'BY_ADMIN');
  }

  return {
    isDamaged: async (gameId: string) => (await stateOf(gameId)) === null,

    async progressOf(gameId: string, caller: Caller | null, organises: boolean): Promise<TableProgress | null> {
      const state = await stateOf(gameId);
      if (!state || !isRunning(state)) return null;
      const set = sharedDealsOf(state.setup);
      // Whoever leads took the last trick, which tells the other tables where the cards lie.
      const showsTurn =
        !set ||
        (caller !== null &&
          (seatOf(state, caller.id) !== null || (organises && !(await games.deals.isInPlay(set.setId, caller.id)))));
      return {
        round: state.round,
        rounds: state.setup.rounds,
        paused: state.paused,
        waitingFor: showsTurn ? waitingFor(state) : [],
        standIns: state.seats.filter((seat) => !isAttending(seat)).map(({ number }) => number),
      };
    },

    async orderTable(command: Command, number: number, order: TableOrder): Promise<void> {
      const sitting = await sittingOf(command);
      const table = found(sitting.tables[number - 1], 'table');
      const request = ['order', number, order];
      const event = { type: 'TableOrdered', sitting: sitting.number, table: number, order } as const;
      await (order === 'SET_ASIDE'
        ? setAside(command, request, sitting, table, event)
        : direct(command, request, table, event, DIRECTIONS[order]));
    },

    async seatStandIn(command: Command, entrant: number): Promise<void> {
      const { number: sitting, tables } = await sittingOf(command);
      const table = found(
        tables.find(({ entrants }) => entrants.includes(entrant)),
        'seated entrant',
      );
      const event = { type: 'StandInOrdered', sitting, table: table.number, entrant } as const;
      const seat = table.entrants.indexOf(entrant) + 1;
      await direct(command, ['standIn', entrant], table, event, [{ type: 'SeatStandIn', seat }]);
    },
  };
}
