import type { Transaction } from '@papayoo/accounts';
import { changesTheResult } from './effects';
import type { CaseEvent } from './event';
import { gameOfCase } from './involvement';
import type { CaseState } from './state';

/** A ruling that was made, or undone on appeal. */
export interface Decision {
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
export type DecisionListener = (tx: Transaction, decision: Decision) => Promise<unknown>;

/** Null for any other event. `state` includes the event. */
export function decisionIn(caseId: string, state: CaseState, event: CaseEvent): Decision | null {
  const reversed = event.type === 'AppealDecided' && event.outcome !== 'UPHELD';
  if (!reversed && event.type !== 'CaseRuled') return null;
  const [ruling, changesResult] = [reversed ? event.ruling : event.seq, changesTheResult(state, event)];
  return { caseId, gameId: gameOfCase(caseId), ruling, reversed, changesResult, at: event.at };
}
