import type { AccountHook, Accounts, Caller, Transaction } from '@papayoo/accounts';
import type { Thinker } from '@papayoo/bots';
import type { Post } from '@papayoo/delivery';
import type {
  CircleKeeper,
  AllEvents,
  DealSource,
  DecisionListener,
  GameAudit,
  Games,
  GameView,
  Organises,
  Oversight,
  ResultFollower,
  Results,
  RulingSource,
  SeatRule,
} from '@papayoo/games';
import type { LIMITS, Logger, Rate, Rates, TEXT_LIMITS, World } from '@papayoo/guard';
import type { Keyring } from '@papayoo/keys';
import type { StepComment } from '@papayoo/record';
import type { Database, Job, TableDeclarations } from '@papayoo/store';
import type { ChatRoom, HeldGames, NewsHook, NoteKeeper, TableLife } from '@papayoo/table-life';
import type { RecentError } from './monitoring/recent-errors';
import type { Settings } from './settings';
import type { Preview } from './sharing/previews';
import type { FindDownload } from './transport/http/downloads';

export interface Foundation extends World {
  readonly database: Database;
  readonly settings: Settings;
  readonly logger: Logger;
  /** The only way to call another server. A command has none, and sends nothing. */
  readonly post?: Post;
  /** What this server has logged as errors. A command has none. */
  readonly recentErrors?: () => readonly RecentError[];
}

/** What capabilities are built on. */
export interface Core extends Foundation {
  readonly post: Post;
  readonly rates: Rates;
  readonly keyring: Keyring;
  readonly thinker: Thinker;
  readonly accounts: Accounts;
  readonly games: Games;
  readonly tableLife: TableLife;
  readonly results: Results;
  readonly allEvents: AllEvents;
  readonly gameAudit: GameAudit;
  /** A path of the web app, at the address that people reach this server by. */
  urlOf(path: string): string;
  /** When the database was found to have gone back, if that was within the hour. */
  readonly wentBackAt: () => Date | null;
  /** The core's and every capability's. */
  readonly tables: TableDeclarations;
  /** What the capabilities add to the rows of the caller's own export, by name. */
  exportsFor(caller: Caller): Promise<Record<string, unknown>>;
  /** What has been written on a game's steps, that this viewer may read and pass on. */
  commentsOn(view: GameView): Promise<StepComment[]>;
  /** The answer of the capability that keeps notes. Without one, there are none. */
  readonly noteKeeper: () => NoteKeeper;
  /** Tells every capability that hears `decision`. */
  readonly announceDecision: DecisionListener;
  /** Checks every log and read model, and yields a line for each kind of thing checked. */
  audit(report: AuditReport): AsyncGenerator<string>;
}

/** Each capability's service, by name. A capability adds its own line from its own folder, with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by declaration merging
export interface CapabilityServices {}

type Name = keyof CapabilityServices;

export interface AuditReport {
  fault(id: string, message: string): void;
  progress(noun: string, done: number, total: number): void;
}

/** What a capability is told. One that lists no listener for something is left as it is by it. */
export interface Listeners {
  /** A game has ended, or a ruling has changed its result. Each follower comes from `results.follow`. */
  readonly results?: readonly ResultFollower[];
  /** A case has been ruled on, or its ruling undone, whether or not a result changes. */
  readonly decision?: DecisionListener;
  /** Removes a player's words, in the transaction that erases the account. It may run again. */
  readonly erasure?: AccountHook;
  /** Takes a player out of play, once a suspension or an erasure has committed. It may run again. */
  readonly suspension?: (playerId: string) => Promise<unknown>;
  /** Runs in the transaction that makes someone admin through a one-time link. */
  readonly becameAdmin?: AccountHook;
  /** An audit has run to its end, on a server or as a command. */
  readonly audited?: (faults: number) => Promise<unknown>;
  /** Somebody has shown a valid token. It runs for every request, so it must not wait for anything. */
  readonly visit?: (caller: Caller) => void;
  /** News has been kept for some players. It runs in the transaction that marks that news as heard. */
  readonly news?: NewsHook;
  /** An account has opened its news feed on this server. Returns what to call when the feed closes. */
  readonly newsOpened?: (caller: Caller) => (() => void) | undefined;
}

