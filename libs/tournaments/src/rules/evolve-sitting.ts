import {
  type Sitting,
  swapped,
  type Table,
  type TableSeats,
  type Tournament,
  type TournamentEvent,
} from './tournament';

type Event<Type> = Extract<TournamentEvent, { type: Type }>;

export const newTables = (tables: readonly TableSeats[], first: number): Table[] =>
  tables.map((table, index) => ({
    ...table,
    number: first + index,
    columns: table.entrants,
    result: { scores: [], over: false },
  }));

export function reseated(sitting: Sitting, { table, entrants, columns }: Event<'TableReseated'>): Sitting {
  const tables = sitting.tables.map((each) => (each.number === table ? { ...each, entrants, columns } : each));
  const seated = new Set(tables.flatMap((each) => each.entrants));
  const before = sitting.tables[table - 1]?.entrants.map((entrant, index) => ({ entrant, table, index })) ?? [];
  const departures = [...sitting.departures, ...before].filter(({ entrant }) => !seated.has(entrant));
  return { ...sitting, tables, departures };
}

export const exchanged = (sitting: Sitting, pair: readonly [number, number]): Sitting => ({
  ...sitting,
  tables: sitting.tables.map((table) => ({
    ...table,
    entrants: swapped(table.entrants, pair),
    columns: swapped(table.columns, pair),
  })),
  departures: sitting.departures.map((each) => ({
    ...each,
    entrant: swapped([each.entrant], pair)[0] ?? each.entrant,
  })),
});

/** Whatever was drawn for the sittings to come took the old ones into account, so it goes. */
const withSittings = (state: Tournament, sittings: readonly Sitting[]): Tournament => ({
  ...state,
  sittings: sittings.map((sitting, index) => ({ ...sitting, number: index + 1 })),
  drawn: null,
  planned: [],
});

/** Final standings stay final, so the plan then loses that sitting. Otherwise it is there to be played again. */
export function cancelled(state: Tournament, { sitting, cancellation }: Event<'SittingCancelled'>): Tournament {
  const gone = state.sittings.slice(sitting - 1, sitting).map((each) => ({ ...each, cancellation }));
  const kept = state.sittings.toSpliced(sitting - 1, 1);
  const final = state.final && kept.length > 0;
  return {
    ...withSittings(state, kept),
    settings: final ? { ...state.settings, sittings: kept.length } : state.settings,
    final,
    cancelled: [...state.cancelled, ...gone],
    cancellations: cancellation,
  };
}

export function restored(state: Tournament, { sitting, cancellation, ended }: Event<'SittingRestored'>): Tournament {
  const back = state.cancelled
    .filter((each) => each.cancellation === cancellation)
    .map(({ cancellation: _, ...each }) => ({ ...each, ended }));
  const sittings = state.sittings.toSpliced(sitting - 1, 0, ...back);
  return {
    ...withSittings(state, sittings),
    settings: { ...state.settings, sittings: Math.max(state.settings.sittings, sittings.length) },
    cancelled: state.cancelled.filter((each) => each.cancellation !== cancellation),
  };
}
