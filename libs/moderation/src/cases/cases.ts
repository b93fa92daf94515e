import { type Caller, checkRank, rankOf, readRank } from '@papayoo/accounts';
import type { Summary } from '@papayoo/games';
import { checkPageSize, FIRST_PAGE } from '@papayoo/guard';
import type { ModerationBase } from '../base';
import { cursorAt, type Page, pageOf, type Paging, parseCursor, type Place } from '../page';
import { createFiling, type Filing } from './filing';
import { noSuchCase } from './command';
import { casesInvolving, hasAnotherJudge, isInvolved, pendingCasesFor } from './involvement';
import { seatsOf } from './lookups';
import { type CaseFilter, queueSql } from './queue';
import { appealedRulings, type CaseState, liveClaim } from './state';
import { CASE_GREW, QUEUE_CHANGED, readCase, readCases } from './stream';
import { type CaseView, viewCase } from './view';

export type Cases = ReturnType<typeof createCases>;

export function createCases(base: ModerationBase) {
  const { database, accounts, games, now } = base;
  const { prisma } = database;
  const file = createFiling(base);

  /** The staff see who sits there now, and no claim whose holder has become a party and is yet to be released. */
  async function asItStands(caseId: string, state: CaseState, summary?: Summary): Promise<CaseState> {
    const holder = liveClaim(state, now())?.staffId;
    const claim = holder && (await isInvolved(base, holder, caseId)) ? null : state.claim;
    return { ...state, claim, seats: summary ? await seatsOf(base, summary) : state.seats };
  }

  async function viewAll(caller: Caller, states: ReadonlyMap<string, CaseState>): Promise<CaseView[]> {
    const { id } = caller;
    const role = rankOf(await readRank(prisma, caller), now());
    const asStaff = role ? [...states.keys()] : [];
    const own = await casesInvolving(base, id, asStaff);
    const summaries = role ? await games.summaries(asStaff) : [];
    const views: CaseView[] = [];
    for (const [caseId, stored] of states) {
      const rank = own.has(caseId) ? null : role;
      const summary = summaries.find((each) => each.id === caseId);
      const state = rank ? await asItStands(caseId, stored, summary) : stored;
      const isAppealed = appealedRulings(state).some(({ authorId }) => authorId === id);
      const anotherJudge = isAppealed && (await hasAnotherJudge(base, id, caseId));
      const view = viewCase(caseId, state, { id, rank, anotherJudge, now: now() });
      if (view) views.push(view);
    }
    return views;
  }

  async function viewOne(caller: Caller, gameId: string, state?: CaseState): Promise<CaseView | null> {
    const [view] = await viewAll(caller, new Map([[gameId, state ?? (await readCase(prisma, gameId))]]));
    return view ?? null;
  }

  async function open(caller: Caller, gameId: string, state?: CaseState): Promise<CaseView> {
    const view = await viewOne(caller, gameId, state);
    if (!view) throw noSuchCase();
    return view;
  }

  async function page(caller: Caller, places: readonly Place[], first: number): Promise<Page<CaseView>> {
    const { nodes, next } = pageOf(places, first, (place) => place);
    const ids = nodes.map((place) => place.id);
    return { nodes: await viewAll(caller, await readCases(prisma, ids)), next };
  }

  async function queue(staff: Caller, filter: CaseFilter, paging: Paging): Promise<Page<CaseView>> {
    checkRank(await readRank(prisma, staff), 'MODERATOR', now());
    const found = filter.search?.trim() ? await accounts.searchPlayers(filter.search, FIRST_PAGE) : [];
    const query = { staffId: staff.id, filter, named: found.map(({ id }) => id), now: now() };
    // Cases that involve the reader are dropped before the page is cut, so that neither its length nor its cursor tells.
    const places: Place[] = [];
    let { after } = paging;
    do {
      const rows = await prisma.$queryRaw<Place[]>(queueSql({ ...query, paging: { ...paging, after } }));
      const own = await casesInvolving(
        base,
        staff.id,
        rows.map(({ id }) => id),
      );
      places.push(...rows.filter(({ id }) => !own.has(id)));
      const last = rows[paging.first];
      after = last ? cursorAt(last) : null;
    } while (after !== null && places.length <= paging.first);
    return page(staff, places, paging.first);
  }

  return {
    queue,

    async countWaiting(staff: Caller): Promise<number> {
      checkRank(await readRank(prisma, staff), 'MODERATOR', now());
      return (await pendingCasesFor(base, staff.id)).others.length;
    },

    viewAll,
    find: (caller: Caller, gameId: string) => viewOne(caller, gameId),
    file: async (caller: Caller, filing: Filing) => open(caller, filing.gameId, await file(caller, filing)),

    /** The cases that the caller is party to, newest first. */
    async mine(caller: Caller, { first, after }: Paging): Promise<Page<CaseView>> {
      const cursor = after === null ? null : parseCursor(after);
      const earlier = cursor && [{ openedAt: { lt: cursor.at } }, { openedAt: cursor.at, gameId: { lt: cursor.id } }];
      const rows = await prisma.casePlayer.findMany({
        where: { playerId: caller.id, party: true, OR: earlier ?? undefined },
        orderBy: [{ openedAt: 'desc' }, { gameId: 'desc' }],
        take: checkPageSize(first) + 1,
      });
      const places = rows.map(({ gameId, openedAt }) => ({ id: gameId, at: openedAt }));
      return page(caller, places, first);
    },

    /** Access is decided again at each read, so a lost role ends these two. The slow poll shows a lapse. */
    async follow(caller: Caller, gameId: string) {
      await open(caller, gameId);
      return games.live.changes({ topic: CASE_GREW, key: gameId, read: () => open(caller, gameId) });
    },

    async followQueue(staff: Caller, filter: CaseFilter, first: number) {
      const read = () => queue(staff, filter, { first, after: null });
      await read();
      return games.live.changes({ ...QUEUE_CHANGED, read, restMs: 250 });
    },
  };
}
