import { unlessDamaged } from '@papayoo/store';
import type { ModerationBase } from '../base';
import { holds } from '../staff/rank';
import { record } from '../staff/staff-log';
import { liveClaim } from './state';
import { CASE_GREW, caseStream, QUEUE_CHANGED } from './stream';

/** Puts back in the queue the cases of someone who has been demoted, suspended or erased. It is safe to repeat. */
export async function releaseLostClaims({ database: { prisma, hints }, now }: ModerationBase, holder: string) {
  if (holds(await prisma.player.findUnique({ where: { id: holder } }), 'MODERATOR', now())) return;
  const where = { pending: true, claimedBy: holder, claimedUntil: { gt: new Date(now()) } };
  for (const { gameId } of await prisma.case.findMany({ where })) {
    await prisma.$transaction((tx) =>
      unlessDamaged(
        caseStream.append(tx, gameId, {
          authorId: holder,
          now,
          retry: null,
          decide: (state, at) => (liveClaim(state, at)?.staffId === holder ? [{ type: 'ClaimReleased', holder }] : []),
          async effects(_tx, _state, events) {
            for (const { at } of events)
              await record(tx, at, { action: 'RELEASED', staffId: holder, gameId, playerId: holder });
          },
        }),
      ),
    );
    hints.send(CASE_GREW, gameId);
    hints.send(QUEUE_CHANGED.topic, QUEUE_CHANGED.key);
  }
}
