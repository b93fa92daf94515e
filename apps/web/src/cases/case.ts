import type { ComplaintReason } from '../generated/graphql';

export const REASONS: readonly ComplaintReason[] = [
  'WRONG_PLAY_OR_SCORE',
  'NOT_MY_CARD',
  'RIGGED_DEAL',
  'IN_LEAGUE',
  'ABUSE',
];

/** A case has the id of its game. */
export const casePath = (gameId: string): string => `/cases/${encodeURIComponent(gameId)}/`;
