import type { Accounts, Caller, Transaction } from '@papayoo/accounts';
import type { DealSets } from '@papayoo/deal-sets';
import { type Games, type Results, retryKeyFor } from '@papayoo/games';
import { limitExceeded, LIMITS, type Rates, Refused, type World } from '@papayoo/guard';
import type { Sheets } from '@papayoo/sheets';
import { type Database, forgetting } from '@papayoo/store';
import { notOrganiser, type Tournaments } from '@papayoo/tournaments';
import { LRUCache } from 'lru-cache';
import { type Group, GROUP_CHANGED, type GroupFact, groupStream, isIn } from './group';

export interface GroupsOptions extends World {
  readonly database: Database;
  readonly accounts: Accounts;
  readonly games: Games;
  readonly results: Results;
  readonly rates: Rates;
  readonly sheets: Sheets;
  readonly tournaments: Tournaments;
  readonly dealSets: DealSets;
}

export interface Command {
  readonly caller: Caller;
  readonly groupId: string;
  readonly commandId: string | null;
}

/** A group whose lock this transaction holds. Whatever writes its lines, places or figures needs one. */
export interface Held {
  readonly tx: Transaction;
  readonly groupId: string;
  readonly group: Group;
}

/** It may write side tables too, since a refusal undoes them and a retry does not reach it. */
type Decide = (held: Held) => GroupFact[] | Promise<GroupFact[]>;
type Effects = (held: Held) => Promise<unknown>;

export const noSuch = (what: string): Refused => new Refused('NOT_FOUND', `There is no such ${what}.`);

export function checkOrganiser({ organisers }: Group, { id }: Caller): void {
  if (!organisers.includes(id)) throw notOrganiser();
}

/** To someone outside it, a group does not exist. */
export function checkMember(group: Group, { id }: Caller): void {
  if (!isIn(group, id)) throw new Refused('NOT_FOUND', 'You are in no such group.');
}

/** Members get half of the stream, so that none of them can fill it. Leaving and removing someone always go through. */
function checkLength({ seq, organisers }: Group, caller: Caller, facts: readonly GroupFact[]): void {
  const max = organisers.includes(caller.id) ? LIMITS.groupEvents : LIMITS.groupEvents / 2;
  const onlyRemoves =
    facts.length === 0 || facts.some(({ type }) => type === 'MemberRemoved' || type === 'OrganiserRemoved');
  if (seq < max || onlyRemoves) return;
  throw limitExceeded('groupEvents', 'changes to a group, of which members may make the first half', 'Start another.');
}

export type Store = ReturnType<typeof createStore>;

/** Reads groups, and runs commands on their streams. */
export function createStore({ database, rates, now }: GroupsOptions) {
  const { prisma, wakeups } = database;
  const folds = forgetting(database, new LRUCache<string, Group>({ max: 200 }));

  /** A group that does not exist has nobody in it. */
  async function read(groupId: string): Promise<Group> {
    const { seq } = (await prisma.groupEvent.aggregate({ where: { groupId }, _max: { seq: true } }))._max;
    const known = folds.get(groupId);
    if (known?.seq === seq) return known;
    const group = await groupStream.read(prisma, groupId);
    if (group.seq > 0) folds.set(groupId, group);
    return group;
  }

  /** `request` is whatever tells this command from another with the same id. `effects` sees the group as it is afterwards. */
  async function run({ caller, groupId, commandId }: Command, request: unknown, decide: Decide, effects?: Effects) {
    await rates.take('groupCommands', caller.id);
    await groupStream.execute(database, groupId, {
      authorId: caller.id,
      retry: retryKeyFor(caller, groupId, commandId, request),
      now,
      async decide(group, _at, tx) {
        const facts = await decide({ tx, groupId, group });
        checkLength(group, caller, facts);
        return facts;
      },
      effects: async (tx, group) => effects?.({ tx, groupId, group }),
    });
    await announce(groupId);
  }

  /** A season's page is open to people outside the group, and knows only the season's id. */
  async function announce(groupId: string): Promise<void> {
    const seasons = await prisma.season.findMany({ where: { groupId }, select: { id: true } });
    for (const id of new Set([groupId, ...seasons.map((season) => season.id)])) wakeups.send(GROUP_CHANGED, id);
  }

  const runAs =
    (...checks: (typeof checkMember)[]): typeof run =>
    (command, request, decide, effects) => {
      function checked(held: Held) {
        for (const check of checks) check(held.group, command.caller);
        return decide(held);
      }
      return run(command, request, checked, effects);
    };

  return {
    read,
    announce,
    asAnyone: run,
    asMember: runAs(checkMember),
    asOrganiser: runAs(checkMember, checkOrganiser),

    /** Takes the group's lock in the caller's transaction, and appends what the server itself has decided. */
    async hold(tx: Transaction, groupId: string, decide: (group: Group) => GroupFact[] = () => []): Promise<Held> {
      const { state: group } = await groupStream.append(tx, groupId, { authorId: null, now, decide });
      return { tx, groupId, group };
    },
  };
}
