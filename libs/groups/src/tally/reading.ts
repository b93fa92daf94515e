import type { Transaction } from '@papayoo/accounts';
import { Prisma } from '@papayoo/store';
import type { LineView, RosterView } from '../roster/view';
import { countedFrom } from './counting';
import { againstPar, holderOf, isLined, type RecordKind, RECORDS, type Source } from './figures';
import { cover } from './periods';

interface Total {
  readonly line: number;
  readonly games: number;
  readonly wins: number;
  readonly rounds: number;
  readonly parts: number;
}

export interface GroupStanding extends Omit<Total, 'parts'> {
  readonly name: string;
  readonly playerId: string | null;
  readonly againstPar: number | null;
}

export interface Meeting {
  readonly other: LineView;
  readonly games: number;
  readonly ahead: number;
  readonly behind: number;
}

export interface GroupRecord {
  readonly kind: RecordKind;
  readonly holder: LineView;
  readonly value: number;
  readonly at: Date;
  readonly gameId: string | null;
  readonly sheetId: string | null;
}

export interface Scope {
  readonly groupId: string;
  readonly source: Source;
}

async function totalsBetween(db: Transaction, scope: Scope, from: Date | null, to: Date | null): Promise<Total[]> {
  const { periods, ends } = cover(from?.getTime() ?? null, to?.getTime() ?? null);
  const runs = periods.map(
    (run) => Prisma.sql`
      SELECT * FROM group_totals WHERE group_id = ${scope.groupId} AND source = ${scope.source}
        AND hours = ${run.hours} AND period >= ${run.from} AND period < ${run.to}`,
  );
  const totals =
    runs.length === 0
      ? []
      : await db.$queryRaw<Total[]>`
    SELECT line, sum(games)::int AS games, sum(wins)::int AS wins, sum(rounds)::int AS rounds, sum(parts) AS parts
    FROM (${Prisma.join(runs, ' UNION ALL ')}) AS runs GROUP BY line`;
  for (const end of ends) {
    const rows = await db.groupResult.findMany({
      where: { ...scope, at: { gte: new Date(end.from), lt: new Date(end.to) } },
    });
    for (const seat of rows.flatMap((row) => countedFrom(row).seats).filter(isLined))
      totals.push({ ...seat, games: 1, wins: Number(seat.won) });
  }
  return totals;
}

/** Adds up the rows of the lines that are one person. */
function byPerson<Field extends string>(
  roster: RosterView,
  rows: readonly ({ line: number } & Record<NoInfer<Field>, number>)[],
  nothing: Record<Field, number>,
): (line: LineView) => Record<Field, number> {
  const sums = new Map<LineView | undefined, Record<Field, number>>();
  for (const row of rows) {
    const line = roster.lineAt(row.line);
    const sum = sums.get(line) ?? { ...nothing };
    for (const field in nothing) sum[field] += row[field];
    sums.set(line, sum);
  }
  return (line) => sums.get(line) ?? nothing;
}

/** Best first. Those who have no game in that time come last. */
export async function readTally(
  db: Transaction,
  scope: Scope,
  roster: RosterView,
  from: Date | null,
  to: Date | null,
): Promise<GroupStanding[]> {
  const totalOf = byPerson(roster, await totalsBetween(db, scope, from, to), {
    games: 0,
    wins: 0,
    rounds: 0,
    parts: 0,
  });
  const standings = roster.lines.map((line) => {
    const { parts, ...total } = totalOf(line);
    const figure = total.rounds === 0 ? null : againstPar({ parts, rounds: total.rounds });
    return {
      ...total,
      line: line.number,
      name: line.name,
      playerId: line.playerIds.at(-1) ?? null,
      againstPar: figure,
    };
  });
  const order = (standing: GroupStanding) => standing.againstPar ?? Number.MAX_SAFE_INTEGER;
  return standings.sort((a, b) => order(a) - order(b) || b.wins - a.wins || b.games - a.games);
}

/** Against everyone whom this person has sat with, the most met first. */
export async function readMeetings(
  db: Transaction,
  scope: Scope,
  roster: RosterView,
  person: LineView,
): Promise<Meeting[]> {
  const rows = await db.groupMeeting.findMany({ where: { ...scope, line: { in: [...person.numbers] } } });
  const met = rows.map((row) => ({ ...row, line: row.other }));
  const totalOf = byPerson(roster, met, { games: 0, ahead: 0, behind: 0 });
  return roster.lines
    .map((other) => ({ other, ...totalOf(other) }))
    .filter(({ other, games }) => games > 0 && other !== person)
    .sort((a, b) => b.games - a.games);
}

export async function readRecords(db: Transaction, scope: Scope, roster: RosterView): Promise<GroupRecord[]> {
  const records: GroupRecord[] = [];
  for (const kind of Object.keys(RECORDS) as RecordKind[]) {
    const orderBy = [{ [RECORDS[kind].column]: 'asc' }, { at: 'asc' }, { tableId: 'asc' }] as const;
    const row = await db.groupResult.findFirst({ where: scope, orderBy: [...orderBy] });
    const best = row && holderOf(kind, countedFrom(row).seats);
    const holder = best && roster.lineAt(best.line);
    if (!holder) continue;
    const isOnline = scope.source === 'ONLINE';
    records.push({
      kind,
      holder,
      value: best.value,
      at: row.at,
      gameId: isOnline ? row.tableId : null,
      sheetId: isOnline ? null : row.tableId,
    });
  }
  return records;
}
