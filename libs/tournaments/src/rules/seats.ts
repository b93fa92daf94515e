import { SEAT_COUNT } from '@papayoo/engine';
import { notNow } from './refusals';
import {
  type Attendance,
  currentSitting,
  type Sitting,
  type Table,
  tableOf,
  type Tournament,
  type TournamentEvent,
} from './tournament';

/** In person. A table may be left with too few to play, for the organiser to fill or to clear. */
export function reseat(sitting: Sitting, table: Table, entrants: readonly number[]): TournamentEvent {
  if (entrants.length > SEAT_COUNT.max) {
    throw notNow('TABLE_SIZE', `Table ${table.number} would seat ${entrants.length}. A table seats 8 at most.`);
  }
  const columns = [...new Set([...table.columns, ...entrants])];
  return { type: 'TableReseated', sitting: sitting.number, table: table.number, entrants, columns };
}

export const without = ({ entrants }: Table, entrant: number): number[] =>
  entrants.filter((other) => other !== entrant);

/** In person, someone who leaves a table that is still playing gives up their seat, and has it again if they come back. */
export function seatsFollowing(state: Tournament, entrant: number, attendance: Attendance): TournamentEvent[] {
  const sitting = currentSitting(state);
  if (!sitting || !state.settings.inPerson) return [];
  if (attendance !== 'PRESENT') {
    const table = tableOf(sitting, entrant);
    return table && !table.result.over ? [reseat(sitting, table, without(table, entrant))] : [];
  }
  const departure = sitting.departures.find((each) => each.entrant === entrant);
  const table = departure && sitting.tables[departure.table - 1];
  if (!table || table.result.over || table.entrants.length === SEAT_COUNT.max) return [];
  return [reseat(sitting, table, table.entrants.toSpliced(departure.index, 0, entrant))];
}
