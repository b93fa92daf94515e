import type { Transaction } from '@papayoo/accounts';

/** A ruling that was made, or undone on appeal. */
export interface CaseDecision {
  readonly caseId: string;
  /** Null for a report on a name. */
  readonly gameId: string | null;
  /** Its seq in the case. */
  readonly ruling: number;
  readonly reversed: boolean;
  readonly changesResult: boolean;
  readonly at: number;
}

/** Runs in the decision's transaction, and must use only `tx`. */
export type DecisionListener = (tx: Transaction, decision: CaseDecision) => Promise<unknown>;
