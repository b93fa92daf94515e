import type { Transaction } from '@papayoo/accounts';
import { TRAITS } from '@papayoo/engine';
import type { GameResult, Results, Summary } from '@papayoo/games';
import { type MonthPage, monthPage, type MonthQuery } from '@papayoo/guard';
import type { Database, Row } from '@papayoo/store';
import { addFigures, type Figures, figuresOf, headingOf, NO_FIGURES, OPPONENTS, type Opponents } from './figures';

/** Finished games that were dealt here, with a Papayoo. */
const counts = ({ status, origin, demo, seatCount, eightSeatDeck }: Summary): boolean =>
  status === 'FINISHED' &&
  TRAITS[origin].contested &&
  !demo &&
  !(seatCount === 8 && eightSeatDeck === 'WITHOUT_SEVENS');

const MOST_STEPS = 4;

// The column holds what `apply` wrote from this same type.
const figuresIn = (row: Pick<Row.PlayerTotal, 'figures'> | undefined) => (row?.figures ?? NO_FIGURES) as Figures;

async function apply(tx: Transaction, results: readonly GameResult[]): Promise<void> {
  const where = { gameId: { in: results.map(({ gameId }) => gameId) } };
  const before = await tx.countedSeat.findMany({ where });
  const after = results.flatMap((result) =>
    (result.voided ? [] : result.seats).map((seat) => ({
      gameId: result.gameId,
      playerId: seat.playerId,
      heading: headingOf(result, seat),
      figures: figuresOf(result, seat),
      month: new Date(result.startedAt).toISOString().slice(0, 7),
    })),
  );
  await tx.countedSeat.deleteMany({ where });
  await tx.countedSeat.createMany({ data: after });

  const players = { playerId: { in: [...new Set([...before, ...after].map(({ playerId }) => playerId))] } };
  const totals = new Map<string, { playerId: string; heading: string; figures: Figures }>();
  const terms = [
    [await tx.playerTotal.findMany({ where: players }), 1],
    [before, -1],
    [after, 1],
  ] as const;
  for (const [rows, sign] of terms) {
    for (const row of rows) {
      const { playerId, heading } = row;
      const key = `${playerId} ${heading}`;
      totals.set(key, { playerId, heading, figures: addFigures(figuresIn(totals.get(key)), figuresIn(row), sign) });
    }
  }
  await tx.playerTotal.deleteMany({ where: players });
  await tx.playerTotal.createMany({ data: [...totals.values()].filter(({ figures }) => figures.games > 0) });
}

interface Month {
  readonly month: string;
  readonly figures: Figures;
}

export type Statistics = ReturnType<typeof createStatistics>;

/** Each player's running totals, as ruled. Reading them costs the same after ten games or ten thousand. */
export function createStatistics({ prisma }: Database, results: Results) {
  const follower = results.follow({ name: 'statistics', wants: counts, apply });
  const { step, replay } = follower;
  return {
    follower,

    async of(playerId: string) {
      // A game that has just ended must be in, even if the job overtakes a step. A backlog is still left to the job.
      for (let steps = 0; steps < MOST_STEPS && (await step());) steps++;
      const rows = await prisma.playerTotal.findMany({ where: { playerId } });
      const under = (heading: string) => figuresIn(rows.find((row) => row.heading === heading));
      const against = OPPONENTS.map((opponents) => ({ opponents, figures: under(opponents) }));
      return {
        played: against.reduce((sum, { figures }) => addFigures(sum, figures), NO_FIGURES),
        against: against.filter(({ figures }) => figures.games > 0),
        left: under('LEFT'),
      };
    },

    /** The games of `of`'s `played`, or those of them against one kind of opponents, by month. Call `of` first. */
    async months(playerId: string, opponents: Opponents | null, query: MonthQuery): Promise<MonthPage<Month>> {
      const months = await prisma.$queryRaw<Month[]>`
        SELECT month, jsonb_object_agg(key, total) AS figures FROM (
          SELECT month, key, sum(value::numeric) AS total FROM counted_seats, jsonb_each_text(figures)
          WHERE player_id = ${playerId} AND heading = ANY(${opponents ? [opponents] : [...OPPONENTS]}::text[])
          GROUP BY month, key
        ) AS sums GROUP BY month`;
      return monthPage(months, query);
    },

    rebuild: () =>
      replay(async (tx) => {
        await tx.countedSeat.deleteMany();
        await tx.playerTotal.deleteMany();
      }),

    /** The players whose totals are not the sums of their games. */
    async miscounted(): Promise<string[]> {
      const rows = await prisma.$queryRaw<{ id: string }[]>`
        SELECT player_id AS id FROM (
          SELECT player_id, heading, key, value::numeric FROM counted_seats, jsonb_each_text(figures)
          UNION ALL SELECT player_id, heading, key, -value::numeric FROM player_totals, jsonb_each_text(figures)
        ) AS terms GROUP BY player_id, heading, key HAVING sum(value) <> 0`;
      return [...new Set(rows.map(({ id }) => id))];
    },
  };
}
