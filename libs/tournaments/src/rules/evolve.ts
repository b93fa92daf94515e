import { cancelled, exchanged, newTables, reseated, restored } from './evolve-sitting';
import { isFinished, type Sitting, swapped, type Tournament, type TournamentEvent } from './tournament';

const changed = <T extends { readonly number: number }>(items: readonly T[], number: number, change: Partial<T>): T[] =>
  items.map((item) => (item.number === number ? { ...item, ...change } : item));

const withSitting = (
  state: Tournament,
  number: number,
  change: (sitting: Sitting) => Partial<Sitting>,
): Tournament => ({
  ...state,
  sittings: state.sittings.map((sitting) => (sitting.number === number ? { ...sitting, ...change(sitting) } : sitting)),
});

const EMPTY = {
  seasonId: null,
  entrants: [],
  sittings: [],
  drawn: null,
  planned: [],
  penalties: [],
  cancelled: [],
  cancellations: 0,
  final: false,
};

export function evolveTournament(state: Tournament | null, event: TournamentEvent): Tournament | null {
  if (event.type === 'TournamentCreated') {
    const { settings, organiser } = event;
    return { ...EMPTY, settings, organiser };
  }
  if (!state) return null;
  switch (event.type) {
    case 'PlanChanged': {
      const { sittings, tableSize, seating } = event;
      const alike = tableSize === state.settings.tableSize && seating === state.settings.seating;
      const settings = { ...state.settings, sittings, tableSize, seating };
      // Cutting the plan down to what has been played is how an organiser ends the evening.
      const final = isFinished({ ...state, settings }) && (state.final || !isFinished(state));
      return { ...state, settings, final, ...(!alike && { drawn: null, planned: [] }) };
    }
    case 'StandingsMadeFinal':
      return { ...state, final: true };
    case 'SeasonChosen':
      return { ...state, seasonId: event.seasonId };
    case 'EntrantAdded': {
      const entrant = {
        number: event.entrant,
        playerId: event.playerId,
        attendance: 'PRESENT',
        deleted: false,
      } as const;
      return { ...state, entrants: [...state.entrants, entrant] };
    }
    case 'EntrantClaimed':
      return { ...state, entrants: changed(state.entrants, event.entrant, { playerId: event.playerId }) };
    case 'EntrantDeleted': {
      const gone = { playerId: null, attendance: 'REMOVED', deleted: true } as const;
      return { ...state, entrants: changed(state.entrants, event.entrant, gone) };
    }
    case 'AttendanceChanged':
      return { ...state, entrants: changed(state.entrants, event.entrant, { attendance: event.attendance }) };
    case 'SeatingDrawn':
      return { ...state, drawn: event.seating, planned: event.planned };
    case 'EntrantsSwapped':
      return { ...state, drawn: state.drawn?.map((table) => swapped(table, event.entrants)) ?? null };
    case 'SittingStarted': {
      const tables = newTables(event.tables, 1);
      const sitting = { number: event.sitting, tables, opened: state.settings.inPerson, ended: false, departures: [] };
      return { ...state, drawn: null, sittings: [...state.sittings, sitting] };
    }
    case 'TablesOpened':
      return withSitting(state, event.sitting, () => ({ opened: true }));
    case 'SittingEnded':
      return withSitting(state, event.sitting, () => ({ ended: true }));
    case 'SittingReopened':
      return { ...withSitting(state, event.sitting, () => ({ ended: false })), drawn: null };
    case 'SittingCancelled':
      return cancelled(state, event);
    case 'SittingRestored':
      return restored(state, event);
    case 'SittingReseated':
      return withSitting(state, event.sitting, ({ tables }) => ({
        tables: [...tables, ...newTables(event.added, tables.length + 1)],
        departures: [],
      }));
    case 'TableReseated':
      return withSitting(state, event.sitting, (sitting) => reseated(sitting, event));
    case 'PlacesExchanged':
      return withSitting(state, event.sitting, (sitting) => exchanged(sitting, event.entrants));
    case 'TableScored': {
      const scored = ({ tables }: Sitting) => ({ tables: changed(tables, event.table, { result: event.result }) });
      if (event.cancellation === undefined) return withSitting(state, event.sitting, scored);
      return {
        ...state,
        cancelled: state.cancelled.map((each) =>
          each.cancellation === event.cancellation ? { ...each, ...scored(each) } : each,
        ),
      };
    }
    case 'PenaltyGiven': {
      const penalty = { number: event.penalty, entrant: event.entrant, points: event.points, lifted: false };
      return { ...state, penalties: [...state.penalties, penalty] };
    }
    case 'PenaltyLifted':
      return { ...state, penalties: changed(state.penalties, event.penalty, { lifted: true }) };
    case 'NameChanged':
    case 'TableOrdered':
    case 'StandInOrdered':
      return state;
  }
}
