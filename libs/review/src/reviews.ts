import type { Transaction } from '@papayoo/accounts';
import type { Thinker } from '@papayoo/bots';
import { type GameState, hasEnded } from '@papayoo/engine';
import type { Games, GameView } from '@papayoo/games';
import { badInput, limitExceeded, LIMITS, type Logger, type Random, type Rates, Refused } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import { forgetAnswers, openMistakes } from './mistakes';
import { pruningJob, REVIEW_ASKED, REVIEW_CHANGED, reviewJob } from './review-job';
import { openProgress } from './progress';
import { createQuestions } from './questions';
import { openQueue, SPACING_SECONDS } from './queue';
import { renewingJob } from './renewing';
import { isPending, type Review, reviewOf } from './review';

export interface ReviewsOptions {
  readonly database: Database;
  readonly games: Pick<Games, 'logOf' | 'live'>;
  readonly thinker: Pick<Thinker, 'appraise'>;
  readonly rates: Rates;
  readonly logger: Logger;
  readonly random: Random;
  readonly now: () => number;
}

/** One use of the `reviews` rate buys this many rounds, so that long games cannot be used to fill the queue. */
const ROUNDS_PER_USE = 4;

function roundsAsked(state: GameState, round: number | null): number[] {
  const { rounds } = state.setup;
  if (round !== null && (round < 1 || round > rounds)) {
    throw badInput('round', `round must be from 1 to ${rounds}, not ${round}.`);
  }
  if ((round ?? 1) > state.scores.length) {
    const why = hasEnded(state) ? 'The game ended before it was.' : 'Ask again once it has been.';
    throw new Refused('WRONG_PHASE', `Round ${round ?? 1} has not been scored, so it cannot be reviewed. ${why}`);
  }
  return round === null ? state.scores.map((_, index) => index + 1) : [round];
}

export type Reviews = ReturnType<typeof createReviews>;

/** Whoever may see a game may read and ask for its review: it holds only scored rounds, whose cards are open to them. */
export function createReviews({ database, games, thinker, rates, logger, random, now }: ReviewsOptions) {
  const { wakeups } = database;
  const queue = openQueue(database);

  /** When the last round that each person asked this server for comes due. */
  const askedUntil = new LRUCache<string, number>({ max: LIMITS.queuedReviews });

  function addInTurn(gameId: string, rounds: readonly number[], asker: string): Promise<void> {
    const spacingMs = SPACING_SECONDS * 1000;
    const waitMs = Math.max(0, (askedUntil.get(asker) ?? 0) - now());
    askedUntil.set(asker, now() + waitMs + rounds.length * spacingMs);
    return queue.add(gameId, rounds, waitMs / spacingMs);
  }

  const read = async ({ id, latest }: GameView): Promise<Review> => reviewOf(id, latest, await queue.roundsOf(id));

  return {
    read,

    /** For a round of a `Review` that the caller has been given. */
    movesOf: queue.movesOf,

    /**
     * Queues a scored round, or with null all of them. Asking again for what is made or on its way costs nothing.
     * `firstSeat` is judged before the others.
     */
    async request(view: GameView, round: number | null, rateKey: string, firstSeat = view.sight.seat): Promise<Review> {
      const asked = roundsAsked(view.latest, round);
      const { length: seatCount } = view.latest.seats;
      if (firstSeat !== null && (firstSeat < 1 || firstSeat > seatCount)) {
        throw badInput('firstSeat', `firstSeat must be from 1 to ${seatCount}, not ${firstSeat}.`);
      }
      const review = await read(view);
      const unfinished = review.rounds.filter((each) => asked.includes(each.round) && each.status !== 'DONE');
      if (unfinished.length === 0) return review;
      const missing = unfinished.filter((each) => !isPending(each)).map((each) => each.round);
      if (missing.length > 0 && (await queue.waiting()) + missing.length > LIMITS.queuedReviews) {
        throw limitExceeded('queuedReviews', 'rounds waiting for a review', 'Try again in a few minutes.');
      }
      for (let paid = 0; paid < missing.length; paid += ROUNDS_PER_USE) await rates.take('reviews', rateKey);
      await addInTurn(review.gameId, missing, rateKey);
      if (firstSeat !== null) await queue.putFirst(review.gameId, asked, firstSeat);
      wakeups.send(REVIEW_ASKED, review.gameId);
      wakeups.send(REVIEW_CHANGED, review.gameId);
      return read(view);
    },

    /** The review now and at each change, until nothing is pending. `look` decides access again each time. */
    follow(gameId: string, look: () => Promise<GameView>): AsyncIterableIterator<Review> {
      const subject = { topic: REVIEW_CHANGED, key: gameId, restMs: 100, read: async () => read(await look()) };
      const changes = games.live.changes(subject);
      const following: AsyncIterableIterator<Review> = {
        async next() {
          const step = await changes.next();
          if (!step.done && !isPending(step.value)) await changes.return?.();
          return step;
        },
        return: async () => (await changes.return?.()) ?? { done: true, value: undefined },
        [Symbol.asyncIterator]: () => following,
      };
      return following;
    },

    mistakes: openMistakes(database),
    progress: openProgress(database),
    questions: createQuestions(database, rates),

    async erase(tx: Transaction, playerId: string): Promise<void> {
      await forgetAnswers(tx, playerId);
      await tx.questionAnswer.deleteMany({ where: { playerId } });
    },

    renewing: renewingJob({ database, random, games, thinker, logger }),
    pruning: pruningJob(queue),
    job: reviewJob({ queue, database, random, games, thinker, logger }),
  };
}
