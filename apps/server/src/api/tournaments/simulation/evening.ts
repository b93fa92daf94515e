import { mostly, needed, people, type Person, remembered, type Sender, type Sim } from '../../../simulation';

export interface Evening {
  readonly id: string;
  readonly creatorId: string;
  readonly inPerson: boolean;
  seasonId: string | null;
}

export interface Season {
  readonly id: string;
  readonly groupId: string;
  organisers: string[];
}

export interface Table {
  readonly number: number;
  readonly gameId: string | null;
  readonly sheetId: string | null;
  readonly sheetKey: string | null;
  readonly entrants: readonly { readonly number: number }[];
  readonly roundsPlayed: number;
  readonly totals: readonly number[] | null;
  readonly voided: boolean;
}

export interface Shown {
  readonly status: string;
  readonly entrants: readonly {
    readonly number: number;
    readonly attendance: string;
    readonly player: { readonly id: string } | null;
  }[];
  readonly sittings: readonly { readonly number: number; readonly ended: boolean; readonly tables: readonly Table[] }[];
}

const SHOWN = `status entrants { number attendance player { id } }
  sittings { number ended tables { number gameId sheetId sheetKey entrants { number } roundsPlayed totals voided } }`;

export const evenings = remembered<Evening[]>('tournaments', () => []);
export const seasons = remembered<Season[]>('seasons', () => []);

export function organisersOf(sim: Sim, { creatorId, seasonId }: Evening): Person[] {
  const season = seasons(sim).find(({ id }) => id === seasonId);
  return people(sim).filter(({ id }) => (season ? season.organisers.includes(id) : id === creatorId));
}

export const look = (sim: Sim, { id }: Evening, by: Sender = null) => sim.ask<Shown>(by, 'tournament', { id }, SHOWN);

/** One of the latest evenings, as an organiser sees it, and how to send a command about it. */
export async function anyEvening(sim: Sim, wanted: (evening: Evening) => boolean = () => true) {
  const evening = sim.draw.pick(evenings(sim).filter(wanted).slice(-2));
  const organiser = mostly(sim, organisersOf(sim, evening));
  const shown = needed(await look(sim, evening, organiser));
  return {
    evening,
    organiser,
    shown,
    running: shown.sittings.find(({ ended }) => !ended),
    anyEntrant: () => sim.draw.pick(shown.entrants.map(({ number }) => number)),
    send: <Result = object>(mutation: string, args = {}, selection?: string) =>
      sim.send<Result>(organiser, mutation, { tournamentId: evening.id, ...args }, selection),
  };
}

/** A title or an entrant's name belongs to the evening, and stays for its other organisers when its typist is erased. */
export const anyName = ({ draw }: Sim): string => `${draw.pick(['Hélène', 'Paul', '=Zoé;1'])} ${draw.between(1, 999)}`;

/** Mixing a few people over several sittings is a long search, so it is the rarer choice. */
export const anyPlan = ({ draw }: Sim) => ({
  sittings: draw.between(1, 3),
  seating: draw.chance(0.1) ? 'MIXED' : 'BY_STANDINGS',
});

export const inPerson = (evening: Evening): boolean => evening.inPerson;
export const online = (evening: Evening): boolean => !evening.inPerson;
