export type { Notice, Preferences } from './personal';
export type { GameRatings, HistoryPoint, Place, Rating, RatingChange, RatingStatus } from './queries';
export * from './ratings';
export { RATINGS_SAVED } from './work';
