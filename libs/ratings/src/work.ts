import type { Transaction } from '@papayoo/accounts';
import type { World } from '@papayoo/guard';
import { type Database, giveWay, type Lease, type Row, withLease } from '@papayoo/store';
import { isSameGame } from './rated-game';
import { replay } from './replay';
import { batchesOf, saveHistories, saveNotices, saveRatings } from './save';

/** The topic of the wake-up that ratings were worked out. It has no key. */
export const RATINGS_SAVED = 'ratings-saved';

/** Has the ratings worked out again from this time on. */
export async function owe(tx: Transaction, from: Date, rulings: readonly string[] = []): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO rating_work AS work (id, version, owed_from, owed_rulings)
    VALUES (1, 1, ${from.toISOString()}::text::timestamptz, ${rulings}::text[])
    ON CONFLICT (id) DO UPDATE SET version = work.version + 1,
      owed_from = least(work.owed_from, excluded.owed_from), owed_rulings = work.owed_rulings || excluded.owed_rulings`;
}

/** Stores games as they now stand. One that is stored so already changes nothing. */
export async function storeGames(tx: Transaction, games: readonly Row.RatedGame[]): Promise<void> {
  const rows = await tx.ratedGame.findMany({ where: { gameId: { in: games.map(({ gameId }) => gameId) } } });
  const stored = new Map(rows.map((row) => [row.gameId, row]));
  const changed = games.filter((game) => !isSameGame(game, stored.get(game.gameId)));
  if (changed.length === 0) return;
  const ruled = changed.map(({ gameId }) => gameId).filter((id) => stored.has(id));
  await tx.ratedGame.deleteMany({ where: { gameId: { in: ruled } } });
  await tx.ratedGame.createMany({ data: changed });
  await owe(tx, new Date(Math.min(...changed.map(({ endedAt }) => endedAt.getTime()))), ruled);
}

/** From when the stored ratings may be out of date, if they may. */
export async function readWork({ prisma }: Database): Promise<{ version: number; from: number | null }> {
  const work = await prisma.ratingWork.findUnique({ where: { id: 1 } });
  const times = [work?.owedFrom, work?.takenFrom].flatMap((time) => time?.getTime() ?? []);
  return { version: work?.version ?? 0, from: times.length > 0 ? Math.min(...times) : null };
}

class Interrupted extends Error {}

export interface Worker extends World {
  readonly database: Database;
  /** Told, after the commit, whose notices have changed. */
  readonly onNotices: (playerIds: readonly string[]) => void;
}

/**
 * Does what is owed, unless another server is at it. False if it did nothing, and null if nothing was owed. It writes in
 * many short transactions, so for a moment some players have their new rating and some their old. Nothing before `from`
 * changes, so work that is cut short can be done again from the start.
 */
export async function doOwedWork(worker: Worker, stopping?: AbortSignal): Promise<boolean | null> {
  if ((await readWork(worker.database)).from === null) return null;
  return (await withLease(worker, 'ratings', (lease) => doLeasedWork(worker, lease, stopping))) ?? false;
}

async function doLeasedWork(
  { database, now, onNotices }: Worker,
  lease: Lease,
  stopping?: AbortSignal,
): Promise<boolean> {
  const { prisma } = database;
  const [taken] = await prisma.$transaction(async (tx) => {
    await lease.confirm(tx);
    return tx.$queryRaw<{ from: Date; rulings: string[] | null; version: number }[]>`
      UPDATE rating_work SET taken_from = least(taken_from, owed_from), taken_rulings = taken_rulings || owed_rulings,
        owed_from = NULL, owed_rulings = NULL
      WHERE coalesce(owed_from, taken_from) IS NOT NULL
      RETURNING taken_from AS "from", taken_rulings AS rulings, version`;
  });
  if (!taken) return false;
  const rulings = taken.rulings ?? [];

  async function pause(): Promise<void> {
    await giveWay();
    if (stopping?.aborted) throw new Interrupted();
  }

  try {
    const players = await replay(database, { from: taken.from, rulings, pause });
    for (const batch of batchesOf(players)) {
      const told = await prisma.$transaction(async (tx) => {
        await lease.confirm(tx);
        await saveHistories(tx, batch);
        await saveRatings(tx, batch);
        return rulings.length > 0 ? saveNotices(tx, batch, taken.version, new Date(now())) : [];
      });
      onNotices(told);
      await pause();
    }
    await prisma.$transaction(async (tx) => {
      await lease.confirm(tx);
      if (taken.from.getTime() === 0) await deleteAllBut(tx, [...players.keys()]);
      await tx.$executeRaw`UPDATE rating_work SET taken_from = NULL, taken_rulings = NULL`;
    });
    database.wakeups.send(RATINGS_SAVED, '');
    return true;
  } catch (error) {
    if (error instanceof Interrupted) return false;
    throw error;
  }
}

/** After a rebuild, any other row belongs to no game. */
async function deleteAllBut(tx: Transaction, ids: readonly string[]): Promise<void> {
  await tx.$executeRaw`DELETE FROM ratings WHERE player_id NOT IN (SELECT unnest(${ids}::text[]))`;
  await tx.$executeRaw`DELETE FROM rating_pages WHERE player_id NOT IN (SELECT unnest(${ids}::text[]))`;
}
