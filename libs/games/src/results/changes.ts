import type { Transaction } from '@papayoo/accounts';
import type { Database } from '@papayoo/store';

/** Call in the transaction that changes an ended game's result. The game's end is noted by a trigger. */
export async function noteResultChange(tx: Transaction, gameId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('result_revisions'), hashtext(${gameId}))`;
  await tx.$executeRaw`
    INSERT INTO result_signals (game_id, revision)
    SELECT ${gameId}, coalesce(max(revision), 0) + 1 FROM result_signals WHERE game_id = ${gameId}`;
}

/** Changes commit in any order. Only committed ones are numbered, under a lock, so positions appear in order. */
export async function numberChanges({ prisma }: Database): Promise<void> {
  if (!(await prisma.resultChange.findFirst({ where: { position: null } }))) return;
  await prisma.$transaction([
    prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('result_signals'), 0)`,
    prisma.$executeRaw`
      UPDATE result_signals noted SET position = fresh.position FROM (
        SELECT game_id, revision, (SELECT coalesce(max(position), 0) FROM result_signals) + row_number() OVER () AS position
        FROM result_signals WHERE position IS NULL
      ) AS fresh WHERE (noted.game_id, noted.revision) = (fresh.game_id, fresh.revision)`,
  ]);
}
