import { SEAT_COUNT } from '@papayoo/engine';
import { badInput } from '@papayoo/guard';
import { setAttendance } from './entrants';
import { found, notNow } from './refusals';
import { nextSeating } from './sittings';
import {
  currentSitting,
  type Sitting,
  swapped,
  type Table,
  tableOf,
  type Tournament,
  type TournamentEvent,
} from './tournament';

export function runningSitting(state: Tournament): Sitting {
  const sitting = currentSitting(state);
  if (!sitting) throw notNow('NO_SITTING', 'No sitting is under way.');
  return sitting;
}

/** Points belong to a seat, so its holder can change only while the sheet is blank. */
function reseat(state: Tournament, table: Table, entrants: readonly number[]): TournamentEvent {
  if (!state.settings.inPerson || table.result.scores.length > 0 || table.result.over) {
    throw notNow('TABLE_BEGUN', `Table ${table.number} has begun to play, so its seats cannot change.`);
  }
  if (entrants.length < SEAT_COUNT.min || entrants.length > SEAT_COUNT.max) {
    throw notNow('TABLE_SIZE', `Table ${table.number} would seat ${entrants.length}. A table seats from 3 to 8.`);
  }
  return { type: 'TableReseated', sitting: runningSitting(state).number, table: table.number, entrants };
}

/** In the sitting under way if there is one, and otherwise in the seating drawn for the next. */
export function swap(state: Tournament, pair: readonly [number, number]): TournamentEvent[] {
  if (pair[0] === pair[1]) throw badInput('other', 'Name two different entrants.');
  const sitting = currentSitting(state);
  const seating = sitting?.tables.map(({ entrants }) => entrants) ?? nextSeating(state);
  if (!seating) throw notNow('NO_SEATING', 'No seating is drawn for those who are present. Draw it first.');
  if (!pair.every((entrant) => seating.flat().includes(entrant)))
    throw badInput('other', 'Both entrants must have a seat.');
  if (!sitting) return [{ type: 'EntrantsSwapped', entrants: pair }];
  return sitting.tables
    .filter(({ entrants }) => pair.some((entrant) => entrants.includes(entrant)))
    .map((table) => reseat(state, table, swapped(table.entrants, pair)));
}

/** In person: seats a late arrival, moves someone to another table, or with no table takes a no-show out of the evening. */
export function move(state: Tournament, entrant: number, to: number | null): TournamentEvent[] {
  const sitting = runningSitting(state);
  const from = tableOf(sitting, entrant);
  const target = to === null ? undefined : found(sitting.tables[to - 1], 'table');
  if (from === target) return [];
  return [
    ...setAttendance(state, entrant, target ? 'PRESENT' : 'WITHDRAWN'),
    ...(from
      ? [
          reseat(
            state,
            from,
            from.entrants.filter((other) => other !== entrant),
          ),
        ]
      : []),
    ...(target ? [reseat(state, target, [...target.entrants, entrant])] : []),
  ];
}
