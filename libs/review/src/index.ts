export { forgetAnswers, type Mistake, type MistakeKind } from './mistakes';
export type { Review, ReviewStatus, RoundReview } from './review';
export { createReviews, type Reviews } from './reviews';
export { REVIEW_CHANGED } from './review-job';
