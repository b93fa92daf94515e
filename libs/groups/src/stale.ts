import type { Transaction } from '@papayoo/accounts';
import type { Activity } from './group';

// A change only marks its activity stale, in its own transaction. `catch-up.ts` then brings the group's figures up to date.

/** Adds those that the group does not have yet. */
export async function markStale(
  tx: Transaction,
  groupId: string,
  activities: readonly (Activity & { at: Date })[],
): Promise<void> {
  if (activities.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO group_activities AS known (group_id, kind, id, added_at)
    SELECT DISTINCT ON (kind, id) ${groupId}, kind, id, at
    FROM jsonb_to_recordset(${JSON.stringify(activities)}::text::jsonb) AS changed (kind text, id text, at timestamptz)
    ON CONFLICT (kind, id, group_id) DO UPDATE SET revision = known.revision + 1, stale = true`;
}

/** In whichever groups have it. */
export const markStaleEverywhere = (tx: Transaction, { kind, id }: Activity): Promise<unknown> =>
  tx.groupActivity.updateMany({ where: { kind, id }, data: { revision: { increment: 1 }, stale: true } });
