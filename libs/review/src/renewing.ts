import { ANALYSER_VERSION, type Thinker } from '@papayoo/bots';
import { isUnavailable, type Job, type Lease, LeaseLost, withLease } from '@papayoo/store';
import { judge, type SeatRound, unlessStopping } from './judge';
import { keepMistakes } from './mistakes';
import { REVIEW_CHANGED, type ReviewJobOptions } from './review-job';

const POLL_MS = 3_600_000;

/** Judges again the mistakes that an older analyser left on profiles, the newest first, in time that nobody else wants. */
export function renewingJob({ database, random, games, thinker, logger }: Omit<ReviewJobOptions, 'queue'>): Job {
  const { prisma, wakeups } = database;
  const unhurried: Thinker['appraise'] = (view, seat, cards) => thinker.appraise(view, seat, cards, false);
  /** A damaged game must not hold up the rest. It is tried again after a restart. */
  const failed: string[] = [];

  async function renew({ gameId, round, seat }: SeatRound, lease: Lease, stopping: AbortSignal): Promise<true> {
    try {
      const game = await games.logOf(gameId);
      if (!game) throw new Error('There is no such game');
      const judged = await unlessStopping(stopping, () => judge(game, round, seat, unhurried));
      if (!judged) return true;
      await prisma.$transaction(async (tx) => {
        await lease.confirm(tx);
        await keepMistakes(tx, judged);
      });
      wakeups.send(REVIEW_CHANGED, gameId);
    } catch (error) {
      if (isUnavailable(error) || error instanceof LeaseLost) throw error;
      logger.warn({ err: error, gameId, round }, 'Old mistakes could not be judged again');
      failed.push(gameId);
    }
    return true;
  }

  return {
    name: 'old mistakes',
    everyMs: POLL_MS,
    async run(stopping) {
      const old = await prisma.reviewedRound.findFirst({
        where: { analyser: { lt: ANALYSER_VERSION }, gameId: { notIn: failed } },
        orderBy: [{ playedAt: { sort: 'desc', nulls: 'last' } }, { gameId: 'asc' }, { round: 'asc' }, { seat: 'asc' }],
      });
      return old && withLease({ database, random }, 'old mistakes', (lease) => renew(old, lease, stopping));
    },
  };
}
