import type { Caller } from '@papayoo/accounts';
import { unlessDamaged } from '@papayoo/store';
import { createActivities } from './activities';
import { createCatchUp } from './catch-up';
import { createErasure } from './erasure';
import { groupStream, isIn } from './group';
import { createMembership } from './membership';
import { type Page, type Paging, readPage } from './page';
import { createClaims } from './roster/claims';
import { copiesOf } from './roster/copies';
import { createEditing } from './roster/editing';
import { createSeasons } from './seasons';
import { createStore, type GroupsOptions, noSuch } from './store';
import { followGames } from './tally/online';
import { type GroupView, viewOf } from './view';

export type Groups = ReturnType<typeof createGroups>;

export function createGroups(options: GroupsOptions) {
  const { database } = options;
  const { prisma } = database;
  const store = createStore(options);
  const { catchUp, catchUpAll, job } = createCatchUp(options, store);
  const membership = createMembership(options, store);
  const { create, join, groupWith, rename, renewLink, removeMember, setOrganiser } = membership;
  const follower = followGames(options, store);

  /** Null for anyone but its members. */
  async function find(id: string, caller: Caller | null): Promise<GroupView | null> {
    // Asked first, so that an outsider does not even learn that a group is damaged.
    if (!caller || (await prisma.groupMember.count({ where: { groupId: id, playerId: caller.id } })) === 0) return null;
    const [group, row] = [await store.read(id), await prisma.group.findUnique({ where: { id } })];
    return row && isIn(group, caller.id)
      ? viewOf(options, row, group, caller, { catchUp, countGames: follower.step })
      : null;
  }

  return {
    read: async (id: string, caller: Caller) => (await find(id, caller)) ?? Promise.reject(noSuch('group')),
    ...{ find, create, join, groupWith, rename, renewLink, removeMember, setOrganiser, follower, job },
    ...createClaims(store),
    ...createEditing(options, store),
    ...createActivities(options, store, catchUp),
    seasons: createSeasons(options, store, membership, catchUp),
    erase: createErasure(options, store),
    copiesOf: (playerId: string) => copiesOf(prisma, playerId),

    idsOf: async (playerId: string) =>
      (await prisma.groupMember.findMany({ where: { playerId } })).map(({ groupId }) => groupId),

    /** In the order of their ids. Damaged ones are left out. */
    async mine(caller: Caller, paging: Paging): Promise<Page<GroupView>> {
      const { nodes, next } = await readPage(
        paging,
        (take, after) =>
          prisma.groupMember.findMany({
            where: { playerId: caller.id, groupId: { gt: after?.id ?? '' } },
            orderBy: { groupId: 'asc' },
            take,
          }),
        ({ groupId }) => ({ rank: 0, id: groupId }),
      );
      const groups = await Promise.all(nodes.map(({ groupId }) => unlessDamaged(find(groupId, caller))));
      return { nodes: groups.filter((group) => group !== null), next };
    },

    /** Who is who is kept, since people said some of it. Every figure is counted again. */
    async rebuild(): Promise<number> {
      const count = await groupStream.rebuild(database);
      await follower.replay(async (tx) => {
        await tx.$executeRaw`UPDATE group_activities SET revision = revision + 1, stale = true WHERE kind <> 'CHALLENGE'`;
        await tx.groupEvening.deleteMany();
        await tx.groupResult.deleteMany();
        await tx.groupTotal.deleteMany();
        await tx.groupMeeting.deleteMany();
      });
      await catchUpAll();
      return count;
    },

    audit: (fault: (id: string, message: string) => void) => groupStream.audit(database, fault),
  };
}
