/** These are stored, so that they reach someone who is away. */
export const KEPT_KINDS = [
  'YOUR_TURN',
  'NUDGED',
  'TIME_RUNNING_OUT',
  'CLOCK_PLAYED',
  'SEAT_HANDED_OVER',
  'SLOW_GAME_FINISHED',
  'INVITED',
  'CHALLENGE_ENDED',
  'SEATED',
  'RULED',
  'CASE_OPENED',
] as const;
export type KeptKind = (typeof KEPT_KINDS)[number];

export type NewsKind =
  KeptKind | 'CONNECTED' | 'REMATCH_OFFERED' | 'TABLE_READY' | 'GAME_STARTED' | 'GAME_ENDED' | 'CHANGED';

/** It holds ids and no more, since it travels as a wake-up. Whoever hears it reads the rest as themselves. */
export interface NewsItem {
  readonly kind: NewsKind;
  readonly gameId?: string | undefined;
  /** For CHANGED: what to read again. */
  readonly topic?: string;
  /** The page of the web app that it is about. */
  readonly path?: string;
  /** When the chance to answer ends, in milliseconds since 1970. */
  readonly until?: number | undefined;
}

/** A player has at most one of each kind about one page. */
export interface KeptNews extends NewsItem {
  readonly playerId: string;
  readonly kind: KeptKind;
  readonly path: string;
  /** Keeping the same occasion again tells nobody twice. Another one takes its place, and is told. */
  readonly occasion: string;
  /** It is not told before this time. By default it is told at once. */
  readonly from?: number;
  /** For SEATED. */
  readonly tableNumber?: number | undefined;
}

export const gamePath = (gameId: string): string => `/games/${gameId}/`;
