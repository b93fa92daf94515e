import type { Accounts, Transaction } from '@papayoo/accounts';
import type { Thinker } from '@papayoo/bots';
import type { Games, Results } from '@papayoo/games';
import type { Logger, Rates, World } from '@papayoo/guard';
import type { Keyring } from '@papayoo/keys';
import type { Database, Job } from '@papayoo/store';
import type { Settings } from './settings';

export interface Foundation extends World {
  readonly database: Database;
  readonly settings: Settings;
  readonly logger: Logger;
}

/** What capabilities are built on. */
export interface Core extends Foundation {
  readonly rates: Rates;
  readonly keyring: Keyring;
  readonly thinker: Thinker;
  readonly accounts: Accounts;
  readonly games: Games;
  readonly results: Results;
  /** A path of the web app, at the address that people reach this server by. */
  urlOf(path: string): string;
}

/** Each capability's service, by name. A capability adds its own line from its own folder, with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by declaration merging
export interface CapabilityServices {}

type Name = keyof CapabilityServices;

/** A log is append-only. A read model can be remade from the logs. A side table holds what is secret or erasable. */
export type TableKind = 'LOG' | 'READ_MODEL' | 'SIDE';

export interface AuditReport {
  fault(id: string, message: string): void;
  progress(noun: string, done: number, total: number): void;
}

/** Where a capability has nothing to run, a sentence says what happens instead, or why nothing need. */
type Sentence = string;

export interface Capability<Own extends Name = Name, Needed extends Name = Name> {
  readonly name: Own;
  /** The capabilities that it uses, which come before it in the list. */
  readonly needs?: readonly Needed[];
  readonly resolvers: readonly (new () => object)[];
  /** A command-line job calls this too, so it sets nothing going: that is for `jobs`. */
  start(core: Core & Pick<CapabilityServices, Needed>): CapabilityServices[Own];
  /** Servers run these from when they are ready until they stop. */
  jobs?(service: CapabilityServices[Own]): readonly Job[];
  /** On a first start with the embedded database, after the demo games. */
  demo?(service: CapabilityServices[Own]): Promise<unknown>;
  close?(service: CapabilityServices[Own]): Promise<unknown>;

  readonly tables: Readonly<Record<string, TableKind>>;
  /** Runs in the transaction that erases the account. */
  readonly erasure: Sentence | ((service: CapabilityServices[Own], tx: Transaction, id: string) => Promise<unknown>);
  readonly suspension: Sentence;
  readonly ruling: Sentence;
  /** A backup holds every table. This says what a restored one means. */
  readonly backup: Sentence;
  /** Runs after the games' and earlier capabilities'. Returns how many it remade of what, such as `{ case: 3 }`. */
  readonly rebuild: Sentence | ((service: CapabilityServices[Own]) => Promise<Record<string, number>>);
  /** Returns a line that sums it up, or null if there was nothing to check. */
  readonly audit: Sentence | ((service: CapabilityServices[Own], report: AuditReport) => Promise<string | null>);
}

/** Checks a capability against its own service and those that it needs. The list then holds them all as one type. */
export const defineCapability = <Own extends Name, Needed extends Name = never>(
  capability: Capability<Own, Needed>,
): Capability => capability as unknown as Capability;
