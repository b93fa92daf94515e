import type { Transaction } from '@papayoo/accounts';
import { record } from '../staff/staff-log';
import { lift, suspend, suspensionsOf } from '../staff/suspension';
import type { CaseEvent } from './event';
import { type CaseState, playerIn, rulingAt } from './state';

/** The players whom a ruling suspends. */
export function suspendedBy(state: CaseState, ruling: number): string[] {
  const measures = rulingAt(state, ruling)?.measures ?? [];
  return measures.flatMap((each) => (each.kind === 'SUSPEND' ? (playerIn(state, each.seat) ?? []) : []));
}

/** Writes the staff log and the suspensions that an event calls for, in its transaction. `state` includes the event. */
export async function takeEffect(tx: Transaction, gameId: string, state: CaseState, event: CaseEvent): Promise<void> {
  const { at, authorId: staffId } = event;
  if (event.type === 'CaseClaimed') await record(tx, at, { action: 'CLAIMED', staffId, gameId });
  if (event.type === 'ClaimReleased') {
    await record(tx, at, { action: 'RELEASED', staffId, gameId, playerId: event.holder });
  }
  if (event.type === 'CaseRuled') {
    const about = { staffId, gameId, ruling: event.seq };
    await record(tx, at, { ...about, action: 'RULED', measures: event.measures.map(({ kind }) => kind) });
    for (const measure of event.measures) {
      const playerId = 'seat' in measure ? playerIn(state, measure.seat) : null;
      if (playerId && measure.kind === 'WARN') await record(tx, at, { ...about, action: 'WARNED', playerId });
      if (playerId && measure.kind === 'SUSPEND') await suspend(tx, at, { ...about, playerId }, measure.until);
    }
  }
  if (event.type === 'AppealDecided') {
    const { ruling, outcome, reconsidered } = event;
    const about = { staffId, gameId, ruling };
    await record(tx, at, { ...about, action: outcome === 'UPHELD' ? 'UPHELD' : 'REVERSED', reconsidered });
    for (const playerId of outcome === 'UPHELD' ? [] : suspendedBy(state, ruling)) {
      const all = await suspensionsOf(tx, playerId);
      const ended = all.filter((each) => each.gameId === gameId && each.ruling === ruling);
      await lift(tx, at, { ...about, playerId }, ended);
    }
  }
}
