import type { Caller, Transaction } from '@papayoo/accounts';
import type { Sheet } from '@papayoo/sheets/rules';

/** Why a hosted sheet takes no more from its table. A cancelled one takes nothing from its organisers either. */
export type Closure = 'STANDINGS_FINAL' | 'SITTING_CANCELLED';

/** What a host knows of the caller, and of the sheet. */
export interface Rights {
  readonly organises: boolean;
  readonly seated: boolean;
  /** Play has moved on, so only an organiser replaces a round. */
  readonly settled: boolean;
  readonly closed: Closure | null;
}

/** Where a hosted sheet is played. */
export interface SheetPlace {
  readonly title: string;
  /** Of the host's page in the web app. */
  readonly path: string;
  readonly sitting: number;
  readonly table: number;
  readonly closed: Closure | null;
}

export interface HostedRequest {
  readonly belongsTo: string;
  readonly sheetId: string;
  readonly caller: Caller | null;
}

/** Whatever opens sheets of its own, as a tournament does. It names their columns, and hears of each entry. */
export interface SheetHost {
  describe(request: HostedRequest): Promise<{ names: string[]; place: SheetPlace; rights: Rights }>;
  /** Calls `write` while it holds its own stream, so that both commit together and locks are always taken in one order. */
  record(tx: Transaction, request: HostedRequest, write: (rights: Rights) => Promise<Sheet>): Promise<unknown>;
  afterCommit(belongsTo: string): void;
}
