import type { Caller, Transaction } from '@papayoo/accounts';
import { idFor } from '@papayoo/games';
import { cleanLine, limitExceeded, LIMITS } from '@papayoo/guard';
import { giveWay, type Row, unlessDamaged } from '@papayoo/store';
import { type CsvForm, type SeasonKeeper, standingsCsv, type TournamentStatus } from '@papayoo/tournaments';
import type { GroupFact } from './group';
import type { Membership } from './membership';
import { readRoster } from './roster/view';
import { type Appearance, type SeasonStanding, startStandings } from './season-standings';
import { checkOrganiser, type GroupsOptions, type Held, noSuch, type Store } from './store';

export interface SeasonView {
  readonly id: string;
  readonly groupId: string;
  readonly name: string;
  readonly organiserIds: readonly string[];
  readonly canOrganise: boolean;
  readonly inviteCode: string | null;
}

export interface EveningSummary {
  readonly id: string;
  readonly name: string;
  readonly createdAt: Date;
  readonly status: TournamentStatus;
  readonly inPerson: boolean;
  readonly canOrganise: boolean;
}

/** How many evenings are added up between two turns of the event loop. */
const EVENINGS_AT_ONCE = 5;

async function open({ tx, groupId }: Held, id: string, name: string): Promise<GroupFact[]> {
  const number = (await tx.season.count({ where: { groupId } })) + 1;
  if (number > LIMITS.groupSeasons) throw limitExceeded('groupSeasons', 'seasons a group', 'Go on in one of them.');
  await tx.season.create({ data: { id, groupId, number, name } });
  return [{ type: 'SeasonOpened', seasonId: id }];
}

