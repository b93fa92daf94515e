import { ReviewResolver, RoundReviewResolver } from './review';

export const resolvers = [ReviewResolver, RoundReviewResolver] as const;
