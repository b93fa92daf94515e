import type { Table } from './table';

export const VISIBILITIES = ['PUBLIC', 'UNLISTED', 'PRIVATE'] as const;
export const ORIGINS = ['PLAYED', 'IMPORTED', 'PRACTICE'] as const;
export const OPENINGS = ['EACH_ROUND', 'WITH_SET'] as const;
export const IF_ABSENT = ['PLAY', 'STAND_IN', 'CANCEL'] as const;
export type Visibility = (typeof VISIBILITIES)[number];
export type Origin = (typeof ORIGINS)[number];
export type Opening = (typeof OPENINGS)[number];
export type IfAbsent = (typeof IF_ABSENT)[number];

/** All that a host chooses. */
export interface Options extends Table {
  readonly visibility: Visibility;
  readonly rated: boolean;
  readonly takesPrograms: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  seatCount: 4,
  rounds: 4,
  passing: 'LEFT',
  eightSeatDeck: 'WITHOUT_ONES',
  turnSeconds: null,
  visibility: 'PUBLIC',
  endAtPoints: null,
  rated: false,
  takesPrograms: true,
};

/** The options alone, in a fixed order, with a default for each that `given` lacks. */
export function optionsOf(given: Partial<Options>): Options {
  const entries = Object.entries(DEFAULT_OPTIONS).map(([name, usual]: [string, unknown]) => [
    name,
    (Reflect.get(given, name) as unknown) ?? usual,
  ]);
  // It has just been given every key of the defaults.
  return Object.fromEntries(entries) as Options;
}

/** A position in another game. `round` is the round that it passes as. */
export interface Position {
  readonly gameId: string;
  readonly round: number;
  readonly seq: number;
}

/** Deals that several games share. They derive from the set's own secret, and round 1 takes deal number `first`. */
export interface SharedDeals {
  readonly setId: string;
  readonly commitment: string;
  readonly first: number;
}

export type Deals =
  | { readonly from: 'SECRET' }
  | { readonly from: 'RECORD' }
  | ({ readonly from: 'POSITION' } & Position)
  | ({ readonly from: 'SET' } & SharedDeals);

/** At an arranged table the server names every seat, and then waits `entropySeconds` for the people's entropy. */
export type Seating =
  | { readonly by: 'JOINING' }
  | { readonly by: 'ARRANGEMENT'; readonly entropySeconds: number; readonly ifAbsent: IfAbsent };

/** What arranged a game, such as a tournament. The engine gives `kind` no meaning. */
export interface Belonging {
  readonly kind: string;
  readonly id: string;
}

/** How a game works, as its first event says. It holds no card, and every viewer gets all of it. */
export interface Setup extends Options {
  readonly creator: string | null;
  readonly demo: boolean;
  /** SHA-256 of the game's secret. Null for an imported game. */
  readonly commitment: string | null;
  /** The version of the construction that derives deals and rolls. Null for an imported game. */
  readonly construction: number | null;
  readonly rules: Edition;
  readonly deals: Deals;
  /** WITH_SET closes the whole game to outsiders until its set's secret is released. */
  readonly opens: Opening;
  readonly seating: Seating;
  /** If not null, each bot's move follows from its view and this version alone. */
  readonly botVersion: number | null;
  readonly belongsTo: Belonging | null;
}

/** A game keeps the edition of the rules that it was created under. To change a rule, add an edition. */
const RULES = {
  1: { absenceMs: 120_000, missesAllowed: 2, votesLapse: false, strictWhenRated: false, ownPace: false },
  2: { absenceMs: 120_000, missesAllowed: 2, votesLapse: true, strictWhenRated: false, ownPace: false },
  3: { absenceMs: 120_000, missesAllowed: 2, votesLapse: true, strictWhenRated: true, ownPace: false },
  4: {
    /** How long a table with no clock waits for someone before the others may hand that seat to a bot. */
    absenceMs: 120_000,
    /** Timeouts in a row after which a stand-in plays without waiting, or at a slow table may be asked to. */
    missesAllowed: 2,
    /** Whether each deal clears the votes. */
    votesLapse: true,
    /** Whether chance seats a rated table, whose players then cannot pause it or end it early. */
    strictWhenRated: true,
    /** Whether a table may be slow, and may be put aside. */
    ownPace: true,
  },
} as const;
export type Edition = keyof typeof RULES;
export const isEdition = (value: number): value is Edition => value in RULES;
export const rulesOf = ({ rules }: Pick<Setup, 'rules'>) => RULES[rules];

/** An ordinary table under today's rules, but for `changes`. */
export const newSetup = (changes: Partial<Setup>): Setup => ({
  ...DEFAULT_OPTIONS,
  creator: null,
  demo: false,
  commitment: null,
  construction: null,
  rules: 4,
  deals: { from: 'SECRET' },
  opens: 'EACH_ROUND',
  seating: { by: 'JOINING' },
  botVersion: null,
  belongsTo: null,
  ...changes,
});

const ORIGIN_OF = { SECRET: 'PLAYED', SET: 'PLAYED', RECORD: 'IMPORTED', POSITION: 'PRACTICE' } as const;

/** A label, for lists and badges. Code asks `TRAITS` instead. */
export const originOf = ({ deals }: Pick<Setup, 'deals'>): Origin => ORIGIN_OF[deals.from];

interface Traits {
  /** Dealt here to players who had not seen the cards: it counts, can be disputed, and can have a rematch. */
  readonly contested: boolean;
  /** Written down elsewhere: its seats are only names, its times mean nothing, and it is its creator's. */
  readonly transcribed: boolean;
}

export const TRAITS: Readonly<Record<Origin, Traits>> = {
  PLAYED: { contested: true, transcribed: false },
  IMPORTED: { contested: false, transcribed: true },
  PRACTICE: { contested: false, transcribed: false },
};

export const traitsOf = (setup: Pick<Setup, 'deals'>): Traits => TRAITS[originOf(setup)];

/** For queries on the read models, which hold a game's origin. */
export const originsThatAre = (trait: keyof Traits): Origin[] => ORIGINS.filter((origin) => TRAITS[origin][trait]);

export const positionOf = ({ deals }: Pick<Setup, 'deals'>): Position | null =>
  deals.from === 'POSITION' ? deals : null;
export const sharedDealsOf = ({ deals }: Pick<Setup, 'deals'>): SharedDeals | null =>
  deals.from === 'SET' ? deals : null;
export const arrangementOf = ({ seating }: Pick<Setup, 'seating'>) => (seating.by === 'ARRANGEMENT' ? seating : null);

/** Its players' own affair: it is not rated, nobody arranged it, and no other game has its deals. */
export const isCasual = (setup: Setup): boolean =>
  !setup.rated && setup.belongsTo === null && !arrangementOf(setup) && !sharedDealsOf(setup);
