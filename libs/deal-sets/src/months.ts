import type { Caller } from '@papayoo/accounts';
import { badInput, type Slice } from '@papayoo/guard';
import { forgetting, giveWay } from '@papayoo/store';
import { LRUCache } from 'lru-cache';
import { streakOf } from './days';
import type { Entries } from './entries';
import type { FieldName } from './entry';
import type { Parts } from './parts';
import type { DealSet } from './set';
import type { Sets } from './sets';
import { publicRows } from './standings';
import type { InTurn } from './turns';

export interface MonthStanding {
  readonly playerId: string;
  readonly rank: number;
  /** The sum of the days' percentages. */
  readonly score: number;
  readonly days: number;
}

/** What a day is worth to its only entrant. */
const ALONE = 50;
/** Lines of standings, over all the months that are kept in memory. */
const HELD_LINES = 100_000;

export function createMonths({ database }: Parts, sets: Sets, entries: Entries, inTurn: InTurn) {
  const { prisma } = database;
  const totalled = forgetting(
    database,
    new LRUCache<string, MonthStanding[]>({
      maxSize: HELD_LINES,
      sizeCalculation: (rows) => rows.length + 100,
      ttl: 600_000,
    }),
  );

  async function total(days: readonly DealSet[], field: FieldName): Promise<MonthStanding[]> {
    const players = new Map<string, { score: number; days: number }>();
    for (const set of days) {
      await giveWay();
      for (const { entry, percent } of (await entries.fieldsOf(set))[field].percents()) {
        const { playerId, points: deals } = entry;
        const { score = 0, days = 0 } = players.get(playerId) ?? {};
        players.set(playerId, { score: score + (percent ?? (ALONE * deals.length) / set.dealCount), days: days + 1 });
      }
    }
    const rows = [...players].map(([playerId, { score, days }]) => ({
      playerId,
      days,
      score: Math.round(score * 10) / 10,
      rank: 0,
    }));
    rows.sort((a, b) => b.score - a.score || a.days - b.days || (a.playerId < b.playerId ? -1 : 1));
    rows.forEach(
      (row, index) => (row.rank = rows[index - 1]?.score === row.score ? (rows[index - 1]?.rank ?? 0) : index + 1),
    );
    return rows;
  }

  /** Only closed days count: today's percentages still move, and are not for everyone yet. */
  async function standingsOf(days: readonly DealSet[], field: FieldName): Promise<MonthStanding[]> {
    await entries.catchUp();
    const closed = days.filter(sets.isClosed);
    const ids = closed.map(({ id }) => id);
    const { _sum } = await prisma.dealSet.aggregate({ where: { id: { in: ids } }, _sum: { revision: true } });
    const key = JSON.stringify([field, ids, _sum.revision]);
    const rows = totalled.get(key) ?? (await total(closed, field));
    totalled.set(key, rows, { noUpdateTTL: true });
    return rows;
  }

  return {
    /** By default, the month of today's deals. */
    async month(asked: string | null, caller: Caller | null) {
      const month = asked ?? (await sets.today()).day?.slice(0, 7) ?? '';
      if (!/^\d{4}-(0[1-9]|1[0-2])$/.test(month)) {
        throw badInput('month', 'month must be a year and a month, such as 2027-01.');
      }
      const days = await inTurn(caller, () => sets.daysOf(month));
      const rowsOf = (field: FieldName) => inTurn(caller, () => standingsOf(days, field));
      return {
        month,
        days,
        async standings(slice: Slice, field: FieldName) {
          const rows = await rowsOf(field);
          return publicRows(database, (count) => rows.slice(0, count), slice, caller);
        },
        async own() {
          const rows = caller ? [...(await rowsOf('PEOPLE')), ...(await rowsOf('PROGRAMS'))] : [];
          return rows.find(({ playerId }) => playerId === caller?.id) ?? null;
        },
      };
    },

    /** Days in a row on which a player finished every deal in time. */
    async streakOf(playerId: string): Promise<number> {
      await entries.catchUp();
      const rows = await prisma.$queryRaw<{ day: string }[]>`
        SELECT day FROM deal_set_entries e JOIN deal_sets d ON d.id = e.set_id
        WHERE player_id = ${playerId} AND day IS NOT NULL AND cardinality(points) = deal_count
          AND unranked IS DISTINCT FROM 'VOIDED'`;
      return streakOf(new Set(rows.map(({ day }) => day)), (await sets.today()).day ?? '');
    },
  };
}

export type Month = Awaited<ReturnType<ReturnType<typeof createMonths>['month']>>;
