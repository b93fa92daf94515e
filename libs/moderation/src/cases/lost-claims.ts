import { holds, readFile } from '@papayoo/accounts';
import { unlessDamaged } from '@papayoo/store';
import type { ModerationBase } from '../base';
import { record } from '../staff/staff-log';
import { isInvolved } from './involvement';
import { liveClaim } from './state';
import { CASE_GREW, caseStream, QUEUE_CHANGED } from './stream';

async function release({ database: { prisma, wakeups }, now }: ModerationBase, gameId: string, holder: string) {
  await prisma.$transaction((tx) =>
    caseStream.append(tx, gameId, {
      authorId: holder,
      now,
      retry: null,
      decide: (state, at) => (liveClaim(state, at)?.staffId === holder ? [{ type: 'ClaimReleased', holder }] : []),
      async effects(_tx, _state, events) {
        for (const { at } of events) {
          await record(tx, at, { action: 'RELEASED', staffId: holder, gameId, playerId: holder });
        }
      },
    }),
  );
  wakeups.send(CASE_GREW, gameId);
  wakeups.send(QUEUE_CHANGED.topic, QUEUE_CHANGED.key);
}

/**
 * Puts back in the queue each of these cases whose holder has been demoted, suspended or erased, or has become a party
 * to its game. It is safe to repeat.
 */
export async function releaseLostClaims(base: ModerationBase, among: { gameId?: string; claimedBy?: string }) {
  const { database, now } = base;
  const where = { ...among, pending: true, claimedUntil: { gt: new Date(now()) } };
  for (const { gameId, claimedBy: holder } of await database.prisma.case.findMany({ where })) {
    if (holder === null) continue;
    const hasRank = holds(await readFile(database.prisma, holder), 'MODERATOR', now());
    if (!hasRank || (await isInvolved(base, holder, gameId))) await unlessDamaged(release(base, gameId, holder));
  }
}
