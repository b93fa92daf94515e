import type { Caller } from '@papayoo/accounts';
import { type GroupFact, rootsOf } from '../group';
import { markStale } from '../stale';
import { checkOrganiser, type Command, type Held, type Store } from '../store';
import { addLines, dropUnused, findPeople, heldBy, lineFor, personAt } from './lines';

/** A newcomer takes the line that is surely theirs. If another account holds it, they may be a namesake, so they are asked. */
export async function lineOnJoining(held: Held, { id: playerId, name }: Caller): Promise<GroupFact[]> {
  const { group } = held;
  if (heldBy(group, playerId).length > 0) return [];
  const person = { name, playerId, authorId: null, online: false };
  const [match = { alike: [] }] = await findPeople(held, [person], []);
  const rootOf = rootsOf(group);
  const isFree = 'line' in match && !group.claims.some(({ line }) => rootOf(line) === rootOf(match.line));
  const lines = isFree
    ? [match.line]
    : await addLines(held, [lineFor(person, 'line' in match ? [match.line] : match.alike)]);
  return lines.map((line) => ({ type: 'LineClaimed', line, playerId }));
}

/** Gives an account's line the games that it played at the group's tables before it had one. */
export async function creditEarlierGames({ tx, groupId, group }: Held, playerId: string): Promise<void> {
  const line = heldBy(group, playerId).at(-1);
  if (line === undefined) return;
  const games = await tx.$queryRaw<{ kind: 'GAME'; id: string; at: Date }[]>`
    UPDATE group_places own SET line = ${line} WHERE player_id = ${playerId} AND group_id = ${groupId} AND line IS NULL
      AND NOT EXISTS (SELECT FROM group_places WHERE (kind, id, group_id) = (own.kind, own.id, own.group_id) AND line = ${line})
    RETURNING kind, id, at`;
  await markStale(tx, groupId, games);
}

/** Which accounts are which people. Holding a line gives no right over anyone else, so members are trusted to say. */
export function createClaims(store: Store) {
  const releasing = (lines: readonly number[], playerId: string) =>
    lines.map((line): GroupFact => ({ type: 'LineReleased', line, playerId }));

  return {
    /** With `also`, the caller keeps the lines that they hold, as on a couple's phone. */
    claimLine(command: Command, number: number, also: boolean) {
      const { id: playerId } = command.caller;
      let dropped: number[] = [];
      return store.asMember(
        command,
        ['claim', number, also],
        async ({ tx, groupId, group }) => {
          const { root: line } = await personAt(tx, groupId, group, number);
          const own = heldBy(group, playerId);
          dropped = also ? [] : own.filter((each) => each !== line);
          const claiming: GroupFact[] = own.at(-1) === line ? [] : [{ type: 'LineClaimed', line, playerId }];
          return [...releasing(dropped, playerId), ...claiming];
        },
        async (held) => {
          await creditEarlierGames(held, playerId);
          await dropUnused(held, dropped);
        },
      );
    },

    releaseLine(command: Command, number: number, playerId: string) {
      let dropped: number[] = [];
      return store.asMember(
        command,
        ['release', number, playerId],
        async ({ tx, groupId, group }) => {
          if (playerId !== command.caller.id) checkOrganiser(group, command.caller);
          const { numbers } = await personAt(tx, groupId, group, number);
          dropped = heldBy(group, playerId).filter((line) => numbers.includes(line));
          return releasing(dropped, playerId);
        },
        (held) => dropUnused(held, dropped),
      );
    },
  };
}
