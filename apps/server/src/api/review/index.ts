import { createReviews, forgetAnswers, type Reviews } from '@papayoo/review';
import { defineCapability } from '../../capability';
import { MistakesResolver } from './mistakes';
import { ProgressResolver } from './progress';
import { ReviewResolver, RoundReviewResolver } from './review';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly reviews: Reviews;
  }
}

export const reviews = defineCapability({
  name: 'reviews',
  resolvers: [ReviewResolver, RoundReviewResolver, MistakesResolver, ProgressResolver],
  tables: TABLES,
  limits: ['queuedReviews', 'reviews'],

  start: createReviews,
  hears: () => ({ erasure: forgetAnswers }),
  jobs: ({ job, pruning, renewing }) => [job, pruning, renewing],
});
