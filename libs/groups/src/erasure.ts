import type { Transaction } from '@papayoo/accounts';
import { unlessDamaged } from '@papayoo/store';
import { type Group, type GroupFact, isIn, rootsOf } from './group';
import { eraseCopies } from './roster/copies';
import { ERASED, eraseNames, heldBy } from './roster/lines';
import type { GroupsOptions, Store } from './store';

/** If they were its only organiser, the group passes to the member who joined first. */
function departure({ organisers, members }: Group, playerId: string): GroupFact[] {
  const heir = organisers.every((id) => id === playerId) ? members.find((id) => id !== playerId) : undefined;
  return [
    ...(heir === undefined ? [] : [{ type: 'OrganiserAdded', playerId: heir } as const]),
    ...(organisers.includes(playerId) ? [{ type: 'OrganiserRemoved', playerId } as const] : []),
    ...(members.includes(playerId) ? [{ type: 'MemberRemoved', playerId } as const] : []),
  ];
}

/** Takes a player out of every group, with their name. What they typed about others stays while a group has an organiser. */
export function createErasure(options: GroupsOptions, store: Store) {
  const { random } = options;

  async function eraseFrom(tx: Transaction, groupId: string, playerId: string): Promise<void> {
    const played = await tx.groupPlace.findMany({
      where: { playerId, groupId },
      distinct: ['line'],
      select: { line: true },
    });
    const named = (await tx.groupLine.findMany({ where: { groupId, playerId } })).map(({ number }) => number);
    const theirs = [...played.flatMap(({ line }) => line ?? []), ...named];
    const held = await unlessDamaged(
      store.hold(tx, groupId, (group) => {
        theirs.push(...heldBy(group, playerId));
        return isIn(group, playerId) ? departure(group, playerId) : [];
      }),
    );
    await tx.groupLine.updateMany({ where: { groupId, playerId }, data: ERASED });
    await eraseCopies(options, tx, groupId, named);
    if (held) {
      // A line that another phone holds is still somebody's.
      const rootOf = rootsOf(held.group);
      const unheld = theirs.filter((line) => !held.group.claims.some((claim) => rootOf(claim.line) === rootOf(line)));
      await eraseCopies(options, tx, groupId, await eraseNames(held, unheld));
    } else {
      // A damaged group takes no event, and cannot say which line was theirs.
      await tx.groupMember.deleteMany({ where: { groupId, playerId } });
      await tx.groupLine.updateMany({ where: { groupId }, data: ERASED });
    }

    if ((await tx.groupMember.count({ where: { groupId, organises: true } })) > 0) return;
    await tx.groupLine.updateMany({ where: { groupId, authorId: { not: null } }, data: ERASED });
    await tx.season.updateMany({ where: { groupId }, data: { name: '' } });
    await tx.group.updateMany({
      where: { id: groupId, name: { not: '' } },
      data: { name: '', inviteCode: random.id(), organiserCode: random.id() },
    });
  }

  return async function erase(tx: Transaction, playerId: string): Promise<void> {
    const groups = await tx.$queryRaw<{ id: string }[]>`
      SELECT group_id AS id FROM group_members WHERE player_id = ${playerId}
      UNION SELECT group_id FROM group_events WHERE author_id = ${playerId}
      UNION SELECT group_id FROM group_lines WHERE ${playerId} IN (player_id, author_id)
      UNION SELECT group_id FROM group_places WHERE player_id = ${playerId} ORDER BY id`;
    for (const { id } of groups) await eraseFrom(tx, id, playerId);
  };
}
