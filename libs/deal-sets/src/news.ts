import type { Transaction } from '@papayoo/accounts';
import type { Parts } from './parts';
import type { DealSet } from './set';

const WORTH_TELLING_MS = 3 * 86_400_000;

/** A challenge's result is told when it closes, to these entrants and to whoever made it. */
export function keepResultNews(
  { tableLife: { news } }: Parts,
  tx: Transaction,
  { id, creatorId, closesAt }: DealSet,
  entrants: readonly string[],
): Promise<void> {
  // Daily deals have no maker.
  const told = creatorId === null || entrants.length === 0 ? [] : [creatorId, ...entrants];
  const about = {
    path: `/deals/${id}/`,
    occasion: String(closesAt),
    from: closesAt,
    until: closesAt + WORTH_TELLING_MS,
  };
  return news.keep(
    tx,
    told.map((playerId) => ({ ...about, playerId, kind: 'CHALLENGE_ENDED' })),
  );
}

/** In the transaction of an early close, which brings the telling forward. */
export async function bringNewsForward(parts: Parts, tx: Transaction, set: DealSet): Promise<void> {
  // An entry is stored under this lock, so it is either read here or sees the new time.
  await tx.$executeRaw`SELECT FROM deal_sets WHERE id = ${set.id} FOR UPDATE`;
  const entries = await tx.dealSetEntry.findMany({ where: { setId: set.id, field: { not: 'PAR' } } });
  await keepResultNews(
    parts,
    tx,
    set,
    entries.map(({ playerId }) => playerId),
  );
}
