import { createReviews, forgetAnswers, type Reviews } from '@papayoo/review';
import { defineCapability } from '../../capability';
import { MistakesResolver } from './mistakes';
import { ReviewResolver, RoundReviewResolver } from './review';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly reviews: Reviews;
  }
}

export const reviews = defineCapability({
  name: 'reviews',
  resolvers: [ReviewResolver, RoundReviewResolver, MistakesResolver],
  tables: TABLES,
  limits: ['queuedReviews', 'reviews'],

  start: createReviews,
  hears: () => ({ erasure: forgetAnswers }),
  jobs: ({ job, pruning }) => [job, pruning],
});
