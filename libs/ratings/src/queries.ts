import type { Summary } from '@papayoo/games';
import { checkPageSize, checkRange } from '@papayoo/guard';
import { afterAbsence, isProvisional, NEWCOMER, type Skill } from '@papayoo/rating-model';
import { type Database, Prisma, type Row } from '@papayoo/store';
import { entriesOf, gameKeyOf, PAGE_ENTRIES } from './history';
import { roundsOf, seatsOf } from './rated-game';
import { readWork } from './work';

interface Figures {
  readonly value: number;
  readonly deviation: number;
  readonly provisional: boolean;
}

export interface Rating extends Figures {
  readonly playerId: string;
  readonly rounds: number;
  readonly games: number;
  readonly recentGamesWithPeople: number;
  readonly playedAt: Date;
}

export interface Place {
  readonly playerId: string;
  readonly rank: number;
  readonly rating: Rating;
}

export interface HistoryPoint extends Figures {
  readonly at: Date;
}

export interface RatingChange extends Figures {
  readonly playerId: string;
  readonly seat: number;
  readonly change: number;
  readonly helped: boolean;
}

export type RatingStatus = 'PENDING' | 'COUNTED' | 'VOIDED' | 'UNPLAYED';

export interface GameRatings {
  readonly status: RatingStatus;
  readonly changes: readonly RatingChange[];
}

const figuresOf = (skill: Skill): Figures => ({
  value: skill.value,
  deviation: Math.sqrt(skill.variance),
  provisional: isProvisional(skill),
});

const sqlTime = (time: number) => Prisma.sql`${new Date(time).toISOString()}::text::timestamptz`;

export function createQueries(database: Database, now: () => number) {
  const { prisma } = database;

  function ratingFrom(row: Row.Rating): Rating {
    const { playerId, rounds, games, company, playedAt } = row;
    const figures = figuresOf(afterAbsence(row, now() - playedAt.getTime()));
    return { ...figures, playerId, rounds, games, playedAt, recentGamesWithPeople: company };
  }

  /** Those of these players whose rating the viewer may see. */
  async function shownOf(ids: readonly string[], viewerId: string | null): Promise<string[]> {
    const rows = await prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM players LEFT JOIN rating_preferences ON player_id = id
      WHERE id = ANY(${ids}::text[]) AND erased_at IS NULL AND (hide_mine IS NOT TRUE OR id = ${viewerId})`;
    return rows.map(({ id }) => id);
  }

  const ranking = (programs: Prisma.Sql) => Prisma.sql`
    SELECT player_id AS id, rank() OVER (ORDER BY value DESC)::int AS rank
    FROM ratings JOIN players ON id = player_id LEFT JOIN rating_preferences USING (player_id)
    WHERE ranked_until > ${sqlTime(now())} AND hide_mine IS NOT TRUE AND erased_at IS NULL
      AND (suspended_until IS NULL OR suspended_until <= ${sqlTime(now())}) AND (owner_id IS NOT NULL) = (${programs})`;

  async function pointsOf(playerId: string, lastPages?: number): Promise<HistoryPoint[]> {
    const pages = await prisma.ratingPage.findMany({ where: { playerId }, orderBy: { page: 'desc' }, take: lastPages });
    const entries = pages.toReversed().flatMap((page) => entriesOf(page.entries));
    return entries.map((entry) => ({ ...figuresOf(entry), at: new Date(entry.at) }));
  }

  return {
    /** For pairing. It is not to be shown, since its player may have hidden it. */
    async valueOf(playerId: string): Promise<number> {
      return ((await prisma.rating.findUnique({ where: { playerId } })) ?? NEWCOMER).value;
    },

    /** Null until a rated game counts, and if it is hidden from this viewer. */
    async ratingOf(playerId: string, viewerId: string | null): Promise<Rating | null> {
      const row = await prisma.rating.findUnique({ where: { playerId } });
      return row && (await shownOf([playerId], viewerId)).length > 0 ? ratingFrom(row) : null;
    },

    async rankOf({ playerId }: Rating): Promise<number | null> {
      const sameKind = Prisma.sql`SELECT owner_id IS NOT NULL FROM players WHERE id = ${playerId}`;
      const [place] = await prisma.$queryRaw<{ rank: number }[]>`
        SELECT rank FROM (${ranking(sameKind)}) AS ranking WHERE id = ${playerId}`;
      return place?.rank ?? null;
    },

    /** Oldest first. */
    async historyOf({ playerId }: Rating, last: number, skip: number): Promise<HistoryPoint[]> {
      checkRange('last', last, { min: 1 });
      checkRange('skip', skip, { min: 0 });
      const points = await pointsOf(playerId, Math.ceil((checkPageSize(last, 'eventsPage') + skip) / PAGE_ENTRIES) + 1);
      return points.slice(-last - skip, skip === 0 ? undefined : -skip);
    },

    wholeHistoryOf: (playerId: string) => pointsOf(playerId),

    async leaderboard(programs: boolean, first: number, skip: number): Promise<Place[]> {
      checkRange('skip', skip, { min: 0 });
      const places = await prisma.$queryRaw<{ id: string; rank: number }[]>`
        ${ranking(Prisma.sql`${programs}::boolean`)} ORDER BY rank, id LIMIT ${checkPageSize(first)} OFFSET ${skip}`;
      const rows = await prisma.rating.findMany({ where: { playerId: { in: places.map(({ id }) => id) } } });
      return places.flatMap(({ id, rank }) => {
        const row = rows.find(({ playerId }) => playerId === id);
        return row ? [{ playerId: id, rank, rating: ratingFrom(row) }] : [];
      });
    },

    /** Null for a game that is not rated, or has not ended. The caller has checked that the viewer may see it. */
    async ofGame(
      game: Pick<Summary, 'id' | 'rated' | 'endedAt'>,
      viewerId: string | null,
    ): Promise<GameRatings | null> {
      if (!game.rated || !game.endedAt) return null;
      // In this order: the row is stored with the work that it calls for.
      const row = await prisma.ratedGame.findUnique({ where: { gameId: game.id } });
      const at = game.endedAt.getTime();
      if (!row || ((await readWork(database)).from ?? Infinity) <= at) return { status: 'PENDING', changes: [] };
      const seats = seatsOf(row);
      if (row.voided || roundsOf(seats) === 0) return { status: row.voided ? 'VOIDED' : 'UNPLAYED', changes: [] };

      const shown = await shownOf(
        seats.map(({ id }) => id),
        viewerId,
      );
      // Two pages each, since games that ended in one millisecond may lie on both sides of a page's end.
      const pages = await prisma.$queryRaw<{ id: string; entries: Uint8Array }[]>`
        SELECT id, entries FROM unnest(${shown}::text[]) AS id, LATERAL (
          SELECT entries FROM rating_pages WHERE player_id = id AND first_at <= ${sqlTime(at)} ORDER BY page DESC LIMIT 2
        ) AS near`;
      const changes = seats.flatMap(({ id, byBot, noGain }, index) => {
        const entries = pages.flatMap((page) => (page.id === id ? entriesOf(page.entries) : []));
        const entry = entries.find((each) => each.at === at && each.gameKey === gameKeyOf(game.id));
        const seat = { playerId: id, seat: index + 1, helped: byBot !== undefined || noGain === true };
        return entry ? [{ ...seat, ...figuresOf(entry), change: entry.change }] : [];
      });
      return { status: 'COUNTED', changes };
    },
  };
}
