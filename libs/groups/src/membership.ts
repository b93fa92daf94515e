import { createHash } from 'node:crypto';
import type { Caller } from '@papayoo/accounts';
import { idFor } from '@papayoo/games';
import { cleanLine, limitExceeded, LIMITS, Refused } from '@papayoo/guard';
import { type Group, type GroupFact, isIn, peopleIn } from './group';
import { creditEarlierGames, lineOnJoining } from './roster/claims';
import { dropUnused, heldBy } from './roster/lines';
import { checkOrganiser, type Command, type GroupsOptions, type Held, noSuch, type Store } from './store';

const digest = (code: string) => createHash('sha256').update(code).digest('hex');

function checkRoom(group: Group, playerId: string): void {
  if (isIn(group, playerId) || peopleIn(group).length < LIMITS.groupMembers) return;
  throw limitExceeded('groupMembers', 'members a group', 'An organiser can remove some.');
}

function addOrganiser(group: Group, playerId: string): GroupFact[] {
  checkRoom(group, playerId);
  if (group.organisers.length < LIMITS.seasonOrganisers) return [{ type: 'OrganiserAdded', playerId }];
  throw limitExceeded('seasonOrganisers', 'organisers a group', 'One must step down first.');
}

/** An organiser may step down, or remove one who came after them. */
function removeOrganiser({ organisers }: Group, caller: Caller, playerId: string): GroupFact[] {
  if (!organisers.includes(playerId)) return [];
  if (organisers.length > 1 && organisers.indexOf(playerId) >= organisers.indexOf(caller.id))
    return [{ type: 'OrganiserRemoved', playerId }];
  throw new Refused('FORBIDDEN', 'You cannot remove the only organiser, or one who came before you.', {
    reason: 'ORGANISER_STAYS',
  });
}

export type Membership = ReturnType<typeof createMembership>;

