import type { Seating } from '../seating/seating';

export const SEATING_RULES = ['MIXED', 'BY_STANDINGS'] as const;
export type SeatingRule = (typeof SEATING_RULES)[number];
/** Someone who withdrew may come back by themselves. Someone removed needs an organiser. */
export type Attendance = 'PRESENT' | 'WITHDRAWN' | 'REMOVED';

export interface Settings {
  readonly sittings: number;
  readonly tableSize: number;
  readonly rounds: number;
  readonly inPerson: boolean;
  readonly seating: SeatingRule;
  readonly sameDeals: boolean;
  readonly turnSeconds: number;
  /** How long a table waits for its players before bots take the empty seats. */
  readonly arrivalSeconds: number;
}

/** What an organiser may change, for the sittings to come. */
export type Plan = Pick<Settings, 'sittings' | 'tableSize' | 'seating'>;

export interface TableResult {
  /** Points by round, then by player. */
  readonly scores: readonly (readonly number[])[];
  /** On a sheet: for each round, the columns that its points belong to. Without it they go by seat. */
  readonly columns?: readonly (readonly number[])[];
  readonly over: boolean;
  /** On a sheet: some round stands written in two ways, or for someone who had no seat. */
  readonly contested?: boolean;
  /** Online: for each round, the seats that a bot or the clock mostly played. */
  readonly absent?: readonly (readonly number[])[];
  /** Online: everybody left, so the rounds that were not played were missed. */
  readonly deserted?: boolean;
  /** Online: its game's log is damaged, so it is void. */
  readonly setAside?: boolean;
  /** Online, from moderators' rulings. */
  readonly voided?: boolean;
  readonly adjustments?: readonly number[];
}

export interface TableSeats {
  /** Of its game online, and of its sheet in person. */
  readonly id: string;
  readonly entrants: readonly number[];
  /** Tables with the same one get the same deals. */
  readonly setId: string | null;
}

export interface TablePlace {
  readonly sitting: number;
  readonly table: number;
}

export const TABLE_ORDERS = ['PAUSE', 'RESUME', 'END_AFTER_ROUND', 'SET_ASIDE'] as const;
export type TableOrder = (typeof TABLE_ORDERS)[number];

/** A storage contract. Entrants, sittings, tables and penalties are numbered from 1. Names and reasons are kept apart. */
interface EventData {
  TournamentCreated: { settings: Settings; organiser: string };
  PlanChanged: Plan;
  SeasonChosen: { seasonId: string | null };
  /** The name of an entrant, or else of the tournament, was changed or erased. */
  NameChanged: { entrant: number | null };
  EntrantAdded: { entrant: number; playerId: string | null };
  /** With no player, the name is free to be claimed again. */
  EntrantClaimed: { entrant: number; playerId: string | null };
  /** Their number is never given again. */
  EntrantDeleted: { entrant: number };
  AttendanceChanged: { entrant: number; attendance: Attendance };
  /** The next sitting's seating, and what is planned for those after it. */
  SeatingDrawn: { seating: Seating; planned: readonly Seating[] };
  /** In the seating drawn. */
  EntrantsSwapped: { entrants: readonly [number, number] };
  SittingStarted: { sitting: number; tables: readonly TableSeats[] };
  /** Online: every game of the sitting exists. */
  TablesOpened: { sitting: number };
  /** In person. `added` are further tables, and each of the others has just had a TableReseated. */
  SittingReseated: { sitting: number; added: readonly TableSeats[] };
  TableReseated: TablePlace & Pick<Table, 'entrants' | 'columns'>;
  /** Each of the two sat in the other's place, so they exchange their seats and their points. */
  PlacesExchanged: { sitting: number; entrants: readonly [number, number] };
  TableOrdered: TablePlace & { order: TableOrder };
  StandInOrdered: TablePlace & { entrant: number };
  /** With `cancellation`, the table is one of that cancelled sitting's. */
  TableScored: TablePlace & { result: TableResult; cancellation?: number; cause?: 'ROUND_CANCELLED' };
  SittingEnded: { sitting: number };
  /** It had ended with its last table, which turns out to have more to play. */
  SittingReopened: { sitting: number };
  /** The later sittings move up. Cancellations are numbered from 1 too. */
  SittingCancelled: { sitting: number; cancellation: number };
  SittingRestored: { sitting: number; cancellation: number; ended: boolean };
  StandingsMadeFinal: object;
  PenaltyGiven: { penalty: number; entrant: number; points: number };
  PenaltyLifted: { penalty: number };
}

