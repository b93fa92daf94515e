import { staffHolding } from '@papayoo/accounts';
import type { ModerationBase } from '../base';
import { subjectOf } from '../reports/subject';

/** Null for a report on a name. */
export function gameOfCase(caseId: string): string | null {
  const subject = subjectOf(caseId);
  return subject ? subject.gameId : caseId;
}

/**
 * Those of these cases in which someone has no powers, whatever their role: they are a party to its game, as the core
 * says, or have a seat in its report. Call it outside any transaction.
 */
export async function casesInvolving(base: ModerationBase, playerId: string, caseIds: readonly string[]) {
  if (caseIds.length === 0) return new Set<string>();
  const [parties, seats] = await Promise.all([
    base.games.parties.of(
      playerId,
      caseIds.flatMap((id) => gameOfCase(id) ?? []),
    ),
    base.database.prisma.casePlayer.findMany({ where: { playerId, gameId: { in: [...caseIds] } } }),
  ]);
  return new Set([...caseIds.filter((id) => parties.has(gameOfCase(id) ?? '')), ...seats.map(({ gameId }) => gameId)]);
}

export const isInvolved = async (base: ModerationBase, playerId: string, caseId: string): Promise<boolean> =>
  (await casesInvolving(base, playerId, [caseId])).size > 0;

/** The cases that await a decision, parted by whether they involve this person. */
export async function pendingCasesFor(base: ModerationBase, playerId: string) {
  const rows = await base.database.prisma.case.findMany({ where: { pending: true }, select: { gameId: true } });
  const ids = rows.map(({ gameId }) => gameId);
  const involved = await casesInvolving(base, playerId, ids);
  return { own: [...involved], others: ids.filter((id) => !involved.has(id)) };
}

/** Whether some other moderator or admin could hear this case. */
export async function hasAnotherJudge(base: ModerationBase, staffId: string, caseId: string): Promise<boolean> {
  for (const other of await staffHolding(base.database.prisma, 'MODERATOR', base.now())) {
    if (other !== staffId && !(await isInvolved(base, other, caseId))) return true;
  }
  return false;
}
