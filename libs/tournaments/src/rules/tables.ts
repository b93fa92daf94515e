import { badInput } from '@papayoo/guard';
import { entrantNumbered, markAttendance } from './entrants';
import { found, notNow } from './refusals';
import { reseat, seatsFollowing, without } from './seats';
import { type Chance, drawSeating, nextSeating } from './sittings';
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

function checkInPerson({ settings }: Tournament): void {
  if (settings.inPerson) return;
  throw notNow(
    'TABLE_BEGUN',
    'Online, a seat is part of its game. Seat a bot, or cancel the sitting and start it again.',
  );
}

function unfinished(table: Table): Table {
  if (table.result.over) throw notNow('TABLE_OVER', `Table ${table.number} has finished, so its seats cannot change.`);
  return table;
}

export interface Swap {
  /** Null for the sitting under way, or else the seating drawn. */
  readonly sitting: number | null;
  /** Whether each sat in the other's place from the start. Null takes it so if they are at two tables, and one has points. */
  readonly withPoints: boolean | null;
}

function swapDrawn(state: Tournament, pair: readonly [number, number]): TournamentEvent[] {
  const seated = nextSeating(state)?.flat();
  if (!seated) throw notNow('NO_SEATING', 'No seating is drawn for those who are present. Draw it, or name a sitting.');
  if (!pair.every((entrant) => seated.includes(entrant))) throw badInput('other', 'Both entrants must have a seat.');
  return [{ type: 'EntrantsSwapped', entrants: pair }];
}

export function swap(state: Tournament, pair: readonly [number, number], how: Swap): TournamentEvent[] {
  if (pair[0] === pair[1]) throw badInput('other', 'Name two different entrants.');
  const sitting = how.sitting === null ? currentSitting(state) : found(state.sittings[how.sitting - 1], 'sitting');
  if (!sitting) return swapDrawn(state, pair);
  checkInPerson(state);
  for (const entrant of pair) entrantNumbered(state, entrant);
  const tables = sitting.tables.filter(({ entrants }) => pair.some((entrant) => entrants.includes(entrant)));
  if (sitting.ended && how.withPoints === false) {
    throw badInput('withPoints', 'That sitting has ended, so a swap must take the points with it.');
  }
  const haveMixedUp = sitting.ended || (tables.length > 1 && tables.some(({ result }) => result.scores.length > 0));
  if (how.withPoints ?? haveMixedUp) {
    if (sitting.tables.some(({ columns }) => pair.some((entrant) => columns.includes(entrant)))) {
      return [{ type: 'PlacesExchanged', sitting: sitting.number, entrants: pair }];
    }
    throw badInput('other', 'Neither entrant had a seat in that sitting.');
  }
  if (!pair.every((entrant) => tableOf(sitting, entrant))) throw badInput('other', 'Both entrants must have a seat.');
  return tables.map((table) => reseat(sitting, unfinished(table), swapped(table.entrants, pair)));
}

/** In person: seats a late arrival, moves someone to another table, or with no table takes them out of the evening. */
export function move(state: Tournament, entrant: number, to: number | null): TournamentEvent[] {
  const sitting = runningSitting(state);
  checkInPerson(state);
  const from = tableOf(sitting, entrant);
  if (to === null) {
    const hasGone = entrantNumbered(state, entrant).attendance !== 'PRESENT';
    return [
      ...(hasGone ? [] : markAttendance(state, entrant, 'WITHDRAWN')),
      ...seatsFollowing(state, entrant, 'WITHDRAWN'),
    ];
  }
  const target = found(sitting.tables[to - 1], 'table');
  if (from === target) return [];
  return [
    ...markAttendance(state, entrant, 'PRESENT'),
    ...(from ? [reseat(sitting, unfinished(from), without(from, entrant))] : []),
    reseat(sitting, unfinished(target), [...target.entrants, entrant]),
  ];
}

/** The tables keep their sheets, so printed slips still work, and a phone that is offline loses nothing. */
export function reseatSitting(state: Tournament, chance: Chance): TournamentEvent[] {
  const sitting = runningSitting(state);
  checkInPerson(state);
  const begun = sitting.tables.find(({ result }) => result.scores.length > 0);
  if (begun) throw notNow('TABLE_BEGUN', `Table ${begun.number} has written a round. Move people one by one instead.`);
  const { seating } = drawSeating({ ...state, sittings: state.sittings.slice(0, -1) }, chance);
  const added = seating.slice(sitting.tables.length).map((entrants) => ({ id: chance.id(), entrants, setId: null }));
  return [
    ...sitting.tables.map((table, index) => reseat(sitting, table, seating[index] ?? [])),
    { type: 'SittingReseated', sitting: sitting.number, added },
  ];
}