export type TournamentEvent = {
  [K in keyof EventData]: { readonly type: K } & Readonly<EventData[K]>;
}[keyof EventData];

export interface Entrant {
  readonly number: number;
  readonly playerId: string | null;
  readonly attendance: Attendance;
  readonly deleted: boolean;
}

export interface Table extends TableSeats {
  readonly number: number;
  /** The entrant whose points each column holds. Someone who leaves keeps theirs, and a newcomer gets the next. */
  readonly columns: readonly number[];
  readonly result: TableResult;
}

/** Where someone last sat, who has no seat now. */
export interface Departure {
  readonly entrant: number;
  readonly table: number;
  /** From 0. */
  readonly index: number;
}

export interface Sitting {
  readonly number: number;
  readonly tables: readonly Table[];
  readonly opened: boolean;
  readonly ended: boolean;
  readonly departures: readonly Departure[];
}

export interface CancelledSitting extends Sitting {
  readonly cancellation: number;
}

export interface Penalty {
  readonly number: number;
  readonly entrant: number;
  readonly points: number;
  readonly lifted: boolean;
}

export interface Tournament {
  readonly settings: Settings;
  readonly organiser: string;
  readonly seasonId: string | null;
  readonly entrants: readonly Entrant[];
  /** Those that count. */
  readonly sittings: readonly Sitting[];
  readonly cancelled: readonly CancelledSitting[];
  readonly cancellations: number;
  /** The organiser has closed the evening, so its tables write no more. */
  readonly final: boolean;
  readonly drawn: Seating | null;
  readonly planned: readonly Seating[];
  readonly penalties: readonly Penalty[];
}

export const presentIn = ({ entrants }: Tournament): number[] =>
  entrants.flatMap(({ number, attendance }) => (attendance === 'PRESENT' ? [number] : []));

export const currentSitting = ({ sittings }: Tournament): Sitting | undefined => sittings.find(({ ended }) => !ended);

export const isFinished = (tournament: Tournament): boolean =>
  tournament.sittings.length >= tournament.settings.sittings && !currentSitting(tournament);

export const tableOf = (sitting: Sitting | undefined, entrant: number): Table | undefined =>
  sitting?.tables.find(({ entrants }) => entrants.includes(entrant));

export const entrantOf = ({ entrants }: Tournament, playerId: string | undefined): Entrant | undefined =>
  entrants.find((entrant) => entrant.playerId === playerId);

export const allSittings = ({ sittings, cancelled }: Tournament): (Sitting | CancelledSitting)[] => [
  ...sittings,
  ...cancelled,
];

/** The table with this game or sheet, even in a cancelled sitting. */
export function findTable(state: Tournament, id: string) {
  for (const sitting of allSittings(state)) {
    const table = sitting.tables.find((each) => each.id === id);
    if (table) return { sitting, table, cancellation: 'cancellation' in sitting ? sitting.cancellation : null };
  }
  return undefined;
}

/** A table that everyone has left has nothing more to play. */
export const isDone = ({ result, entrants }: Table): boolean => result.over || entrants.length === 0;

/** Whose points stand at this place of a round's scores. Both count from 0. */
export const scorerAt = ({ columns, result }: Table, round: number, place: number): number =>
  columns[(result.columns?.[round]?.[place] ?? place + 1) - 1] ?? 0;

/** For each round that counts, who played it and what they took. */
export const roundsAt = (table: Table): { entrant: number; points: number }[][] =>
  table.result.scores.map((round, at) =>
    round.map((points, place) => ({ entrant: scorerAt(table, at, place), points })),
  );

/** With the same deals, one table's points would tell the others where the cards lie. */
export const showsResults = ({ settings }: Tournament, sitting: Sitting): boolean =>
  sitting.ended || !settings.sameDeals;

export const swapped = (entrants: readonly number[], [a, b]: readonly [number, number]): number[] =>
  entrants.map((entrant) => (entrant === a ? b : entrant === b ? a : entrant));
