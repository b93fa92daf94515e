import type { CaseDecision } from '@papayoo/games';
import { changesTheResult } from './effects';
import type { CaseEvent } from './event';
import { gameOfCase } from './involvement';
import type { CaseState } from './state';

/** Null for any other event. `state` includes the event. */
export function decisionIn(caseId: string, state: CaseState, event: CaseEvent): CaseDecision | null {
  const reversed = event.type === 'AppealDecided' && event.outcome !== 'UPHELD';
  if (!reversed && event.type !== 'CaseRuled') return null;
  const [ruling, changesResult] = [reversed ? event.ruling : event.seq, changesTheResult(state, event)];
  return { caseId, gameId: gameOfCase(caseId), ruling, reversed, changesResult, at: event.at };
}
