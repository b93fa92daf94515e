import type { GameResult } from '@papayoo/games';
import type { DealSet } from './set';

/** Who is compared with whom. */
export const FIELDS = ['PEOPLE', 'PROGRAMS'] as const;
export type FieldName = (typeof FIELDS)[number];

/** A ruling voided the game, a moderator saw the cards first, a restore cut it short, or it began after the close. */
export type Unranked = 'VOIDED' | 'LOOKED' | 'RESTORED' | 'LATE';

export interface Entry {
  readonly playerId: string;
  readonly gameId: string;
  /** Of each deal that counts, from the first. The rest were not played. */
  readonly points: readonly number[];
  /** What rulings add to the total. */
  readonly adjustment: number;
}

/** A deal counts if it was scored by the close, when the cards become public. */
export const dealsInTime = (scoredAt: readonly number[], { closesAt }: Pick<DealSet, 'closesAt'>): number =>
  scoredAt.filter((at) => at <= closesAt).length;

/** With each deal's écart, as its cards joined by spaces. */
export function entryOf(result: GameResult, deals = result.rounds): Entry & { readonly passes: string[] } {
  const [own] = result.seats;
  if (!own) throw new RangeError(`Nobody sits in game ${result.gameId}`);
  const { playerId, adjustment } = own;
  const passes = own.passes.slice(0, deals).map((cards) => cards.join(' '));
  return { playerId, gameId: result.gameId, points: own.points.slice(0, deals), adjustment, passes };
}
