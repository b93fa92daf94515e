import type { Caller } from '@papayoo/accounts';
import { checkPageSize, type Slice, sliceOf } from '@papayoo/guard';
import { unlessDamaged } from '@papayoo/store';
import { type CsvForm, standingsCsv } from './csv';
import { createDirecting } from './directing';
import { createEntries } from './entries';
import { createEvenings } from './evenings';
import { type HistoryLine, lineOf } from './history';
import { createInPerson } from './in-person';
import { type Choice, readNameList } from './name-list/name-list';
import { createOnline } from './online';
import { createOrganising } from './organising';
import { found } from './rules/refusals';
import type { Attendance } from './rules/tournament';
import { type Command, createStore, notOrganiser, type TournamentsOptions } from './store';
import { tournamentStream } from './stream';
import { readTexts } from './texts';
import { entrantsOf, type TournamentView, viewOf } from './view';

export type Tournaments = ReturnType<typeof createTournaments>;

export function createTournaments(options: TournamentsOptions) {
  const { database, accounts, games } = options;
  const { prisma } = database;
  const store = createStore(options);
  const online = createOnline(options, store);
  const inPerson = createInPerson(options, store);
  const directing = createDirecting(options, store, online.announce);
  const entries = createEntries(options, store);

  async function find(id: string, caller: Caller | null): Promise<TournamentView | null> {
    const state = await store.find(id);
    if (!state) return null;
    const texts = await readTexts(prisma, id);
    const viewer = {
      playerId: caller?.id ?? null,
      organises: await store.organises(prisma, state, caller, options.now()),
    };
    return viewOf(id, state, texts, await entrantsOf(id, state, texts, accounts), viewer);
  }

  const read = async (id: string, caller: Caller | null) => found(await find(id, caller), 'tournament');
  /** Damaged ones are left out. */
  async function readAll(rows: readonly { id: string }[], caller: Caller | null): Promise<TournamentView[]> {
    const views = [];
    // One at a time, or a page of large ones would be a single long step.
    for (const { id } of rows) views.push(await unlessDamaged(find(id, caller)));
    return views.filter((view) => view !== null);
  }

  return {
    ...entries,
    ...createOrganising(options, store, online),
    ...directing,
    async setAttendance(command: Command, entrant: number, attendance: Attendance): Promise<void> {
      const { state, events } = await entries.setAttendance(command, entrant, attendance);
      if (events.length > 0 && attendance !== 'PRESENT') await directing.relieve(state, entrant);
    },
    endOpening: online.endOpening,
    sheetKeyOf: inPerson.keyOf,
    sheetHost: inPerson.sheetHost,
    dealSources: online.dealSources,
    organisers: online.organisers,
    follower: online.follower,
    opening: online.opening,
    onChange: store.onChange,
    onEnd: store.onEnd,
    find,
    read,
    setSeasonKeeper: store.setSeasonKeeper,
    evenings: createEvenings(options, store),

    /** Those that the caller created or entered, newest first. */
    async mine(caller: Caller, slice: Slice): Promise<TournamentView[]> {
      const rows = await prisma.$queryRaw<{ id: string }[]>`
        SELECT id FROM tournaments JOIN tournament_players ON tournament_id = id
        WHERE player_id = ${caller.id} ORDER BY created_at DESC, id`;
      return readAll(
        sliceOf(rows, ({ id }) => id, slice),
        caller,
      );
    },

    /** Sends the stream's length, which tells a reader to read again. */
    follow: (id: string) =>
      games.live.changes({
        topic: tournamentStream.topic,
        key: id,
        restMs: 500,
        read: async () => found(await store.seqOf(id), 'tournament'),
      }),

    async historyOf(id: string, first: number, before: number | null): Promise<HistoryLine[]> {
      const events = await tournamentStream.eventsOf(prisma, id);
      return events
        .filter(({ seq }) => seq < (before ?? Infinity))
        .slice(-checkPageSize(first))
        .reverse()
        .map(lineOf);
    },

    csvOf: ({ standings }: TournamentView, form: CsvForm) =>
      standingsCsv(
        standings.map((line) => ({
          ...line,
          name: line.entrant.name,
          byPart: line.bySitting,
          note: line.removed ? 'REMOVED' : undefined,
        })),
        'sitting',
        form,
      ),

    async readNames(id: string, caller: Caller, text: string, choice: Choice) {
      const { canOrganise, entrants } = await read(id, caller);
      if (!canOrganise) throw notOrganiser();
      return readNameList(
        text,
        entrants.map(({ name }) => name),
        choice,
      );
    },

    async rebuild(): Promise<Record<string, number>> {
      const tournament = await tournamentStream.rebuild(database);
      await online.replayResults();
      return tournament === 0 ? {} : { tournament };
    },

    audit: (fault: (id: string, message: string) => void) => tournamentStream.audit(database, fault),
  };
}
