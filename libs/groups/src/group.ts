import { defineStream, type StreamStamp } from '@papayoo/store';

/** The topic of the wake-up that a group, its figures or one of its seasons has changed. Its key is the id of either. */
export const GROUP_CHANGED = 'group';

export type ActivityKind = 'GAME' | 'SHEET' | 'EVENING' | 'CHALLENGE';

/** Something that a group has played. */
export interface Activity {
  readonly kind: ActivityKind;
  readonly id: string;
}

/** A seat of a game, a column of a sheet or an entrant of an evening, by its number. */
export interface Place extends Activity {
  readonly place: number;
}

/** A place that a split took, as it stood before. */
export interface MovedPlace extends Place {
  readonly line: number;
  readonly chosen: boolean;
}

/** A storage contract. Lines are numbered from 1, and names are kept apart. */
interface EventData {
  OrganiserAdded: { playerId: string };
  OrganiserRemoved: { playerId: string };
  MemberJoined: { playerId: string };
  MemberRemoved: { playerId: string };
  GroupRenamed: object;
  LinkRenewed: object;
  SeasonOpened: { seasonId: string };
  SeasonRenamed: object;
  LinesAdded: { count: number };
  LineRenamed: { line: number };
  LineClaimed: { line: number; playerId: string };
  LineReleased: { line: number; playerId: string };
  LineKeptApart: { line: number };
  LinesMerged: { line: number; into: number };
  LineSplit: { line: number; into: number; places: readonly MovedPlace[] };
  /** `change` is the seq of a merge or a split. */
  ChangeUndone: { change: number };
}

export type GroupFact = { [K in keyof EventData]: { readonly type: K } & Readonly<EventData[K]> }[keyof EventData];
export type GroupEvent = GroupFact & StreamStamp;

export type RosterChange = Extract<GroupEvent, { type: 'LinesMerged' | 'LineSplit' }> & { readonly undone: boolean };

export interface Group {
  readonly seq: number;
  /** The longest serving first. One who came by a season's link is in the group for only as long as they organise it. */
  readonly organisers: readonly string[];
  /** In the order in which they joined. */
  readonly members: readonly string[];
  /** Which accounts hold which lines. An account plays online as the last line that it claimed. */
  readonly claims: readonly { readonly line: number; readonly playerId: string }[];
  readonly changes: readonly RosterChange[];
}

export const peopleIn = ({ organisers, members }: Group): string[] => [...new Set([...organisers, ...members])];

export const isIn = ({ organisers, members }: Group, playerId: string): boolean =>
  members.includes(playerId) || organisers.includes(playerId);

/** Gives the line that stands for any line, once merges are followed. */
export function rootsOf({ changes }: Group): (line: number) => number {
  const merges = changes.filter(({ type, undone }) => type === 'LinesMerged' && !undone);
  const parents = new Map(merges.map(({ line, into }) => [line, into]));
  return (line) => {
    let root = line;
    for (let next = parents.get(root); next !== undefined; next = parents.get(root)) root = next;
    return root;
  };
}

const without = (ids: readonly string[], id: string) => ids.filter((each) => each !== id);

/** Whoever is no longer in the group holds no line. */
const afterLeaving = (group: Group, playerId: string): Group =>
  isIn(group, playerId) ? group : { ...group, claims: group.claims.filter((claim) => claim.playerId !== playerId) };

function evolve(group: Group, event: GroupEvent): Group {
  const { organisers, members, claims, changes } = group;
  switch (event.type) {
    case 'OrganiserAdded':
      return { ...group, organisers: [...organisers, event.playerId] };
    case 'OrganiserRemoved':
      return afterLeaving({ ...group, organisers: without(organisers, event.playerId) }, event.playerId);
    case 'MemberJoined':
      return { ...group, members: [...members, event.playerId] };
    case 'MemberRemoved':
      return afterLeaving({ ...group, members: without(members, event.playerId) }, event.playerId);
    case 'LineClaimed':
    case 'LineReleased': {
      const { line, playerId } = event;
      const others = claims.filter((claim) => claim.line !== line || claim.playerId !== playerId);
      return { ...group, claims: event.type === 'LineClaimed' ? [...others, { line, playerId }] : others };
    }
    case 'LinesMerged':
    case 'LineSplit':
      return { ...group, changes: [...changes, { ...event, undone: false }] };
    case 'ChangeUndone':
      return {
        ...group,
        changes: changes.map((each) => (each.seq === event.change ? { ...each, undone: true } : each)),
      };
    default:
      return group;
  }
}

export const groupStream = defineStream<Group, GroupEvent>({
  table: 'group_events',
  idColumn: 'group_id',
  topic: GROUP_CHANGED,
  initial: { seq: 0, organisers: [], members: [], claims: [], changes: [] },
  evolve: (group, event) => ({ ...evolve(group, event), seq: event.seq }),
  versions: {
    OrganiserAdded: 1,
    OrganiserRemoved: 1,
    MemberJoined: 1,
    MemberRemoved: 1,
    GroupRenamed: 1,
    LinkRenewed: 1,
    SeasonOpened: 1,
    SeasonRenamed: 1,
    LinesAdded: 1,
    LineRenamed: 1,
    LineClaimed: 1,
    LineReleased: 1,
    LineKeptApart: 1,
    LinesMerged: 1,
    LineSplit: 1,
    ChangeUndone: 1,
  },
  async project(tx, groupId, group) {
    const people = peopleIn(group);
    await tx.groupMember.deleteMany({ where: { groupId, playerId: { notIn: people } } });
    await tx.$executeRaw`
      INSERT INTO group_members SELECT ${groupId}, id, id = ANY(${[...group.organisers]}::text[]) FROM unnest(${people}::text[]) id
      ON CONFLICT (group_id, player_id) DO UPDATE SET organises = excluded.organises
      WHERE group_members.organises <> excluded.organises`;
  },
});
