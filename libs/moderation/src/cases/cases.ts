import type { Caller } from '@papayoo/accounts';
import { checkPageSize, LIMITS } from '@papayoo/guard';
import type { ModerationBase } from '../base';
import { type Page, pageOf, type Paging, parseCursor } from '../page';
import { checkRank, hasAnotherJudge, rankOf, readRank } from '../staff/rank';
import { createFiling, type Filing } from './filing';
import { noSuchCase } from './command';
import { type CaseFilter, queueSql } from './queue';
import { appealedRulings, type CaseState } from './state';
import { CASE_GREW, QUEUE_CHANGED, readCase, readCases } from './stream';
import { type CaseView, viewCase } from './view';

interface Place {
  readonly id: string;
  readonly at: Date;
}

export type Cases = ReturnType<typeof createCases>;

export function createCases(base: ModerationBase) {
  const { database, accounts, games, now } = base;
  const { prisma } = database;
  const file = createFiling(base);

  async function viewAll(caller: Caller, states: ReadonlyMap<string, CaseState>): Promise<CaseView[]> {
    const { id } = caller;
    const rank = rankOf(await readRank(prisma, caller), now());
    const views: CaseView[] = [];
    for (const [gameId, state] of states) {
      const isAppealed = appealedRulings(state).some(({ authorId }) => authorId === id);
      const excluded = [id, ...state.seats.map(({ playerId }) => playerId)];
      const anotherJudge = isAppealed && (await hasAnotherJudge(prisma, excluded, now()));
      const view = viewCase(gameId, state, { id, rank, anotherJudge, now: now() });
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
    const found = filter.search?.trim() ? await accounts.searchPlayers(filter.search, LIMITS.pageSize) : [];
    const query = { staffId: staff.id, filter, named: found.map(({ id }) => id), paging, now: now() };
    return page(staff, await prisma.$queryRaw<Place[]>(queueSql(query)), paging.first);
  }

  return {
    queue,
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
