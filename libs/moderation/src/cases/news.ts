import { staffHolding, type Transaction } from '@papayoo/accounts';
import type { ModerationBase } from '../base';
import { subjectOf } from '../reports/subject';
import type { CaseEvent } from './event';
import { isInvolved } from './involvement';
import { addressees } from './sight';
import { type CaseState, playerIn } from './state';

/** The staff to tell of a complaint or an appeal. One who is involved must not learn of it. Call it outside any transaction. */
export async function staffToTell(base: ModerationBase, authorId: string, caseId: string): Promise<string[]> {
  const parties = [authorId, subjectOf(caseId)?.playerId];
  const told: string[] = [];
  for (const id of await staffHolding(base.database.prisma, 'MODERATOR', base.now())) {
    if (!parties.includes(id) && !(await isInvolved(base, id, caseId))) told.push(id);
  }
  return told;
}

/** In the event's transaction. `state` includes the event. */
export async function keepNews(
  { tableLife: { news } }: ModerationBase,
  tx: Transaction,
  { caseId, staff }: { caseId: string; staff: readonly string[] },
  state: CaseState,
  event: CaseEvent,
): Promise<void> {
  const about = { path: `/cases/${encodeURIComponent(caseId)}/`, occasion: String(event.seq) };
  const decides = event.type === 'CaseRuled' || event.type === 'AppealDecided';
  if (decides || event.type === 'CaseClaimed') await news.withdraw(tx, { path: about.path, kinds: ['CASE_OPENED'] });
  const parties = decides ? addressees(state, event).flatMap((seat) => playerIn(state, seat) ?? []) : [];
  await news.keep(tx, [
    ...parties.map((playerId) => ({ ...about, playerId, kind: 'RULED' as const })),
    ...staff.map((playerId) => ({ ...about, playerId, kind: 'CASE_OPENED' as const })),
  ]);
}
