export type { Mistake } from './mistakes';
export type { Coverage, MistakeKind, MistakeMonth } from './progress';
export { type AnswerCount, type Question, QUESTION_ANSWERED, questionAt } from './questions';
export type { Review, ReviewStatus, RoundReview } from './review';
export { createReviews, type Reviews } from './reviews';
export { REVIEW_CHANGED } from './review-job';
