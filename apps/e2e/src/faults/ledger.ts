import type { Answer } from '@papayoo/testing';

export interface Acknowledgement {
  readonly seq: number;
  readonly hash: string;
}

/** One command, as its client knows it, over all the times that it was sent. */
export interface Sent {
  readonly gameId: string;
  readonly playerId: string;
  readonly commandId: string;
  readonly cards: readonly string[];
  readonly receipts: Acknowledgement[];
  readonly refusals: string[];
  attempts: number;
  /** Which of the run's tables sent it. */
  readonly table: number;
  acknowledgedAt?: number;
}

/** A turn that a client heard of, and answered. */
export interface Turn {
  readonly gameId: string;
  readonly seat: number;
  readonly seq: number;
  readonly deadline: number;
  readonly toldAt: number;
  readonly sentAt: number;
}

/** What a query must answer once the run is over, given the writes that were acknowledged. */
export interface Claim {
  readonly kind: 'sheets' | 'sittings' | 'ratings';
  readonly query: string;
  readonly answer: unknown;
}

export type Fate = 'acknowledged' | 'refused' | 'unknown';

export function fateOf({ receipts, refusals }: Sent): Fate {
  if (receipts.length > 0) return 'acknowledged';
  return refusals.length > 0 ? 'refused' : 'unknown';
}

/** What the clients saw, kept by them and never read back from a server. */
export interface Ledger {
  readonly commands: Sent[];
  readonly turns: Turn[];
  readonly games: string[];
  readonly claims: Claim[];
  /** Each seat's feed, across its reconnections. */
  readonly feeds: { readonly gameId: string; readonly events: Acknowledgement[] }[];
  /** The last event of each game that the reader of `allEvents` holds. It took every one before it, in order. */
  readonly projection: Record<string, Acknowledgement>;
  /** Answers that no fault excuses. */
  readonly surprises: string[];
  /** How many commands have been acknowledged so far. */
  receipts: number;
}

export const newLedger = (): Ledger => ({
  commands: [],
  turns: [],
  games: [],
  claims: [],
  feeds: [],
  projection: {},
  surprises: [],
  receipts: 0,
});

/** A null answer is a lost connection. */
export function enter(ledger: Ledger, sent: Sent, answer: Answer<{ receipt: Acknowledgement }> | null): void {
  const code = answer?.errors?.[0]?.extensions?.['code'];
  if (answer?.data && code === undefined) {
    if (sent.receipts.push(answer.data.receipt) === 1) ledger.receipts++;
    sent.acknowledgedAt ??= Date.now();
  } else if (code === 'INTERNAL_SERVER_ERROR') ledger.surprises.push(`${sent.commandId} met an internal error`);
  else if (typeof code === 'string' && code !== 'UNAVAILABLE') sent.refusals.push(code);
}

/** How long after `time` the last of these tables had a move acknowledged. A table that never played again is left out. */
export function resumption({ commands }: Ledger, time: number, tables: readonly number[]): number {
  const waitOf = (table: number) =>
    commands.reduce(
      (least, { table: its, acknowledgedAt = 0 }) =>
        its === table && acknowledgedAt > time ? Math.min(least, acknowledgedAt - time) : least,
      Infinity,
    );
  return Math.max(...tables.map(waitOf).filter(Number.isFinite));
}
