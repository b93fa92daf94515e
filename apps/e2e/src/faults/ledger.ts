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
}

export type Fate = 'acknowledged' | 'refused' | 'unknown';

export function fateOf({ receipts, refusals }: Sent): Fate {
  if (receipts.length > 0) return 'acknowledged';
  return refusals.length > 0 ? 'refused' : 'unknown';
}

/** What the clients saw, kept by them and never read back from a server. */
export interface Ledger {
  readonly commands: Sent[];
  readonly games: string[];
  /** Each seat's feed, across its reconnections. */
  readonly feeds: { readonly gameId: string; readonly events: Acknowledgement[] }[];
  /** Answers that no fault excuses. */
  readonly surprises: string[];
}

export const newLedger = (): Ledger => ({ commands: [], games: [], feeds: [], surprises: [] });

/** A null answer is a lost connection. */
export function enter(ledger: Ledger, sent: Sent, answer: Answer<{ receipt: Acknowledgement }> | null): void {
  const code = answer?.errors?.[0]?.extensions?.['code'];
  if (answer?.data && code === undefined) sent.receipts.push(answer.data.receipt);
  else if (code === 'INTERNAL_SERVER_ERROR') ledger.surprises.push(`${sent.commandId} met an internal error`);
  else if (typeof code === 'string' && code !== 'UNAVAILABLE') sent.refusals.push(code);
}
