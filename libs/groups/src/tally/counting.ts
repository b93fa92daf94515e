import { isDeepStrictEqual } from 'node:util';
import type { Row } from '@papayoo/store';
import type { Activity } from '../group';
import type { Held } from '../store';
import { againstPar, holderOf, isLined, type Seat, type Source } from './figures';
import { PERIOD_HOURS, periodOf } from './periods';

export interface Counted {
  readonly tableId: string;
  readonly source: Source;
  readonly at: Date;
  readonly seats: Seat[];
}

/** The columns hold what `recount` wrote from this same type. */
export const countedFrom = ({ tableId, source, at, seats }: Row.GroupResult) =>
  ({ tableId, source, at, seats }) as Counted;

export async function countedIn({ tx, groupId }: Held, { kind, id }: Activity): Promise<Counted[]> {
  return (await tx.groupResult.findMany({ where: { groupId, kind, id } })).map(countedFrom);
}

type Signed = Counted & { readonly sign: number };

async function addToTotals({ tx, groupId }: Held, changes: readonly Signed[]): Promise<void> {
  const rows = changes.flatMap(({ source, at, seats, sign }) =>
    seats.filter(isLined).flatMap(({ line, won, rounds, parts }) =>
      PERIOD_HOURS.map((hours) => {
        return { source, hours, period: periodOf(at.getTime(), hours), line, sign, wins: Number(won), rounds, parts };
      }),
    ),
  );
  await tx.$executeRaw`
    INSERT INTO group_totals AS total
    SELECT ${groupId}, source, hours, period, line, sum(sign), sum(sign * wins), sum(sign * rounds), sum(sign * parts)
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      AS change (source text, hours int, period int, line int, sign int, wins int, rounds int, parts float8)
    GROUP BY source, hours, period, line
    ON CONFLICT (group_id, source, hours, period, line) DO UPDATE SET games = total.games + excluded.games,
      wins = total.wins + excluded.wins, rounds = total.rounds + excluded.rounds, parts = total.parts + excluded.parts`;
}

async function addToMeetings({ tx, groupId }: Held, changes: readonly Signed[]): Promise<void> {
  const rows = changes.flatMap(({ source, seats, sign }) => {
    const lined = seats.filter(isLined);
    return lined.flatMap((one) =>
      lined
        .filter((other) => other !== one)
        .map((other) => ({
          source,
          line: one.line,
          other: other.line,
          sign,
          gap: againstPar(one) - againstPar(other),
        })),
    );
  });
  await tx.$executeRaw`
    INSERT INTO group_meetings AS total
    SELECT ${groupId}, source, line, other, sum(sign), sum(sign * (gap < 0)::int), sum(sign * (gap > 0)::int)
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      AS change (source text, line int, other int, sign int, gap float8)
    GROUP BY source, line, other
    ON CONFLICT (group_id, source, line, other) DO UPDATE SET games = total.games + excluded.games,
      ahead = total.ahead + excluded.ahead, behind = total.behind + excluded.behind`;
}

/** The most tables that one call changes, so that a large evening never holds the embedded database for long. */
const MOST_TABLES = 20;

/**
 * Makes what an activity adds to the group's figures equal to `tables`, whatever it added before. Returns false if there is
 * more to do, for which it must be called again.
 */
export async function recount(held: Held, activity: Activity, tables: readonly Counted[]): Promise<boolean> {
  const { tx, groupId } = held;
  const where = { groupId, kind: activity.kind, id: activity.id };
  const byId = (all: readonly Counted[]) => new Map(all.map((table) => [table.tableId, table]));
  const [before, after] = [byId(await countedIn(held, activity)), byId(tables)];
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (id) => !isDeepStrictEqual(before.get(id), after.get(id)),
  );
  if (changed.length === 0) return true;

  const ids = changed.slice(0, MOST_TABLES);
  const [off, on] = [ids.flatMap((id) => before.get(id) ?? []), ids.flatMap((id) => after.get(id) ?? [])];
  await tx.groupResult.deleteMany({ where: { ...where, tableId: { in: ids } } });
  await tx.groupResult.createMany({
    data: on.map((table) => ({
      ...where,
      ...table,
      worstRound: holderOf('WORST_ROUND', table.seats)?.rank ?? null,
      bestGame: holderOf('BEST_GAME', table.seats)?.rank ?? null,
      worstGame: holderOf('WORST_GAME', table.seats)?.rank ?? null,
    })),
  });
  const changes = [...off.map((table) => ({ ...table, sign: -1 })), ...on.map((table) => ({ ...table, sign: 1 }))];
  await addToTotals(held, changes);
  await addToMeetings(held, changes);
  return changed.length <= MOST_TABLES;
}
