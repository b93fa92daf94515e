import type { Finding, GameAudit } from '@papayoo/games';
import type { AuditReport } from './capability';

const WORDS = { PROVED: 'proved', UNPROVED: 'imported or practice', RUNNING: 'sound so far' } as const;

/** The core's part of `papayoo audit`: every game's log and read models. */
export async function auditGames(audit: GameAudit, report: AuditReport): Promise<string> {
  const expected = await audit.estimate();
  const sound = new Map<Finding['verdict'], number>();
  let [done, bad] = [0, 0];
  for await (const { gameId, faults, verdict } of audit.findings()) {
    for (const { message } of faults) report.fault(gameId, message);
    if (faults.length > 0) bad++;
    else sound.set(verdict, (sound.get(verdict) ?? 0) + 1);
    if (++done < expected) report.progress('game', done, expected);
  }
  report.progress('game', done, done);

  const kinds = (['PROVED', 'UNPROVED', 'RUNNING'] as const).map((kind) => `${sound.get(kind) ?? 0} ${WORDS[kind]}`);
  return `Audited ${done.toLocaleString('en')} game${done === 1 ? '' : 's'}: ${kinds.join(', ')}, ${bad} failed.`;
}
