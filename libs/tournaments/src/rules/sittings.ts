import { isDeepStrictEqual } from 'node:util';
import { ROUNDS, SEAT_COUNT, TURN_SECONDS } from '@papayoo/engine';
import { badInput, checkRange } from '@papayoo/guard';
import { type Below, type Evening, rankedSeating, type Seating, seatsExactly } from '../seating/seating';
import { checkUnfinished } from './entrants';
import { found, notNow, TOURNAMENT_LIMITS } from './refusals';
import { standingsOf } from './standings';
import { currentSitting, findTable, isDone, isFinished, type Plan, presentIn, type Settings } from './tournament';
import type { Sitting, Table, TableResult, Tournament, TournamentEvent } from './tournament';

export interface Chance {
  readonly below: Below;
  readonly id: () => string;
  /** Seats the remaining sittings so that people meet again as seldom as can be found. */
  readonly mix: (evening: Evening) => readonly Seating[];
}

export function checkSettings(settings: Settings): void {
  checkRange('sittings', settings.sittings, TOURNAMENT_LIMITS.sittings);
  checkRange('tableSize', settings.tableSize, SEAT_COUNT);
  checkRange('rounds', settings.rounds, ROUNDS);
  checkRange('turnSeconds', settings.turnSeconds, TURN_SECONDS);
  checkRange('arrivalSeconds', settings.arrivalSeconds, TURN_SECONDS);
  if (settings.sameDeals && settings.inPerson)
    throw badInput('sameDeals', 'sameDeals is for play online: in person, people deal.');
}

export function changePlan(state: Tournament, change: Partial<Plan>): TournamentEvent[] {
  const settings = { ...state.settings, ...change };
  checkSettings(settings);
  const { sittings, tableSize, seating } = settings;
  if (sittings < state.sittings.length)
    throw badInput('sittings', `${state.sittings.length} sittings have started already.`);
  if (!isDeepStrictEqual(settings, state.settings)) return [{ type: 'PlanChanged', sittings, tableSize, seating }];
  const closes = change.sittings !== undefined && settings.inPerson && isFinished(state) && !state.final;
  return closes ? [{ type: 'StandingsMadeFinal' }] : [];
}

/** The seating drawn for the next sitting, unless somebody has come or gone since. */
export const nextSeating = (state: Tournament): Seating | null =>
  state.drawn && !isFinished(state) && seatsExactly(state.drawn, presentIn(state)) ? state.drawn : null;

function checkBetweenSittings(state: Tournament): void {
  checkUnfinished(state);
  const running = currentSitting(state);
  if (running) {
    const tables = running.tables.filter((table) => !isDone(table)).map(({ number }) => number);
    throw notNow(
      'SITTING_RUNNING',
      `Sitting ${running.number} is under way. Tables still playing: ${tables.join(', ')}.`,
    );
  }
}

export function drawSeating(state: Tournament, { below, mix }: Chance): TournamentEvent & { type: 'SeatingDrawn' } {
  checkBetweenSittings(state);
  const { settings, sittings } = state;
  const present = presentIn(state);
  // Once enough people have entered, the evening goes on for as long as it can fill one table.
  const hasEnough =
    sittings.length > 0 || state.entrants.filter(({ deleted }) => !deleted).length >= TOURNAMENT_LIMITS.entrants.min;
  const min = hasEnough ? SEAT_COUNT.min : TOURNAMENT_LIMITS.entrants.min;
  if (present.length < min) {
    throw notNow('TOO_FEW_ENTRANTS', `A sitting needs ${min} entrants, and ${present.length} are present.`, { min });
  }
  const byStandings = settings.seating === 'BY_STANDINGS';
  if (byStandings && sittings.length > 0) {
    const bestFirst = standingsOf(state).flatMap(({ entrant }) => (present.includes(entrant) ? [entrant] : []));
    return { type: 'SeatingDrawn', seating: rankedSeating(bestFirst, settings.tableSize, below), planned: [] };
  }
  const evening = {
    present,
    tableSize: settings.tableSize,
    past: sittings.map(({ tables }) => tables.map(({ entrants }) => entrants)),
    remaining: byStandings ? 1 : settings.sittings - sittings.length,
    planned: state.planned,
  };
  const [seating = [], ...planned] = mix(evening);
  return { type: 'SeatingDrawn', seating, planned };
}

/** With `number`, starting a sitting that has started does nothing. */
export function startSitting(state: Tournament, number: number | null, chance: Chance): TournamentEvent[] {
  const sitting = state.sittings.length + 1;
  if (number !== null && number >= 1 && number < sitting) return [];
  if (number !== null && number !== sitting)
    throw badInput('number', `The next sitting is number ${sitting}, not ${number}.`);
  checkBetweenSittings(state);
  const drawn = nextSeating(state) ? [] : [drawSeating(state, chance)];
  const seating = drawn[0]?.seating ?? state.drawn ?? [];
  const sets = new Map(state.settings.sameDeals ? seating.map(({ length }) => [length, chance.id()]) : []);
  const tables = seating.map((entrants) => ({
    id: chance.id(),
    entrants,
    setId: sets.get(entrants.length) ?? null,
  }));
  return [...drawn, { type: 'SittingStarted', sitting, tables }];
}

/** In person, where a table may have finished with no network to say so. Its rounds count when they arrive. */
export function endSitting(state: Tournament, number: number): TournamentEvent[] {
  if (found(state.sittings[number - 1], 'sitting').ended) return [];
  if (!state.settings.inPerson)
    throw badInput('tournamentId', 'Online, a sitting ends with its last game. End each table after its round.');
  return [{ type: 'SittingEnded', sitting: number }];
}

/** A sitting ends with its last table. If that table then has more to play, so has the sitting, unless play has moved on. */
function sequelOf(state: Tournament, sitting: Sitting, table: Table, result: TableResult): TournamentEvent[] {
  const isLast = sitting.tables.every((other) => other === table || isDone(other));
  const done = isDone({ ...table, result });
  if (isLast && done && !sitting.ended) return [{ type: 'SittingEnded', sitting: sitting.number }];
  const reopens =
    isLast && !done && isDone(table) && sitting.ended && sitting === state.sittings.at(-1) && !state.final;
  return reopens ? [{ type: 'SittingReopened', sitting: sitting.number }] : [];
}

export function scoreTable(
  state: Tournament,
  tableId: string,
  result: TableResult,
  cause?: 'ROUND_CANCELLED',
): TournamentEvent[] {
  const { sitting, table, cancellation } = found(findTable(state, tableId), 'table');
  if (isDeepStrictEqual(table.result, result)) return [];
  const scored = {
    type: 'TableScored',
    sitting: sitting.number,
    table: table.number,
    result,
    ...(cause && { cause }),
  } as const;
  return cancellation === null ? [scored, ...sequelOf(state, sitting, table, result)] : [{ ...scored, cancellation }];
}

/** Goes on without a table whose game is damaged. A result that was scored before the damage stands. */
export function setTableAside(state: Tournament, tableId: string): TournamentEvent[] {
  if (found(findTable(state, tableId), 'table').table.result.over) return [];
  return scoreTable(state, tableId, { scores: [], over: true, voided: true, setAside: true });
}
