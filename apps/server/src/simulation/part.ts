import type { Draw } from './draw';
import type { Law } from './laws';
import type { LoggedGame } from './logged-game';

/** Whoever sends a request. Null is an anonymous visitor. */
export type Sender = { readonly token: string; readonly id?: string; readonly name?: string } | null;
export type Arguments = Readonly<Record<string, unknown>>;

/** A query worth asking: a root field and its arguments. */
export interface Reading {
  readonly field: string;
  readonly args: Arguments;
  /** Who would most naturally ask it. */
  readonly by?: Sender;
}

/** What actions and laws have to work with: the public API, the clock, and the stored rows. */
export interface Sim {
  readonly draw: Draw;
  readonly parts: readonly Part[];
  /** Every game, folded from its stored events by code of the simulation's own. */
  readonly games: readonly LoggedGame[];
  /** The code of the last request's refusal. Null if it was accepted. */
  readonly refusal: string | null;
  now(): number;
  /** Sends a mutation, with a command id if it takes one. Null if it is refused. */
  send<Result = object>(by: Sender, mutation: string, args?: Arguments, selection?: string): Promise<Result | null>;
  /** Sends a query. Null if it is refused. */
  ask<Result>(by: Sender, field: string, args: Arguments, selection?: string): Promise<Result | null>;
  sql<Row>(statement: string): Promise<Row[]>;
  /** Lets time pass, with the bots, clocks and jobs that fall due meanwhile. */
  wait(ms: number): Promise<void>;
  /** The link that the server would print for its first admin. Null once it has one. */
  adminLink(): Promise<string | null>;
  /** Breaks `law` unless `actual` equals `expected`. The claim is a fixed sentence: particulars go in `about`. */
  check(law: Law, claim: string, actual: unknown, expected: unknown, about?: unknown): void;
  /** What the crowd remembers, by name. It goes back with the database when a backup is restored. */
  readonly memory: Map<string, unknown>;
}

export type Deed = (sim: Sim) => Promise<unknown>;

/** How often it is tried, against about 3 for an everyday command, and what it does. */
export type Action = readonly [weight: number, run: Deed];

/** What one folder of the API brings to the simulation, as `part` in its simulation/index.ts. */
export interface Part {
  /** One that bears a mutation's name is tried more often until that mutation has been accepted. */
  readonly actions: Readonly<Record<string, Action>>;
  /** Before the first step. Parts begin in the order of their folders' names. */
  readonly begin?: Deed;
  /** Checked every few steps, once the background work is done. */
  readonly laws?: readonly Deed[];
  /** Queries that need arguments. They are browsed, and compared across restarts, rebuilds and restores. */
  readonly readings?: (sim: Sim) => Reading[];
  /** Subscriptions that send something at once. Their first result is read. */
  readonly feeds?: (sim: Sim) => Reading[];
  /** Root fields whose answer rightly changes with being asked, or with a restart. */
  readonly unsteady?: readonly string[];
  /** Mutations with no command id that hand out a secret. Each call makes a new one, or is logged. */
  readonly renewing?: readonly string[];
  /** Mutations whose id the client makes up, so that a new one is no mistake. */
  readonly naming?: readonly string[];
  /** What a refused or repeated command may rightly write, as a `Write` names it. */
  readonly writtenRegardless?: readonly string[];
  /** Its logs, each with the column that names a stream, for the damage that the simulation does. */
  readonly streams?: Readonly<Record<string, string>>;
  /** Other ways in which a person comes by a seat, to be held to the limit on open games. */
  readonly waysToASeat?: readonly ((sim: Sim, by: NonNullable<Sender>) => Promise<unknown>)[];
  /** After an old backup has been restored, with the games as they were just before. */
  readonly restored?: (sim: Sim, lost: readonly LoggedGame[]) => Promise<unknown>;
  /** Ends what is under way, as those who are left can. After it, days pass, and `ended` is checked. */
  readonly end?: Deed;
  readonly ended?: Deed;
}

/** A piece of the crowd's memory. It must be plain data. */
export function remembered<Value>(name: string, initial: () => Value): (sim: Sim) => Value {
  return ({ memory }) => {
    if (!memory.has(name)) memory.set(name, initial());
    return memory.get(name) as Value;
  };
}
