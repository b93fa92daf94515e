import { rounded, summaryOf, type Thinker } from '@papayoo/bots';
import type { Games } from '@papayoo/games';
import type { Logger, Random } from '@papayoo/guard';
import { type Database, isUnavailable, type Job, type Lease, LeaseLost, withLease } from '@papayoo/store';
import { judge, unlessStopping } from './judge';
import type { BegunRound, JudgedSeat, Queue, QueuedRound } from './queue';

export const REVIEW_ASKED = 'review-asked';
export const REVIEW_CHANGED = 'review-changed';

const POLL_MS = 5000;
const PRUNE_MS = 24 * 3_600_000;
/** A round that has outlived this many servers may be what is ending them. */
const MOST_ATTEMPTS = 3;

export interface ReviewJobOptions {
  readonly queue: Queue;
  readonly database: Database;
  readonly random: Random;
  readonly games: Pick<Games, 'logOf'>;
  readonly thinker: Pick<Thinker, 'appraise'>;
  readonly logger: Logger;
}

/**
 * Works through the queue, one seat of one round at a time, so that nobody waits long behind another game. At shutdown,
 * the round in hand goes back to the queue.
 */
export function reviewJob({ queue, database, random, games, thinker, logger }: ReviewJobOptions): Job {
  async function analyse(begun: BegunRound): Promise<JudgedSeat> {
    if (begun.attempts > MOST_ATTEMPTS) throw new Error(`No server finished it in ${MOST_ATTEMPTS} attempts`);
    const game = await games.logOf(begun.gameId);
    if (!game || game.state.scores.length < begun.round) throw new Error('There is no such scored round');
    const done = (begun.summaries ?? []).map(({ seat }) => seat);
    const seats = game.state.seats.map(({ number }) => number);
    const seat = [...begun.firstSeats, ...seats].find((each) => !done.includes(each));
    if (!seat) throw new Error('Every seat is done already');
    const judged = await judge(game, begun.round, seat, thinker.appraise);
    const progress = rounded((done.length + 1) / seats.length, 3);
    return { ...judged, summary: summaryOf(judged.moves, seat), progress };
  }

  async function review(queued: QueuedRound, lease: Lease, stopping: AbortSignal): Promise<true> {
    const begun = await queue.begin(queued);
    if (!begun) return true;
    const changed = () => database.wakeups.send(REVIEW_CHANGED, begun.gameId);
    if (!begun.summaries) changed();
    try {
      const result = await unlessStopping(stopping, () => analyse(begun));
      await (result ? queue.addSeat(lease, result) : queue.putBack(lease, begun));
    } catch (error) {
      // The round is then taken up again once the database is back, or has been by another server.
      if (isUnavailable(error) || error instanceof LeaseLost) throw error;
      logger.error({ err: error, ...queued }, 'A review failed');
      await queue.fail(lease, begun);
    } finally {
      changed();
    }
    return true;
  }

  return {
    name: 'reviews',
    everyMs: POLL_MS,
    wakeOn: [REVIEW_ASKED],
    async run(stopping) {
      for (const queued of await queue.head()) {
        const name = `review ${queued.gameId} ${queued.round}`;
        if (await withLease({ database, random }, name, (lease) => review(queued, lease, stopping))) return true;
      }
      return false;
    },
  };
}

export const pruningJob = (queue: Queue): Job => ({ name: 'old reviews', everyMs: PRUNE_MS, run: queue.prune });