/** Who is in a group, and who runs it. */
export function createMembership({ database: { prisma }, rates, random }: GroupsOptions, store: Store) {
  const renew = ({ tx, groupId }: Held, code: 'inviteCode' | 'organiserCode') =>
    tx.group.update({ where: { id: groupId }, data: { [code]: random.id() } });

  /** The links that someone has seen stop working when they lose what those links give, unless they left by themselves. */
  async function takeRole(held: Held, caller: Caller, playerId: string, facts: GroupFact[], stays: boolean) {
    if (facts.some(({ type }) => type === 'OrganiserRemoved')) await renew(held, 'organiserCode');
    const isShutOut = playerId !== caller.id || peopleIn(held.group).length === 1;
    if (facts.length > 0 && !stays && isShutOut) await renew(held, 'inviteCode');
    return facts;
  }

  async function groupWith(inviteCode: string) {
    const row = /^\w{1,64}$/.test(inviteCode) ? await prisma.group.findUnique({ where: { inviteCode } }) : null;
    return row && { id: row.id, name: row.name };
  }

  const linkEnded = () =>
    new Refused('NOT_FOUND', 'That link leads to no group. It may have been renewed: ask for the new one.', {
      reason: 'GROUP_LINK_ENDED',
    });

  /** Makes a group that the caller organises, with whatever `more` adds. Returns its id. */
  async function found(
    caller: Caller,
    kind: 'group' | 'season',
    name: string,
    commandId: string | null,
    more: (held: Held) => Promise<GroupFact[]>,
  ) {
    await rates.take('accountChanges', caller.id);
    const groupId = idFor(caller, kind, commandId, random);
    await store.asAnyone({ caller, groupId, commandId }, ['create', name], async (held) => {
      if (held.group.seq > 0) return [];
      await held.tx.group.create({ data: { id: groupId, name, inviteCode: random.id(), organiserCode: random.id() } });
      return [{ type: 'OrganiserAdded', playerId: caller.id }, ...(await more(held))];
    });
    return groupId;
  }

  async function admit(held: Held, caller: Caller): Promise<GroupFact[]> {
    if (held.group.members.includes(caller.id)) return [];
    checkRoom(held.group, caller.id);
    return [{ type: 'MemberJoined', playerId: caller.id }, ...(await lineOnJoining(held, caller))];
  }

  return {
    found,
    groupWith,

    create: (caller: Caller, typed: string, commandId: string | null) =>
      found(caller, 'group', cleanLine('title', typed, 'name'), commandId, (held) => admit(held, caller)),

    /** Returns the group's id. */
    async join(caller: Caller, inviteCode: string, commandId: string | null): Promise<string> {
      const groupId = (await groupWith(inviteCode))?.id;
      if (groupId === undefined) throw linkEnded();
      async function decide(held: Held) {
        // It may have been renewed while this waited for the group's lock.
        if ((await held.tx.group.count({ where: { id: groupId, inviteCode } })) === 0) throw linkEnded();
        return admit(held, caller);
      }
      await store.asAnyone({ caller, groupId, commandId }, ['join'], decide, (held) =>
        creditEarlierGames(held, caller.id),
      );
      return groupId;
    },

    rename(command: Command, typed: string) {
      const name = cleanLine('title', typed, 'name');
      return store.asOrganiser(command, ['rename', name], async ({ tx, groupId }) => {
        const { count } = await tx.group.updateMany({ where: { id: groupId, name: { not: name } }, data: { name } });
        return count === 0 ? [] : [{ type: 'GroupRenamed' }];
      });
    },

    renewLink: (command: Command) =>
      store.asOrganiser(
        command,
        ['renew'],
        () => [{ type: 'LinkRenewed' }],
        (held) => renew(held, 'inviteCode'),
      ),

    /** Anyone may leave. Their line and its results stay. */
    removeMember(command: Command, playerId: string) {
      const { caller } = command;
      let lines: number[] = [];
      function decide(held: Held) {
        const { group } = held;
        if (playerId !== caller.id) checkOrganiser(group, caller);
        lines = heldBy(group, playerId);
        const isLast = playerId === caller.id && peopleIn(group).length === 1;
        const facts: GroupFact[] = isLast
          ? [{ type: 'OrganiserRemoved', playerId }]
          : removeOrganiser(group, caller, playerId);
        if (group.members.includes(playerId)) facts.push({ type: 'MemberRemoved', playerId });
        return takeRole(held, caller, playerId, facts, false);
      }
      return store.asMember(command, ['remove', playerId], decide, (held) => dropUnused(held, lines));
    },

    /** Whoever stops organising in this way stays a member. */
    setOrganiser: (command: Command, playerId: string, organises: boolean) =>
      store.asOrganiser(command, ['organiser', playerId, organises], (held) => {
        const { group } = held;
        if (!isIn(group, playerId)) throw noSuch('member');
        if (organises) return group.organisers.includes(playerId) ? [] : addOrganiser(group, playerId);
        const facts = removeOrganiser(group, command.caller, playerId);
        if (!group.members.includes(playerId)) facts.unshift({ type: 'MemberJoined', playerId });
        return takeRole(held, command.caller, playerId, facts, true);
      }),

    /** A code works once. */
    becomeOrganiser: (command: Command, code: string) =>
      store.asAnyone(command, null, async (held) => {
        const { organiserCode } = await held.tx.group.findUniqueOrThrow({ where: { id: held.groupId } });
        if (held.group.organisers.includes(command.caller.id)) return [];
        if (digest(code) !== digest(organiserCode)) {
          throw new Refused('FORBIDDEN', 'That link has been used. Ask for a new one.', { reason: 'LINK_SPENT' });
        }
        await renew(held, 'organiserCode');
        return addOrganiser(held.group, command.caller.id);
      }),

    /** Undoes `becomeOrganiser`: someone who never joined as a member is then out of the group. */
    removeOrganiser: (command: Command, playerId: string) =>
      store.asAnyone(command, null, (held) => {
        checkOrganiser(held.group, command.caller);
        const facts = removeOrganiser(held.group, command.caller, playerId);
        return takeRole(held, command.caller, playerId, facts, held.group.members.includes(playerId));
      }),
  };
}