/** A season is some of a group's evenings. The group gives it its organisers, and says who is who. */
export function createSeasons(
  options: GroupsOptions,
  store: Store,
  membership: Membership,
  catchUp: (groupId: string) => Promise<void>,
) {
  const {
    database: { prisma },
    accounts,
    tournaments,
    random,
  } = options;
  const { evenings } = tournaments;

  async function viewOf({ id, groupId, name }: Row.Season, caller: Caller | null): Promise<SeasonView> {
    const { organisers: organiserIds } = await store.read(groupId);
    const canOrganise = caller !== null && organiserIds.includes(caller.id);
    const group = canOrganise ? await prisma.group.findUnique({ where: { id: groupId } }) : null;
    return { id, groupId, name, organiserIds, canOrganise, inviteCode: group?.organiserCode ?? null };
  }

  async function find(id: string, caller: Caller | null): Promise<SeasonView | null> {
    const row = await prisma.season.findUnique({ where: { id } });
    return row && viewOf(row, caller);
  }

  async function read(id: string, caller: Caller | null): Promise<SeasonView> {
    const season = await find(id, caller);
    if (!season) throw noSuch('season');
    return season;
  }

  async function commandOn(caller: Caller, id: string) {
    return { caller, groupId: (await read(id, caller)).groupId, commandId: null };
  }

  /** Oldest first, without the damaged ones. */
  async function soundEvenings({ id, groupId }: SeasonView) {
    await catchUp(groupId);
    return (await evenings.inSeason(id)).filter(({ damaged }) => !damaged);
  }

  async function standingsOf(season: SeasonView): Promise<SeasonStanding[]> {
    const { groupId } = season;
    const ids = (await soundEvenings(season)).map(({ id }) => id);
    const standings = startStandings(
      await readRoster(prisma, accounts, groupId, await store.read(groupId)),
      ids.length,
    );
    for (let from = 0; from < ids.length; from += EVENINGS_AT_ONCE) {
      await giveWay();
      const some = ids.slice(from, from + EVENINGS_AT_ONCE);
      const rows = await prisma.groupEvening.findMany({ where: { groupId, tournamentId: { in: some } } });
      // The column holds what `appearancesIn` made.
      const stored = new Map(rows.map((row) => [row.tournamentId, row.standings as Appearance[]]));
      some.forEach((id, index) => standings.add(from + index, stored.get(id) ?? []));
    }
    await giveWay();
    return standings.ranked();
  }

  const keeper: SeasonKeeper = {
    async organisersOf(db: Transaction, seasonId: string) {
      const rows = await db.$queryRaw<{ id: string }[]>`
        SELECT player_id AS id FROM seasons JOIN group_members USING (group_id) WHERE seasons.id = ${seasonId} AND organises`;
      return rows.map(({ id }) => id);
    },
  };

  return {
    keeper,
    find,
    standingsOf,

    /** Those of every group that the caller organises. */
    async mine(caller: Caller): Promise<SeasonView[]> {
      const groups = await prisma.groupMember.findMany({ where: { playerId: caller.id, organises: true } });
      const rows = await prisma.season.findMany({
        where: { groupId: { in: groups.map(({ groupId }) => groupId) } },
        orderBy: { id: 'asc' },
      });
      const seasons = await Promise.all(rows.map((row) => unlessDamaged(viewOf(row, caller))));
      return seasons.filter((season) => season !== null).sort((a, b) => a.name.localeCompare(b.name));
    },

    /** Newest first. */
    async of(groupId: string, caller: Caller | null): Promise<SeasonView[]> {
      const rows = await prisma.season.findMany({ where: { groupId }, orderBy: { number: 'desc' } });
      return Promise.all(rows.map((row) => viewOf(row, caller)));
    },

    /** With no group, it makes one that has the season's name and id. */
    async create(caller: Caller, groupId: string | null, typed: string, commandId: string | null): Promise<SeasonView> {
      const name = cleanLine('title', typed, 'name');
      if (groupId === null) {
        return read(
          await membership.found(caller, 'season', name, commandId, (held) => open(held, held.groupId, name)),
          caller,
        );
      }
      const id = idFor(caller, `season of ${groupId}`, commandId, random);
      await store.asOrganiser({ caller, groupId, commandId }, ['season', name], (held) => open(held, id, name));
      return read(id, caller);
    },

    async rename(caller: Caller, id: string, typed: string): Promise<SeasonView> {
      const name = cleanLine('title', typed, 'name');
      await store.asAnyone(await commandOn(caller, id), null, async ({ tx, group }) => {
        checkOrganiser(group, caller);
        const { count } = await tx.season.updateMany({ where: { id, name: { not: name } }, data: { name } });
        return count === 0 ? [] : [{ type: 'SeasonRenamed' }];
      });
      return read(id, caller);
    },

    async becomeOrganiser(caller: Caller, id: string, code: string): Promise<SeasonView> {
      await membership.becomeOrganiser(await commandOn(caller, id), code);
      return read(id, caller);
    },

    async removeOrganiser(caller: Caller, id: string, playerId: string): Promise<SeasonView> {
      await membership.removeOrganiser(await commandOn(caller, id), playerId);
      return read(id, caller);
    },

    async eveningsOf(season: SeasonView, caller: Caller | null): Promise<EveningSummary[]> {
      const sound = await soundEvenings(season);
      const ids = sound.map(({ id }) => id);
      const where = { groupId: season.groupId, tournamentId: { in: ids } };
      const rows = await prisma.groupEvening.findMany({ where, omit: { standings: true } });
      const [titles, canOrganise] = [await evenings.titlesOf(ids), await evenings.mayRun(season.id, caller)];
      return sound.flatMap(({ id, createdAt }) => {
        const row = rows.find(({ tournamentId }) => tournamentId === id);
        if (!row) return [];
        return {
          id,
          createdAt,
          canOrganise,
          name: titles.get(id) ?? '',
          inPerson: row.inPerson,
          status: row.status as TournamentStatus,
        };
      });
    },

    damagedEveningsOf: async ({ id }: SeasonView) =>
      (await evenings.inSeason(id)).flatMap((each) => (each.damaged ? each.id : [])),

    async csvOf(season: SeasonView, form: CsvForm): Promise<string> {
      const lines = (await standingsOf(season)).map((line) => ({
        ...line,
        byPart: line.byEvening,
        note: line.qualified ? undefined : ('UNQUALIFIED' as const),
      }));
      return standingsCsv(lines, 'evening', form);
    },
  };
}
