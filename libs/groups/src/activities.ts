import type { Caller } from '@papayoo/accounts';
import { badInput } from '@papayoo/guard';
import type { SheetListener } from '@papayoo/sheets';
import { gameIdsOf, type TournamentListener } from '@papayoo/tournaments';
import { forget } from './catch-up';
import { rootsOf } from './group';
import { readLines } from './roster/lines';
import { linesAt, pinPlaces, placePeople } from './roster/places';
import { readRoster } from './roster/view';
import { markStale, markStaleEverywhere } from './stale';
import { checkOrganiser, type Command, type GroupsOptions, type Held, noSuch, type Store } from './store';

/** The people that these lines stand for, each of whom must be there once. */
async function distinctPeople({ tx, groupId, group }: Held, numbers: readonly number[]): Promise<number[]> {
  const roots = new Map((await readLines(tx, groupId, group)).map(({ number, root }) => [number, root]));
  const people = numbers.flatMap((number) => roots.get(number) ?? []);
  if (people.length < numbers.length) throw noSuch('line');
  if (new Set(people).size < people.length) throw badInput('lines', 'Two of those lines are one person.');
  return people;
}

/** Putting sheets, challenges and evenings in a group, and hearing that they have changed. */
export function createActivities(options: GroupsOptions, store: Store, catchUp: (groupId: string) => Promise<void>) {
  const {
    database: { prisma },
    accounts,
    games,
    sheets,
    tournaments,
    dealSets,
    now,
  } = options;

  const sheetChanged: SheetListener = (tx, id) => markStaleEverywhere(tx, { kind: 'SHEET', id });

  const eveningChanged: TournamentListener = async (tx, id, state, events) => {
    const { seasonId, createdAt } = state;
    const evening = { kind: 'EVENING', id } as const;
    const has = (...types: (typeof events)[number]['type'][]) => events.some(({ type }) => types.includes(type));
    if (seasonId === null && !has('SeasonChosen')) return;
    // Its places before its mark, which is the order in which catching up locks them.
    const renamed = events.flatMap((event) => (event.type === 'NameChanged' ? (event.entrant ?? []) : []));
    if (renamed.length > 0)
      await tx.groupPlace.updateMany({ where: { ...evening, place: { in: renamed } }, data: { renamed: true } });
    await markStaleEverywhere(tx, evening);
    if (!has('SeasonChosen', 'SittingStarted', 'TablesOpened')) return;
    const season = seasonId === null ? null : await tx.season.findUnique({ where: { id: seasonId } });
    await games.circles.move(tx, gameIdsOf(state), season?.groupId ?? null);
    if (season) await markStale(tx, season.groupId, [{ ...evening, at: new Date(createdAt) }]);
  };

  return {
    sheetChanged,
    eveningChanged,

    /** `lines` has one for each of the sheet's names. Without it, the names are sought on the roster. */
    async addSheet(command: Command, id: string, lines: readonly number[] | null): Promise<void> {
      const { caller } = command;
      const sheet = await sheets.find({ sheetId: id, caller, key: null });
      await store.asMember(command, null, async (held) => {
        const activity = { kind: 'SHEET', id, at: new Date(now()) } as const;
        if (!sheet) throw noSuch('score sheet');
        if (sheet.place || sheet.role === 'READER')
          throw badInput('sheetId', "A tournament's sheets count with their evening.");
        if ((await held.tx.groupActivity.count({ where: { groupId: held.groupId, kind: 'SHEET', id } })) > 0) return [];
        if (lines && lines.length !== sheet.names.length) {
          throw badInput('lines', `This sheet has ${sheet.names.length} names. Send as many lines.`);
        }
        const named = sheet.names.flatMap((name, index) =>
          name === '' ? [] : { place: index + 1, name, authorId: caller.id, playerId: null, online: false },
        );
        if (!lines) await placePeople(held, activity, activity.at, named);
        else
          await pinPlaces(
            held,
            activity,
            activity.at,
            new Map((await distinctPeople(held, lines)).map((line, index) => [index + 1, line])),
          );
        await markStale(held.tx, held.groupId, [activity]);
        return [];
      });
    },

    /** The sheet itself stays, for whoever has its link. */
    removeSheet: (command: Command, id: string) =>
      store.asOrganiser(command, null, async (held) => {
        await forget(held, { kind: 'SHEET', id });
        await held.tx.groupActivity.deleteMany({ where: { groupId: held.groupId, kind: 'SHEET', id } });
        return [];
      }),

    async addChallenge(command: Command, id: string): Promise<void> {
      const set = await dealSets.find(id);
      await store.asMember(command, null, async ({ tx, groupId }) => {
        if (set?.day !== null) throw noSuch('challenge');
        const row = { groupId, kind: 'CHALLENGE', id, addedAt: new Date(now()), counted: 1, stale: false };
        await tx.groupActivity.createMany({ data: [row], skipDuplicates: true });
        return [];
      });
    },

    /** Enters people of the roster in an evening of one of its seasons, leaving out those who are in it already. */
    async enterLines(
      caller: Caller,
      tournamentId: string,
      numbers: readonly number[],
      commandId: string | null,
    ): Promise<void> {
      const evening = await tournaments.evenings.read(tournamentId);
      const season = evening?.seasonId ? await prisma.season.findUnique({ where: { id: evening.seasonId } }) : null;
      if (!evening || !season) throw noSuch('evening of a season');
      const { groupId } = season;
      const group = await store.read(groupId);
      checkOrganiser(group, caller);
      await catchUp(groupId);
      const activity = { kind: 'EVENING', id: tournamentId, at: evening.createdAt } as const;
      const reading = { tx: prisma, groupId, group };
      const entered = new Set(
        [...(await linesAt(reading, activity)).values()].filter((line) => line !== null).map(rootsOf(group)),
      );
      const lines = (await distinctPeople(reading, numbers)).filter((line) => !entered.has(line));
      if (lines.length === 0) return;
      const roster = await readRoster(prisma, accounts, groupId, group);
      const names = lines.map((line) => roster.lineAt(line)?.name ?? '');
      if (names.includes('')) throw badInput('lines', 'One of those lines has no name. Give it one first.');
      const owners = lines.map((line) => roster.lineAt(line)?.nameOwner ?? null);
      const entrants = await tournaments.addEntrants({ caller, tournamentId, commandId }, names, owners);
      // Until this commits they are matched by name, which differs only for namesakes.
      await prisma.$transaction(async (tx) => {
        const chosen = new Map(entrants.map((entrant, index) => [entrant, lines[index] ?? 0]));
        await pinPlaces(await store.hold(tx, groupId), activity, activity.at, chosen);
        await markStale(tx, groupId, [activity]);
      });
      await catchUp(groupId);
    },
  };
}
