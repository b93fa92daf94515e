import type { Transaction } from '@papayoo/accounts';
import { winnersOf } from '@papayoo/engine';
import type { Row } from '@papayoo/store';

/** All that stands against a game's result, taken together. */
export interface Ruling {
  readonly voided: boolean;
  readonly adjustments: readonly { readonly seat: number; readonly points: number }[];
}

export type RuledSeat = Omit<Row.RuledSeat, 'gameId'>;

/** Always from the totals as played, so that a reversal needs nothing undone. Empty if there is no ruling. */
export function ruledSeatsOf(played: readonly { seat: number; total: number }[], ruling: Ruling | null): RuledSeat[] {
  if (!ruling) return [];
  const { voided, adjustments } = ruling;
  const totals = played.map(({ seat, total }) =>
    adjustments.reduce((sum, each) => sum + (each.seat === seat ? each.points : 0), total),
  );
  const winners = voided ? [] : winnersOf(totals);
  return played.map(({ seat }, index) => ({
    seat,
    voided,
    total: totals[index] ?? 0,
    won: winners.includes(index + 1),
  }));
}

/** Replaces whatever was ruled on an ended game. If that changes its result, call `noteResultChange` too. */
export async function storeRuling(tx: Transaction, gameId: string, ruling: Ruling | null): Promise<void> {
  const played = await tx.gameSeat.findMany({ where: { gameId }, orderBy: { seat: 'asc' } });
  await tx.ruledSeat.deleteMany({ where: { gameId } });
  await tx.ruledSeat.createMany({ data: ruledSeatsOf(played, ruling).map((seat) => ({ gameId, ...seat })) });
}

/** One seat's total and win as ruled. */
export function asRuled(played: { seat: number; total: number; won: boolean }, ruled: readonly RuledSeat[]) {
  const { total, won } = ruled.find(({ seat }) => seat === played.seat) ?? played;
  return { total, won, adjustment: total - played.total };
}

/** The games whose stored result a ruling has changed. */
export const ruledGameIds = async (db: Transaction): Promise<string[]> =>
  (await db.ruledSeat.findMany({ distinct: 'gameId', select: { gameId: true } })).map(({ gameId }) => gameId);
