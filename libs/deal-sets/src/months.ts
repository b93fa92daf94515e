import type { Caller } from '@papayoo/accounts';
import { badInput } from '@papayoo/guard';
import { LRUCache } from 'lru-cache';
import { streakOf } from './days';
import type { Entries } from './entries';
import type { FieldName } from './entry';
import type { Parts } from './parts';
import type { DealSet } from './set';
import type { Sets } from './sets';
import { publicRows } from './standings';

export interface MonthStanding {
  readonly playerId: string;
  readonly rank: number;
  /** The sum of the days' percentages. */
  readonly score: number;
  readonly days: number;
}

/** What a day is worth to its only entrant. */
const ALONE = 50;

export function createMonths({ database }: Parts, sets: Sets, entries: Entries) {
  const { prisma } = database;
  const totalled = new LRUCache<string, MonthStanding[]>({ max: 8, ttl: 600_000 });

  async function total(days: readonly DealSet[], field: FieldName): Promise<MonthStanding[]> {
    const players = new Map<string, { score: number; days: number }>();
    for (const set of days) {
      for (const { playerId, percent, deals } of (await entries.fieldsOf(set))[field].best()) {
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
      const days = await sets.daysOf(month);
      return {
        month,
        days,
        async standings(first: number, field: FieldName) {
          const rows = await standingsOf(days, field);
          return publicRows(database, (count) => rows.slice(0, count), first, caller);
        },
        async own() {
          const rows = caller ? [...(await standingsOf(days, 'PEOPLE')), ...(await standingsOf(days, 'PROGRAMS'))] : [];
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
