import { mostly, needed, present, remembered, type Sim } from '../../../simulation';
import { seasons } from '../../tournaments/simulation/evening';

export const groups = remembered<{ id: string; founderId: string; firstLink?: string }[]>('groups', () => []);

const memberRows = (sim: Sim) =>
  sim.sql<{ group_id: string; player_id: string; organises: boolean }>('SELECT * FROM group_members ORDER BY 1, 2');

/** A group passes to an heir when its organiser is erased, so the crowd looks up who runs each season. */
export async function learnOrganisers(sim: Sim): Promise<void> {
  const rows = (await memberRows(sim)).filter(({ organises }) => organises);
  for (const season of seasons(sim)) {
    season.organisers = rows.flatMap((row) => (row.group_id === season.groupId ? row.player_id : []));
  }
}

export async function membersOf(sim: Sim, id: string) {
  const rows = (await memberRows(sim)).filter(({ group_id }) => group_id === id);
  return present(sim).flatMap((person) => {
    const row = rows.find(({ player_id }) => player_id === person.id);
    return row ? { ...person, organises: row.organises } : [];
  });
}

interface Shown {
  readonly inviteCode: string;
  readonly roster: readonly { readonly number: number }[];
}

/** One of the latest groups, and how its people send a command about it. */
export async function anyGroup(sim: Sim) {
  const { id } = sim.draw.pick(groups(sim).slice(-2));
  const members = await membersOf(sim, id);
  const reader = sim.draw.pick(members);
  const read = <Result>(selection: string) => sim.ask<Result>(reader, 'group', { id }, selection);
  const { inviteCode, roster } = needed(await read<Shown>('inviteCode roster { number }'));
  const organiser = mostly(
    sim,
    members.filter(({ organises }) => organises),
  );
  const member = mostly(sim, members);
  const sender =
    (by: typeof member) =>
    <Result = object>(mutation: string, args = {}, selection?: string) =>
      sim.send<Result>(by, mutation, { groupId: id, ...args }, selection);
  const lines = sim.draw.shuffled(roster.map(({ number }) => number));
  return {
    id,
    members,
    organiser,
    member,
    inviteCode,
    lines,
    read,
    asOrganiser: sender(organiser),
    asMember: sender(member),
  };
}

export type Visit = Awaited<ReturnType<typeof anyGroup>>;
