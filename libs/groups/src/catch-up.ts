import { createLocks } from '@papayoo/guard';
import { countedRounds, isOver, type Sheet, SHEET_GREW, winnersOn } from '@papayoo/sheets';
import { giveWay, type Job, type Row, unlessDamaged } from '@papayoo/store';
import { type Evening, type PlayedTable, TOURNAMENT_GREW } from '@papayoo/tournaments';
import { type Activity, GROUP_CHANGED } from './group';
import { dropUnused } from './roster/lines';
import { type Lines, linesAt, placePeople } from './roster/places';
import { appearancesIn } from './season-standings';
import type { GroupsOptions, Held, Store } from './store';
import { type Counted, countedIn, recount } from './tally/counting';
import { seatsAt, type Source } from './tally/figures';

const GROUPS_A_RUN = 20;

/** How far one transaction got: there is more to do, the activity is still being played, or it is over. */
type Progress = 'MORE' | 'PLAYING' | 'OVER';

const sheetTable = (id: string, sheet: Sheet): PlayedTable => ({
  id,
  rounds: countedRounds(sheet).map(({ columns, points }) =>
    columns.map((place, index) => ({ place, points: points[index] ?? 0, own: true })),
  ),
  adjustments: new Map(),
  winners: winnersOn(sheet),
});

const countedAt = (tables: readonly PlayedTable[], lines: Lines, source: Source, at: Date): Counted[] =>
  tables
    .map((table) => ({ tableId: table.id, source, at, seats: seatsAt(table, lines) }))
    .filter(({ seats }) => seats.length > 0);

/** Takes an activity out of a group, with all that it added. Returns false if it must be called again. */
export async function forget(held: Held, activity: Activity): Promise<boolean> {
  const { tx, groupId } = held;
  if (!(await recount(held, activity, []))) return false;
  const where = { groupId, kind: activity.kind, id: activity.id };
  const lines = await linesAt(held, activity);
  await tx.groupPlace.deleteMany({ where });
  await dropUnused(
    held,
    [...lines.values()].filter((line) => line !== null),
  );
  return true;
}

/** Brings a group's roster and figures up to date with the evenings, sheets and games that are marked stale. */
export function createCatchUp({ database: { prisma }, games, sheets, tournaments }: GroupsOptions, store: Store) {
  const locks = createLocks();

  async function countEvening(held: Held, id: string, evening: Evening | null): Promise<Progress> {
    const { tx, groupId } = held;
    const activity = { kind: 'EVENING', id } as const;
    const key = { groupId, tournamentId: id };
    const isOwn = !!evening?.seasonId && (await tx.season.count({ where: { id: evening.seasonId, groupId } })) > 0;
    if (!evening || !isOwn) {
      await tx.groupEvening.deleteMany({ where: key });
      // A damaged evening keeps its places, for the day when it is restored.
      return (await (evening ? forget(held, activity) : recount(held, activity, []))) ? 'OVER' : 'MORE';
    }
    const { status, inPerson, playedAt: at } = evening;
    const lines = await placePeople(
      held,
      activity,
      evening.createdAt,
      await tournaments.evenings.peopleIn(tx, evening),
    );
    if (!(await recount(held, activity, countedAt(evening.tables, lines, inPerson ? 'SHEETS' : 'ONLINE', at))))
      return 'MORE';
    const row = { status, inPerson, standings: appearancesIn(evening, lines) };
    const isFirst = (await tx.groupEvening.count({ where: key })) === 0;
    await tx.groupEvening.upsert({ where: { groupId_tournamentId: key }, create: { ...key, ...row }, update: row });
    // Once only, for an evening from before there were groups. After that its games move as it changes.
    if (isFirst) await games.circles.move(tx, evening.gameIds, groupId);
    return status === 'FINISHED' ? 'OVER' : 'PLAYING';
  }

  async function countSheet(held: Held, id: string, at: Date): Promise<Progress> {
    const activity = { kind: 'SHEET', id } as const;
    const sheet = await unlessDamaged(sheets.stateOf(held.tx, id));
    const tables = sheet && isOver(sheet) ? [sheetTable(id, sheet)] : [];
    await recount(held, activity, countedAt(tables, await linesAt(held, activity), 'SHEETS', at));
    return sheet && !isOver(sheet) ? 'PLAYING' : 'OVER';
  }

  /** Only its lines can have changed. Its points come with its result. */
  async function countGame(held: Held, id: string): Promise<Progress> {
    const activity = { kind: 'GAME', id } as const;
    const lines = await linesAt(held, activity);
    const tables = (await countedIn(held, activity)).map((table) => ({
      ...table,
      seats: table.seats.map((seat) => ({ ...seat, line: lines.get(seat.place) ?? null })),
    }));
    await recount(held, activity, tables);
    return 'OVER';
  }

  async function refresh({ groupId, kind, id, revision, addedAt }: Row.GroupActivity): Promise<void> {
    // Read after the revision, so it holds at least that one. Its fold is shared with the evening's own readers.
    const evening = kind === 'EVENING' ? await unlessDamaged(tournaments.evenings.read(id)) : null;
    const count = (held: Held) => {
      if (kind === 'EVENING') return countEvening(held, id, evening);
      return kind === 'SHEET' ? countSheet(held, id, addedAt) : countGame(held, id);
    };
    for (let progress: Progress = 'MORE'; progress === 'MORE';) {
      // The embedded database answers without a turn of the event loop.
      await giveWay();
      progress = await prisma.$transaction(async (tx) => {
        // A damaged group is not tried again until a rebuild.
        const held = await unlessDamaged(store.hold(tx, groupId));
        if ((await tx.groupActivity.count({ where: { groupId, kind, id, counted: { lt: revision } } })) === 0)
          return 'OVER';
        const reached = held ? await count(held) : 'OVER';
        if (reached === 'MORE') return reached;
        await tx.$executeRaw`
          UPDATE group_activities SET counted = ${revision}, stale = revision > ${revision}, over = ${reached === 'OVER'}
          WHERE (kind, id, group_id) = (${kind}, ${id}, ${groupId})`;
        return reached;
      });
    }
  }

  /** Oldest first, so that each evening's names are sought among those of the evenings before it. */
  const catchUp = (groupId: string): Promise<void> =>
    locks.run(groupId, async () => {
      const stale = await prisma.groupActivity.findMany({
        where: { stale: true, groupId },
        orderBy: [{ addedAt: 'asc' }, { id: 'asc' }],
      });
      for (const activity of stale) await refresh(activity);
      if (stale.length > 0) await store.announce(groupId);
    });

  async function run(): Promise<boolean> {
    const owed = await prisma.$queryRaw<{ id: string }[]>`
      SELECT DISTINCT group_id AS id FROM group_activities WHERE stale ORDER BY id LIMIT ${GROUPS_A_RUN}`;
    // One that fails must not keep the others waiting.
    for (const outcome of await Promise.allSettled(owed.map(({ id }) => catchUp(id)))) {
      if (outcome.status === 'rejected') throw outcome.reason;
    }
    return owed.length === GROUPS_A_RUN;
  }

  const job: Job = {
    name: 'group-activities',
    everyMs: 5000,
    wakeOn: [TOURNAMENT_GREW, SHEET_GREW, GROUP_CHANGED],
    restMs: 500,
    run,
  };

  return {
    job,
    catchUp,
    async catchUpAll(): Promise<void> {
      while (await run());
    },
  };
}
