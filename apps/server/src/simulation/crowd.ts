import { type LoggedGame, seatIn } from './logged-game';
import { remembered, type Sim } from './part';

export interface Person {
  readonly id: string;
  /** A word that is in their name and in all that they write, and in nothing else. */
  readonly mark: string;
  name: string;
  token: string;
  handle: string | null;
  password: string | null;
  role: 'PLAYER' | 'MODERATOR' | 'ADMIN';
  /** For a program. */
  ownerId: string | null;
  /** They were erased, or have no way back in. */
  gone: boolean;
}

const NAMES = ['Léa', 'Noé', 'Zoé', 'Jean-Luc', 'Maël', "N'Golo", 'Inès', '=1+1;', '<b>Eve'];

export const everyone = remembered<Person[]>('people', () => []);
/** The link that the server printed for its first admin. */
export const printedLink = remembered('printed link', () => ({ code: '' }));
export const present = (sim: Sim): Person[] => everyone(sim).filter(({ gone }) => !gone);
/** Those present who are not programs. */
export const people = (sim: Sim): Person[] => present(sim).filter(({ ownerId }) => ownerId === null);
export const staff = (sim: Sim): Person[] => present(sim).filter(({ role }) => role !== 'PLAYER');
export const admins = (sim: Sim): Person[] => present(sim).filter(({ role }) => role === 'ADMIN');

export const personWith = (sim: Sim, id: string | null | undefined): Person | undefined =>
  present(sim).find((person) => person.id === id);

export const playersOf = (sim: Sim, game: LoggedGame): Person[] => present(sim).filter(({ id }) => seatIn(game, id));
export const outsidersOf = (sim: Sim, game: LoggedGame): Person[] => present(sim).filter(({ id }) => !seatIn(game, id));

/** Mostly one of those who would sensibly do the thing, and now and then anyone at all. */
export const mostly = (sim: Sim, sensible: readonly Person[]): Person =>
  sim.draw.pick(sim.draw.chance(0.92) ? sensible : present(sim));

export const wordsOf = (sim: Sim, { mark }: Pick<Person, 'mark'>): string => `${sim.draw.pick(NAMES)} ${mark}`;

export interface Session {
  readonly token: string;
  readonly player: { readonly id: string };
}
export const SESSION = 'token player { id }';

/** Brings someone new into the crowd by whichever way `enter` takes. Null if they were turned away. */
export async function arrive(sim: Sim, enter: (name: string) => Promise<Session | null>): Promise<Person | null> {
  // No id, hash or card holds "zq", and no mark is the start of another.
  const mark = `zq${sim.draw.between(10_000_000, 99_999_999)}`;
  const name = wordsOf(sim, { mark });
  const session = await enter(name);
  if (!session) return null;
  const { token, player } = session;
  const blank = { handle: null, password: null, role: 'PLAYER', ownerId: null, gone: false } as const;
  const person = { ...blank, id: player.id, mark, name, token };
  everyone(sim).push(person);
  return person;
}

/** The crowd stays small, so that the same people keep meeting in different roles. */
export const hasRoom = (sim: Sim): boolean => present(sim).length < 12;
