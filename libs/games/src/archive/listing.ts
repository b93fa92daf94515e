import { checkPageSize } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { Circles } from '../access/circles';
import type { Deals } from '../access/deals';
import { type Summary, summaryFrom } from '../log/summary';
import { type GameFilter, type GameOrder, makeCursor, pageQuery } from './page-query';

export interface GamePage {
  readonly games: readonly Summary[];
  /** Null on the last page. */
  readonly next: string | null;
}

export function createListing({ prisma }: Database, circles: Pick<Circles, 'check'>, deals: Pick<Deals, 'isReleased'>) {
  /** In the order asked, leaving out ids that name no game. It checks no access. */
  async function summaries(ids: readonly string[]): Promise<Summary[]> {
    const rows = await prisma.game.findMany({ where: { id: { in: [...ids] } }, include: { seats: true } });
    const byId = new Map(rows.map((row) => [row.id, summaryFrom(row)]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  return {
    summaries,

    /** Latest first. Only public games are listed, but for the viewer's own, a circle's, and those of what games belong to. */
    async list(
      viewerId: string | null,
      filter: GameFilter,
      first: number,
      after: string | null,
      order: GameOrder = 'CREATED',
    ): Promise<GamePage> {
      if (typeof filter.circleId === 'string') await circles.check(filter.circleId, viewerId);
      const query = pageQuery(viewerId, filter, { order, after, take: checkPageSize(first) + 1 });
      const rows = await prisma.$queryRaw<{ id: string }[]>(query);
      const found = await summaries(rows.slice(0, first).map((row) => row.id));
      const last = rows.length > first ? found.at(-1) : undefined;
      // A game's totals would give away deals that others can still play.
      const isOwn = ({ standings }: Summary) => standings.some(({ playerId }) => playerId === viewerId);
      const shown = await Promise.all(found.map(async (game) => isOwn(game) || deals.isReleased(game)));
      return { games: found.filter((_, index) => shown[index]), next: last ? makeCursor(last, order) : null };
    },

    /** The games that a player sits in and that have not ended. */
    async openGamesOf(playerId: string): Promise<string[]> {
      const where = { playerId, game: { status: { in: ['OPEN', 'RUNNING'] } } };
      return (await prisma.gameSeat.findMany({ where, select: { gameId: true } })).map((seat) => seat.gameId);
    },

    async lastSeqs(ids: readonly string[]): Promise<number[]> {
      const rows = await prisma.$queryRaw<{ seq: number | null }[]>`
        SELECT (SELECT max(seq) FROM game_events WHERE game_id = wanted.id) AS seq
        FROM unnest(${[...ids]}::text[]) WITH ORDINALITY AS wanted (id, position) ORDER BY position`;
      return rows.map((row) => row.seq ?? 0);
    },
  };
}