/** What a capability tells the core when the core asks. */
export interface Answers {
  /** Whether this person may open or join this table. */
  readonly seatRule?: SeatRule;
  /** Where shared deals come from and when they open, by the `belongsTo.kind` of their games. */
  readonly dealSources?: Readonly<Record<string, DealSource>>;
  /** Who runs what games belong to, and so is a party to them, by their `belongsTo.kind`. */
  readonly organisers?: Readonly<Record<string, Organises>>;
  /** Which circle an input names, and which circles a person is in. Only one capability can answer. */
  readonly circles?: CircleKeeper;
  /** Whether this viewer of a game may use that chat room of it. Only one capability can answer. */
  readonly chatRoom?: ChatRoom;
  /** Its part of `commentsOn`. */
  readonly comments?: Core['commentsOn'];
  /** Whose notes a report copies, and a ruling takes down. Only one capability can answer. */
  readonly noteKeeper?: NoteKeeper;
  /** What chat apps show of a link to /ROUTE/ID, by route. */
  readonly previews?: Readonly<Record<string, Preview>>;
  /** Whether this member of staff may see all of this game. Only one capability can answer. */
  readonly oversight?: Oversight;
  /** What has been ruled on a game, for the audit to hold its stored result to. Only one capability can answer. */
  readonly rulings?: RulingSource;
  /** Whose chat and activity must outlast their usual time. Only one capability can answer. */
  readonly heldGames?: HeldGames;
  /** The file that a ticket under /downloads/ is for, if the ticket is this capability's. */
  readonly download?: FindDownload;
}

export interface Capability<Own extends Name = Name, Needed extends Name = Name> {
  readonly name: Own;
  /** The capabilities that it uses, which come before it in the list. */
  readonly needs?: readonly Needed[];
  readonly resolvers: readonly (new () => object)[];
  /** Each table's kind, what the privacy page says of it, and what a person's export takes from it. */
  readonly tables: TableDeclarations;
  /** The limits and rates that are its alone. `@papayoo/guard` holds their values. */
  readonly limits?: readonly (keyof typeof LIMITS | keyof typeof TEXT_LIMITS | Rate)[];

  /** Makes the service. It registers no listener and sets nothing going, since a command-line job calls it too. */
  start(core: Core & Pick<CapabilityServices, Needed>): CapabilityServices[Own];
  hears?(service: CapabilityServices[Own]): Listeners;
  answers?(service: CapabilityServices[Own]): Answers;
  /** Registers it with the capabilities that it needs. */
  connect?(service: CapabilityServices[Own], needed: Pick<CapabilityServices, Needed>): void;
  /** Servers run these from when they are ready until they stop. */
  jobs?(service: CapabilityServices[Own]): readonly Job[];
  /** Runs on a first start with the embedded database, after the demo games. */
  demo?(service: CapabilityServices[Own]): Promise<unknown>;
  /** Runs in the transaction of `papayoo admin-link`, which starts no service, so that it works whatever is wrong. */
  adminLinkMade?(tx: Transaction, at: number): Promise<unknown>;
  close?(service: CapabilityServices[Own]): Promise<unknown>;

  /**
   * A backup was restored, and people may have played on after it was taken. This runs once its unfinished games are
   * abandoned, before a server takes requests, and may run again. A clean move to another database does not call it.
   */
  restore?(service: CapabilityServices[Own], restoredAt: number): Promise<unknown>;
  /** What the caller's own export holds beside its tables' rows, by name. */
  export?(service: CapabilityServices[Own], caller: Caller): Promise<Record<string, unknown>>;
  /** Runs after the games' and earlier capabilities'. Returns how many it remade of what, such as `{ case: 3 }`. */
  rebuild?(service: CapabilityServices[Own]): Promise<Record<string, number>>;
  /** Returns a line that sums it up, or null if there was nothing to check. */
  audit?(service: CapabilityServices[Own], report: AuditReport): Promise<string | null>;
}

/** Checks a capability against its own service and those that it needs. The list then holds them all as one type. */
export const defineCapability = <Own extends Name, Needed extends Name = never>(
  capability: Capability<Own, Needed>,
): Capability => capability;
