import type { Transaction } from '@papayoo/accounts';
import type { Database } from '@papayoo/store';

/** Call in the transaction that changes an ended game's result. The game's end is signalled by a trigger. */
export async function signalResult(tx: Transaction, gameId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('result_revisions'), hashtext(${gameId}))`;
  await tx.$executeRaw`
    INSERT INTO result_signals (game_id, revision)
    SELECT ${gameId}, coalesce(max(revision), 0) + 1 FROM result_signals WHERE game_id = ${gameId}`;
}

/** Signals commit in any order. Only committed ones are numbered, under a lock, so positions appear in order. */
export async function numberSignals({ prisma }: Database): Promise<void> {
  if (!(await prisma.resultSignal.findFirst({ where: { position: null } }))) return;
  await prisma.$transaction([
    prisma.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('result_signals'), 0)`,
    prisma.$executeRaw`
      UPDATE result_signals signal SET position = fresh.position FROM (
        SELECT game_id, revision, (SELECT coalesce(max(position), 0) FROM result_signals) + row_number() OVER () AS position
        FROM result_signals WHERE position IS NULL
      ) AS fresh WHERE (signal.game_id, signal.revision) = (fresh.game_id, fresh.revision)`,
  ]);
}
