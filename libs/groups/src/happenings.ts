import type { Summary } from '@papayoo/games';
import { unlessDamaged } from '@papayoo/store';
import type { Activity, ActivityKind } from './group';
import { type Page, type Paging, readPage } from './page';
import type { LineView, RosterView } from './roster/view';
import type { GroupsOptions } from './store';

export interface ActivityView extends Activity {
  readonly at: Date;
  /** An evening's title, or the names of the roster that played a sheet or a game. Empty for a challenge. */
  readonly name: string;
}

/** Of each kind of thing that is going on, the newest so many. */
const MOST_AT_ONCE = 10;

const positionOf = ({ at, id }: { at: Date; id: string }) => ({ rank: at.getTime(), id });

/** Lists what a group is playing and has played. */
export function createHappenings({ database: { prisma }, games, tournaments, dealSets }: GroupsOptions) {
  async function described(
    groupId: string,
    roster: RosterView,
    rows: readonly { kind: string; id: string; at: Date }[],
  ): Promise<ActivityView[]> {
    const titles = await tournaments.evenings.titlesOf(rows.flatMap(({ kind, id }) => (kind === 'EVENING' ? id : [])));
    const tables = rows.filter(({ kind }) => kind === 'SHEET' || kind === 'GAME').map(({ kind, id }) => ({ kind, id }));
    const places =
      tables.length === 0
        ? []
        : await prisma.groupPlace.findMany({ where: { groupId, OR: tables }, orderBy: { place: 'asc' } });
    return rows.map(({ kind, id, at }) => {
      const lines = places.flatMap((place) => (place.kind === kind && place.id === id ? (place.line ?? []) : []));
      const names = lines.map((line) => roster.lineAt(line)?.name ?? '').filter((name) => name !== '');
      return {
        kind: kind as ActivityKind,
        id,
        at,
        name: kind === 'EVENING' ? (titles.get(id) ?? '') : names.join(', '),
      };
    });
  }

  const newestFirst = [{ addedAt: 'desc' }, { id: 'desc' }] as const;

  return {
    /** The tables that wait for players or are being played. */
    tablesOf: async (groupId: string, playerId: string): Promise<readonly Summary[]> =>
      (await games.list(playerId, { circleId: groupId, status: ['OPEN', 'RUNNING'] }, 2 * MOST_AT_ONCE, null)).games,

    /** The evenings and sheets that are not over, and the challenges that are open. */
    async now(groupId: string, roster: RosterView): Promise<ActivityView[]> {
      const open = [];
      for (const kind of ['EVENING', 'SHEET', 'CHALLENGE']) {
        const rows = await prisma.groupActivity.findMany({
          where: { groupId, kind, over: false },
          orderBy: [...newestFirst],
          take: MOST_AT_ONCE,
        });
        for (const { id, addedAt: at } of rows) {
          const set = kind === 'CHALLENGE' ? await unlessDamaged(dealSets.find(id)) : undefined;
          if (set === undefined || (set !== null && !dealSets.isClosed(set))) open.push({ kind, id, at });
        }
      }
      return described(groupId, roster, open);
    },

    sheetsOf: (groupId: string, roster: RosterView, paging: Paging): Promise<Page<ActivityView>> =>
      readPage(
        paging,
        async (take, after) => {
          const at = new Date(after?.rank ?? 0);
          const older = after && { addedAt: { lte: at }, OR: [{ addedAt: { lt: at } }, { id: { lt: after.id } }] };
          const rows = await prisma.groupActivity.findMany({
            where: { groupId, kind: 'SHEET', ...older },
            orderBy: [...newestFirst],
            take,
          });
          return described(
            groupId,
            roster,
            rows.map((row) => ({ ...row, at: row.addedAt })),
          );
        },
        positionOf,
      ),

    /** Where a person has had a place, newest first. */
    activitiesOf: (
      groupId: string,
      roster: RosterView,
      { numbers }: LineView,
      paging: Paging,
    ): Promise<Page<ActivityView>> =>
      readPage(
        paging,
        async (take, after) => {
          const before = new Date(after?.rank ?? Date.UTC(9999, 0)).toISOString();
          const rows = await prisma.$queryRaw<{ kind: string; id: string; at: Date }[]>`
            SELECT DISTINCT kind, id, at FROM group_places WHERE group_id = ${groupId} AND line = ANY(${[...numbers]}::int[])
              AND (at, id) < (${before}::timestamptz, ${after?.id ?? ''}) ORDER BY at DESC, id DESC LIMIT ${take}`;
          return described(groupId, roster, rows);
        },
        positionOf,
      ),
  };
}
