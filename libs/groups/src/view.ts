import type { Caller } from '@papayoo/accounts';
import { badInput } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { type Group, peopleIn, type RosterChange } from './group';
import { createHappenings } from './happenings';
import { type Page, type Paging, readPage } from './page';
import { heldBy } from './roster/lines';
import { type LineView, readDoubts, readRoster, type RosterView } from './roster/view';
import { type GroupsOptions, noSuch } from './store';
import type { Source } from './tally/figures';
import { readMeetings, readRecords, readTally } from './tally/reading';

export interface MemberView {
  readonly playerId: string;
  readonly organises: boolean;
}

export interface ChangeView {
  readonly number: number;
  readonly kind: 'MERGE' | 'SPLIT';
  readonly at: Date;
  readonly authorId: string | null;
  readonly name: string;
  readonly intoName: string;
  readonly undone: boolean;
}

const changeView = (roster: RosterView, { seq, type, at, authorId, line, into, undone }: RosterChange): ChangeView => ({
  ...{ number: seq, at: new Date(at), authorId, undone },
  kind: type === 'LinesMerged' ? 'MERGE' : 'SPLIT',
  name: roster.nameAt(line),
  intoName: roster.nameAt(into),
});

interface Refreshing {
  readonly catchUp: (groupId: string) => Promise<void>;
  /** Counts the games that have just ended, in any group. */
  readonly countGames: () => Promise<unknown>;
}

export type GroupView = ReturnType<typeof viewOf>;

/** A group as one of its members sees it. What takes more than its stream is read when asked for, on one roster. */
export function viewOf(
  options: GroupsOptions,
  row: Row.Group,
  group: Group,
  caller: Caller,
  { catchUp, countGames }: Refreshing,
) {
  const {
    database: { prisma },
    accounts,
  } = options;
  const { id: groupId } = row;
  const happenings = createHappenings(options);
  let reading: Promise<RosterView> | undefined;
  const roster = () => (reading ??= catchUp(groupId).then(() => readRoster(prisma, accounts, groupId, group)));
  let counting: Promise<unknown> | undefined;
  /** So that whoever has just finished a game finds it in the figures. */
  const counted = () => (counting ??= countGames()).then(roster);

  async function lineAt(number: number): Promise<LineView> {
    const line = (await roster()).lineAt(number);
    if (!line) throw noSuch('line');
    return line;
  }

  async function linesOf(numbers: readonly number[]): Promise<LineView[]> {
    const all = await roster();
    return [...new Set(numbers.flatMap((number) => all.lineAt(number) ?? []))];
  }

  async function entrantsOf(tournamentId: string): Promise<LineView[]> {
    await roster();
    const places = await prisma.groupPlace.findMany({
      where: { kind: 'EVENING', id: tournamentId, groupId },
      orderBy: { place: 'asc' },
    });
    return linesOf(places.flatMap(({ line }) => line ?? []));
  }

  return {
    id: groupId,
    name: row.name,
    inviteCode: row.inviteCode,
    canOrganise: group.organisers.includes(caller.id),
    people: (): MemberView[] =>
      peopleIn(group).map((playerId) => ({ playerId, organises: group.organisers.includes(playerId) })),
    ownLines: () => linesOf(heldBy(group, caller.id).toReversed()),
    allLines: async (tournamentId: string | null) =>
      tournamentId === null ? (await roster()).lines : entrantsOf(tournamentId),

    async doubtsIn(tournamentId: string | null) {
      const all = await roster();
      return readDoubts(prisma, groupId, all, tournamentId === null ? all.lines : await entrantsOf(tournamentId));
    },

    async changesFrom(paging: Paging): Promise<Page<ChangeView>> {
      const all = await roster();
      const read = (take: number, after: { rank: number } | null) =>
        group.changes
          .filter(({ seq }) => seq < (after?.rank ?? Infinity))
          .slice(-take)
          .reverse()
          .map((change) => changeView(all, change));
      return readPage(paging, read, ({ number }) => ({ rank: number, id: '' }));
    },

    async tallyOf(source: Source, from: Date | null, to: Date | null) {
      if (from && to && from > to) throw badInput('to', '`to` is before `from`.');
      return readTally(prisma, { groupId, source }, await counted(), from, to);
    },
    meetingsOf: async (source: Source, line: number) =>
      readMeetings(prisma, { groupId, source }, await counted(), await lineAt(line)),
    recordsOf: async (source: Source) => readRecords(prisma, { groupId, source }, await counted()),

    tables: () => happenings.tablesOf(groupId, caller.id),
    goingOn: async () => happenings.now(groupId, await roster()),
    holdsSheet: async (id: string) => (await prisma.groupActivity.count({ where: { groupId, kind: 'SHEET', id } })) > 0,
    sheetsFrom: async (paging: Paging) => happenings.sheetsOf(groupId, await roster(), paging),
    playedBy: async (line: number, paging: Paging) =>
      happenings.activitiesOf(groupId, await roster(), await lineAt(line), paging),
  };
}
