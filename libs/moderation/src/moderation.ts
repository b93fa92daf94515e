import { lockPlayers, type Transaction } from '@papayoo/accounts';
import type { Job } from '@papayoo/store';
import { createAudits } from './audit/audits';
import { heldGames } from './audit/held-games';
import { MINUTE_MS, type ModerationBase } from './base';
import { auditCases } from './cases/audit';
import { createCases } from './cases/cases';
import { createLookups } from './cases/lookups';
import { releaseLostClaims } from './cases/lost-claims';
import { rulingOf, standingMeasures } from './cases/measure';
import { createNotices } from './cases/notices';
import { rebuild } from './cases/rebuild';
import { readCase } from './cases/stream';
import { openDemoDispute } from './demo';
import { createReports } from './reports/reports';
import { createAdmin } from './staff/admin';
import { createWatchdog } from './staff/oversight';
import { createPlayerFiles } from './staff/player-files';
import { record } from './staff/staff-log';

async function eraseWords(tx: Transaction, playerId: string): Promise<void> {
  // Waits for a command of theirs that is under way, whose words would otherwise be left behind.
  await lockPlayers(tx, [playerId]);
  await tx.caseWords.deleteMany({ where: { authorId: playerId } });
  await tx.reportedName.deleteMany({ where: { playerId } });
  await tx.reportedNote.deleteMany({ where: { playerId } });
  await tx.formerName.deleteMany({ where: { playerId } });
  await tx.suspensionWords.deleteMany({ where: { OR: [{ authorId: playerId }, { playerId }] } });
}

export const recordAdminLink = (tx: Transaction, at: number) =>
  record(tx, at, { action: 'ADMIN_LINK_MADE', staffId: null });

export type Moderation = ReturnType<typeof createModeration>;

export function createModeration(base: ModerationBase) {
  const { database, now } = base;
  const watchdog = createWatchdog(base);
  const cases = createCases(base);

  // Nothing says when a claim's holder sits down. Until this finds out, the claim already gives and blocks nothing.
  const releasing: Job = { name: 'lost-claims', everyMs: MINUTE_MS, run: () => releaseLostClaims(base, {}) };

  return {
    cases,
    ...createLookups(base),
    reports: createReports(base, cases, watchdog),
    notices: createNotices(base, cases),
    audit: createAudits(base, watchdog),
    admin: createAdmin(base),
    playerFiles: createPlayerFiles(base),
    rebuild: () => rebuild(database),
    auditCases: (fault: (gameId: string, message: string) => void) => auditCases(base, fault),
    rulingOn: async (gameId: string) => rulingOf(standingMeasures(await readCase(database.prisma, gameId))),
    oversee: watchdog.oversee,
    eraseWords,
    releaseLostClaims: (playerId: string) => releaseLostClaims(base, { claimedBy: playerId }),
    recordNewAdmin: (tx: Transaction, playerId: string) =>
      record(tx, now(), { action: 'BECAME_ADMIN', staffId: playerId, playerId, role: 'ADMIN' }),
    jobs: [releasing],
    heldGames: () => heldGames(base),
    openDemoDispute: () => openDemoDispute(base, cases),
  };
}
