import type { Transaction } from '@papayoo/accounts';
import type { Job } from '@papayoo/store';
import { createAudits } from './audit/audits';
import { createInspection } from './audit/every-game';
import { prune } from './audit/prune';
import { HOUR_MS, type ModerationBase } from './base';
import { createCases } from './cases/cases';
import { createLookups } from './cases/lookups';
import { releaseLostClaims } from './cases/lost-claims';
import { createNotices } from './cases/notices';
import { rebuild } from './cases/rebuild';
import { caseStream } from './cases/stream';
import { openDemoDispute } from './demo';
import { createReports } from './reports/reports';
import { createAdmin } from './staff/admin';
import { createWatchdog } from './staff/oversight';
import { lockPlayers } from './staff/rank';
import { createRoll } from './staff/roll';
import { record } from './staff/staff-log';

async function eraseWords(tx: Transaction, playerId: string): Promise<void> {
  // Waits for a command of theirs that is under way, whose words would otherwise be left behind.
  await lockPlayers(tx, [playerId]);
  await tx.caseWords.deleteMany({ where: { authorId: playerId } });
  await tx.reportedName.deleteMany({ where: { playerId } });
  await tx.suspensionWords.deleteMany({ where: { OR: [{ authorId: playerId }, { playerId }] } });
}

export type Moderation = ReturnType<typeof createModeration>;

export function createModeration(base: ModerationBase) {
  const { database, now } = base;
  const watchdog = createWatchdog(base);
  const cases = createCases(base);

  const pruning: Job = { name: 'pruning', everyMs: HOUR_MS, run: () => prune(database, now()) };

  return {
    cases,
    ...createLookups(base),
    reports: createReports(base, cases, watchdog),
    notices: createNotices(base, cases),
    audit: createAudits(base, watchdog),
    inspection: createInspection(base),
    admin: createAdmin(base),
    roll: createRoll(base),
    rebuild: () => rebuild(database),
    auditCases: (fault: (gameId: string, message: string) => void) => caseStream.audit(database, fault),
    oversee: watchdog.oversee,
    eraseWords,
    releaseLostClaims: (playerId: string) => releaseLostClaims(base, playerId),
    recordNewAdmin: (tx: Transaction, playerId: string) =>
      record(tx, now(), { action: 'BECAME_ADMIN', staffId: playerId, playerId, role: 'ADMIN' }),
    pruning,
    prune: () => prune(database, now()),
    openDemoDispute: () => openDemoDispute(base, cases),
  };
}
