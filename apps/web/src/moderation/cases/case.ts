import type { ComplaintReason } from '../../generated/graphql';

export const DISPUTE_REASONS: readonly ComplaintReason[] = [
  'WRONG_PLAY_OR_SCORE',
  'NOT_MY_CARD',
  'RIGGED_DEAL',
  'IN_LEAGUE',
  'ABUSE',
];

export const REASONS: readonly ComplaintReason[] = [...DISPUTE_REASONS, 'OFFENSIVE_NAME', 'OFFENSIVE_IMPORT'];

/** A dispute's case has the id of its game. A report's has one with hyphens in it. */
export const isReportId = (id: string): boolean => id.includes('-');

export const casePath = (gameId: string): string => `/cases/${encodeURIComponent(gameId)}/`;
