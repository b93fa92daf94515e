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
  /** Points by round, then by seat. */
  readonly scores: readonly (readonly number[])[];
  readonly over: boolean;
  /** On a sheet: some round stands written in two ways. */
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
  AttendanceChanged: { entrant: number; attendance: Attendance };
  /** The next sitting's seating, and what is planned for those after it. */
  SeatingDrawn: { seating: Seating; planned: readonly Seating[] };
  /** In the seating drawn. */
  EntrantsSwapped: { entrants: readonly [number, number] };
  SittingStarted: { sitting: number; tables: readonly TableSeats[] };
  /** Online: every game of the sitting exists. */
  TablesOpened: { sitting: number };
  TableReseated: TablePlace & { entrants: readonly number[] };
  TableOrdered: TablePlace & { order: TableOrder };
  StandInOrdered: TablePlace & { entrant: number };
  TableScored: TablePlace & { result: TableResult };
  SittingEnded: { sitting: number };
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
}

export interface Table extends TableSeats {
  readonly number: number;
  readonly result: TableResult;
}

export interface Sitting {
  readonly number: number;
  readonly tables: readonly Table[];
  readonly opened: boolean;
  readonly ended: boolean;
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
  readonly sittings: readonly Sitting[];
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

/** The table with this game or sheet. */
export function findTable({ sittings }: Tournament, id: string): { sitting: Sitting; table: Table } | undefined {
  return sittings.flatMap((sitting) =>
    sitting.tables.flatMap((table) => (table.id === id ? [{ sitting, table }] : [])),
  )[0];
}

/** With the same deals, one table's points would tell the others where the cards lie. */
export const showsResults = ({ settings }: Tournament, sitting: Sitting): boolean =>
  sitting.ended || !settings.sameDeals;

export const swapped = (entrants: readonly number[], [a, b]: readonly [number, number]): number[] =>
  entrants.map((entrant) => (entrant === a ? b : entrant === b ? a : entrant));
