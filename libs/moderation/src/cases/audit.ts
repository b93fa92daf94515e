import type { ModerationBase } from '../base';
import { subjectOf } from '../reports/subject';
import { caseStream } from './stream';

/** Reads every case, and names a disputed game of which nothing else is left. A report is about no game's log. */
export async function auditCases({ database, games }: ModerationBase, fault: (id: string, message: string) => void) {
  await caseStream.audit(database, fault);
  const rows = await database.prisma.caseEvent.findMany({ where: { seq: 1 }, select: { gameId: true } });
  const disputed = rows.map(({ gameId }) => gameId).filter((id) => !subjectOf(id));
  for (const [index, lastSeq] of (await games.lastSeqs(disputed)).entries()) {
    if (lastSeq === 0) fault(disputed[index] ?? '', 'seq 1: every event is gone, but its dispute remains');
  }
}
