import { type Action, needed, people, type Person, type Sim } from '../../../simulation';
import { anyName } from '../../tournaments/simulation/evening';
import { anyGroup, groups, learnOrganisers } from './group';

async function create(sim: Sim): Promise<void> {
  const [creator, ...others] = sim.draw.shuffled(people(sim));
  const made = await sim.send<{ id: string; inviteCode: string }>(
    needed(creator),
    'createGroup',
    { name: anyName(sim) },
    'id inviteCode',
  );
  const { id, inviteCode } = needed(made);
  groups(sim).push({ id, founderId: needed(creator).id, firstLink: inviteCode });
  for (const other of others.slice(0, 3)) await sim.send(other, 'joinGroup', { inviteCode });
}

async function join(sim: Sim): Promise<void> {
  const { inviteCode } = await anyGroup(sim);
  await sim.send(sim.draw.pick(people(sim)), 'joinGroup', { inviteCode });
}

async function checkShutOut(sim: Sim, id: string, person: Person): Promise<void> {
  await learnOrganisers(sim);
  const shown = [
    await sim.ask(person, 'group', { id }, 'id'),
    await sim.ask(person, 'games', { filter: { groupId: id } }),
  ];
  sim.check('erasure', 'whoever is out of a group reads nothing of it', shown, [null, null], id);
}

async function checkLinkEnded(sim: Sim, inviteCode: string): Promise<void> {
  const joined = await sim.send(sim.draw.pick(people(sim)), 'joinGroup', { inviteCode });
  sim.check('access', "a group's old link lets nobody in", joined, null);
}

async function leave(sim: Sim): Promise<void> {
  const { id, member, asMember } = await anyGroup(sim);
  needed(await asMember('leaveGroup'));
  await checkShutOut(sim, id, member);
}

async function remove(sim: Sim): Promise<void> {
  const { id, members, organiser, inviteCode, asOrganiser } = await anyGroup(sim);
  const removed = sim.draw.pick(members.filter((each) => each.id !== organiser.id));
  needed(await asOrganiser('removeGroupMember', { playerId: removed.id }));
  await checkShutOut(sim, id, removed);
  await checkLinkEnded(sim, inviteCode);
}

async function renewLink(sim: Sim): Promise<void> {
  const { inviteCode, asOrganiser } = await anyGroup(sim);
  needed(await asOrganiser('renewGroupLink'));
  await checkLinkEnded(sim, inviteCode);
}

async function setOrganiser(sim: Sim): Promise<void> {
  const { members, asOrganiser } = await anyGroup(sim);
  const { id, organises } = sim.draw.pick(members);
  await asOrganiser('setGroupOrganiser', { playerId: id, organises: !organises });
  await learnOrganisers(sim);
}

export const MEMBERSHIP: Readonly<Record<string, Action>> = {
  createGroup: [0.2, create],
  joinGroup: [0.5, join],
  leaveGroup: [0.15, leave],
  removeGroupMember: [0.15, remove],
  renewGroupLink: [0.15, renewLink],
  setGroupOrganiser: [0.2, setOrganiser],
  renameGroup: [0.1, async (sim) => (await anyGroup(sim)).asOrganiser('renameGroup', { name: anyName(sim) })],
};
