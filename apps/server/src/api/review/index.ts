import { createReviews, type Reviews } from '@papayoo/review';
import { defineCapability } from '../../capability';
import { MistakesResolver } from './mistakes';
import { ProgressResolver } from './progress';
import { QuestionResolver } from './question';
import { previewQuestion } from './question-preview';
import { ReviewResolver, RoundReviewResolver } from './review';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly reviews: Reviews;
  }
}

export const reviews = defineCapability({
  name: 'reviews',
  resolvers: [ReviewResolver, RoundReviewResolver, MistakesResolver, ProgressResolver, QuestionResolver],
  tables: TABLES,
  limits: ['queuedReviews', 'reviews', 'answers'],

  start: createReviews,
  hears: ({ erase }) => ({ erasure: erase }),
  answers: () => ({ previews: { questions: previewQuestion } }),
  jobs: ({ job, pruning, renewing }) => [job, pruning, renewing],
});
