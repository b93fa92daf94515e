import { readFile, type Transaction } from '@papayoo/accounts';
import { noteResultChange } from '@papayoo/games';
import type { ModerationBase } from '../base';
import { subjectOf } from '../reports/subject';
import { resetName, undoReset } from '../staff/imposed-name';
import { record } from '../staff/staff-log';
import { lift, suspend, suspensionsOf } from '../staff/suspension';
import type { CaseEvent, Measure } from './event';
import { changesResult } from './measure';
import { type CaseState, playerIn, rulingAt } from './state';

/** The players whose seats a ruling names in a measure of this kind. */
function playersUnder(state: CaseState, ruling: number, kind: Measure['kind']): string[] {
  const measures = rulingAt(state, ruling)?.measures ?? [];
  return measures.flatMap((each) => (each.kind === kind && 'seat' in each ? (playerIn(state, each.seat) ?? []) : []));
}

/** Whether an event makes or reverses a ruling that voids or adjusts. */
export function changesTheResult(state: CaseState, event: CaseEvent): boolean {
  const reverses = event.type === 'AppealDecided' && event.outcome !== 'UPHELD';
  return rulingAt(state, reverses ? event.ruling : event.seq)?.measures.some(changesResult) ?? false;
}

/**
 * Writes all that an event calls for, in its transaction. `state` includes the event. Returns the players whose rows
 * changed, to announce after the commit.
 */
export async function takeEffect(
  tx: Transaction,
  { games, noteKeeper }: ModerationBase,
  gameId: string,
  state: CaseState,
  event: CaseEvent,
): Promise<string[]> {
  const subject = subjectOf(gameId);
  const changed: string[] = [];
  const { at, authorId: staffId } = event;
  if (changesTheResult(state, event)) await noteResultChange(tx, gameId);
  if (event.type === 'ComplaintFiled' && subject?.kind === 'NAME') {
    const { id: playerId, name, handle } = await readFile(tx, subject.playerId);
    const shown = handle === null ? name : `${name} @${handle}`;
    await tx.reportedName.create({ data: { caseId: gameId, seq: event.seq, playerId, name: shown } });
  }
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
      if (playerId && measure.kind === 'RESET_NAME') await resetName(tx, at, { ...about, playerId });
      if (playerId && measure.kind !== 'ADJUST') changed.push(playerId);
      if (measure.kind === 'TAKE_DOWN' && subject?.kind === 'IMPORT') {
        await record(tx, at, { ...about, action: 'TAKEN_DOWN', playerId: subject.playerId });
        changed.push(subject.playerId, ...(await games.takeDown(tx, subject.gameId)));
      }
      if (measure.kind === 'TAKE_DOWN' && subject?.kind === 'NOTE') {
        await noteKeeper().takeDown(tx, subject.gameId, subject.playerId);
        changed.push(subject.playerId);
      }
    }
  }
  if (event.type === 'AppealDecided') {
    const { ruling, outcome, reconsidered } = event;
    const about = { staffId, gameId, ruling };
    await record(tx, at, { ...about, action: outcome === 'UPHELD' ? 'UPHELD' : 'REVERSED', reconsidered });
    if (outcome === 'UPHELD') return changed;
    const [renamed, suspended] = [playersUnder(state, ruling, 'RESET_NAME'), playersUnder(state, ruling, 'SUSPEND')];
    changed.push(...renamed, ...suspended);
    for (const playerId of renamed) await undoReset(tx, { ...about, playerId });
    for (const playerId of suspended) {
      const all = await suspensionsOf(tx, playerId);
      const ended = all.filter((each) => each.gameId === gameId && each.ruling === ruling);
      await lift(tx, at, { ...about, playerId }, ended);
    }
  }
  return changed;
}
