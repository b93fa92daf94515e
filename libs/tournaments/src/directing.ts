import type { Caller } from '@papayoo/accounts';
import {
  type Direction,
  entropyDeadlineOf,
  type GameState,
  isAttending,
  isRunning,
  seatOf,
  sharedDealsOf,
  waitingFor,
} from '@papayoo/engine';
import { badInput } from '@papayoo/guard';
import { unlessDamaged } from '@papayoo/store';
import { found, notNow, unlessOutOfPhase } from './rules/refusals';
import { setTableAside } from './rules/sittings';
import { runningSitting } from './rules/tables';
import {
  currentSitting,
  type Sitting,
  type Table,
  tableOf,
  type TableOrder,
  type Tournament,
  type TournamentEvent,
} from './rules/tournament';
import type { Command, Store, TournamentsOptions } from './store';

/** What anyone at the door of the room could tell of a table. */
export interface TableProgress {
  /** 0 while the table waits for its players. */
  readonly round: number;
  readonly rounds: number;
  readonly paused: boolean;
  readonly waitingFor: readonly number[];
  readonly standIns: readonly number[];
  readonly arrivalDeadline: Date | null;
}

/** The seats of those who have not come to a table that is waiting for them. */
const missingFrom = (state: GameState): number[] =>
  entropyDeadlineOf(state) === null ? [] : state.seats.flatMap(({ number, hasEntropy }) => (hasEntropy ? [] : number));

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

  /** The table that an order is for. Null for an order that is sent again after its sitting has ended. */
  async function addressee(command: Command, request: unknown, choose: (tables: readonly Table[]) => Table) {
    const seen = found(await store.find(command.tournamentId), 'tournament');
    try {
      if (seen.settings.inPerson)
        throw badInput('order', 'That is for play online. In person, change the end of the table’s sheet.');
      const sitting = runningSitting(seen);
      return { sitting, table: choose(sitting.tables) };
    } catch (refusal) {
      // Only the stream knows a retry, and it does not decide one again.
      await store.asOrganiser(command, request, () => {
        throw refusal;
      });
      return null;
    }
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
      // The wait cannot be cut short, or the organiser could keep a player's entropy out of the deal. The bot comes at its end.
      if (
        state &&
        event.type === 'StandInOrdered' &&
        missingFrom(state).includes(table.entrants.indexOf(event.entrant) + 1)
      )
        return [event];
      const advice = state ? '' : ' If its game is damaged, order it SET_ASIDE.';
      throw notNow('TABLE_NOT_PLAYING', `Table ${table.number} is not playing.${advice}`);
    });
    for (const direction of events.length > 0 ? directions : []) {
      await games.direct(table.id, direction).catch(unlessOutOfPhase);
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
    // A late retry finds the next sitting's table under the same number.
    if (isDamaged) await games.abandon(table.id, 'BY_ADMIN');
  }

  return {
    isDamaged: async (gameId: string) => (await stateOf(gameId)) === null,

    async progressOf(gameId: string, caller: Caller | null, organises: boolean): Promise<TableProgress | null> {
      const state = await stateOf(gameId);
      if (!state) return null;
      const deadline = entropyDeadlineOf(state);
      if (deadline !== null) {
        const waiting = { waitingFor: missingFrom(state), arrivalDeadline: new Date(deadline) };
        return { round: 0, rounds: state.setup.rounds, paused: false, standIns: [], ...waiting };
      }
      if (!isRunning(state)) return null;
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
        arrivalDeadline: null,
      };
    },

    async orderTable(command: Command, number: number, order: TableOrder): Promise<void> {
      const request = ['order', number, order];
      const target = await addressee(command, request, (tables) => found(tables[number - 1], 'table'));
      if (!target) return;
      const { sitting, table } = target;
      const event = { type: 'TableOrdered', sitting: sitting.number, table: number, order } as const;
      await (order === 'SET_ASIDE'
        ? setAside(command, request, sitting, table, event)
        : direct(command, request, table, event, DIRECTIONS[order]));
    },

    /** Gives a bot the seat of someone whom the organiser has just marked as gone. */
    async relieve(state: Tournament, entrant: number): Promise<void> {
      const table = tableOf(currentSitting(state), entrant);
      const game = table && !state.settings.inPerson ? await stateOf(table.id) : null;
      if (!table || !game || !isRunning(game)) return;
      const seat = table.entrants.indexOf(entrant) + 1;
      await games.direct(table.id, { type: 'SeatStandIn', seat }).catch(unlessOutOfPhase);
    },

    async seatStandIn(command: Command, entrant: number): Promise<void> {
      const request = ['standIn', entrant];
      const seats = ({ entrants }: Table) => entrants.includes(entrant);
      const target = await addressee(command, request, (tables) => found(tables.find(seats), 'seated entrant'));
      if (!target) return;
      const { sitting, table } = target;
      const event = { type: 'StandInOrdered', sitting: sitting.number, table: table.number, entrant } as const;
      const seat = table.entrants.indexOf(entrant) + 1;
      await direct(command, request, table, event, [{ type: 'SeatStandIn', seat }]);
    },
  };
}
