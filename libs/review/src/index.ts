export type { Review, ReviewStatus, RoundReview } from './review';
export { createReviews, type Reviews } from './reviews';
