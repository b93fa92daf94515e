import type { Transaction } from '@papayoo/accounts';
import { limitExceeded, LIMITS } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { type Group, rootsOf } from '../group';
import { type Held, noSuch } from '../store';
import { type Match, matchPeople, type Person } from './matching';

export type Line = Row.GroupLine & { readonly root: number };

/** Every line, merged ones too, oldest first. */
export async function readLines(db: Transaction, groupId: string, group: Group): Promise<Line[]> {
  const rootOf = rootsOf(group);
  const rows = await db.groupLine.findMany({ where: { groupId }, orderBy: { number: 'asc' } });
  return rows.map((row) => ({ ...row, root: rootOf(row.number) }));
}

/** The line that now stands for this one, and all the lines that it stands for. */
export async function personAt(db: Transaction, groupId: string, group: Group, number: number) {
  const lines = await readLines(db, groupId, group);
  const root = lines.find((line) => line.number === number)?.root;
  if (root === undefined) throw noSuch('line');
  return { root, numbers: lines.filter((line) => line.root === root).map((line) => line.number) };
}

export const heldBy = ({ claims }: Group, playerId: string): number[] =>
  claims.filter((claim) => claim.playerId === playerId).map(({ line }) => line);

type NewLine = Pick<Row.GroupLine, 'name' | 'authorId' | 'playerId' | 'kept' | 'alike'>;

/** Returns their numbers. */
export async function addLines({ tx, groupId }: Held, lines: readonly NewLine[]): Promise<number[]> {
  if (lines.length === 0) return [];
  const { lastLine } = await tx.group.update({
    where: { id: groupId },
    data: { lastLine: { increment: lines.length } },
  });
  const data = lines.map((line, index) => ({ ...line, groupId, number: lastLine - lines.length + index + 1 }));
  await tx.groupLine.createMany({ data });
  return data.map(({ number }) => number);
}

/** For lines that are written by hand. Whoever plays always gets a line, or their results would be lost. */
export async function checkRoomForLines({ tx, groupId }: Held, count: number): Promise<void> {
  if ((await tx.groupLine.count({ where: { groupId, kept: true } })) + count <= LIMITS.rosterLines) return;
  throw limitExceeded('rosterLines', 'lines written by hand in a roster', 'Erase some names first.');
}

export const lineFor = ({ name, authorId, playerId }: Person, alike: readonly number[]): NewLine => ({
  name,
  authorId,
  playerId: authorId === null ? playerId : null,
  kept: false,
  alike: [...alike],
});

/** `taken` are lines that none of these people can be. */
export async function findPeople(held: Held, people: readonly Person[], taken: readonly number[]): Promise<Match[]> {
  const { tx, groupId, group } = held;
  if (people.length === 0) return [];
  const seen = await tx.$queryRaw<{ playerId: string; line: number }[]>`
    SELECT DISTINCT player_id AS "playerId", line FROM group_places
    WHERE player_id = ANY(${people.flatMap(({ playerId }) => playerId ?? [])}::text[]) AND group_id = ${groupId}
      AND line IS NOT NULL ORDER BY line`;
  const roster = {
    lines: await readLines(tx, groupId, group),
    heldBy: (playerId: string) => heldBy(group, playerId),
    seenOn: (playerId: string) => seen.filter((each) => each.playerId === playerId).map(({ line }) => line),
  };
  return matchPeople(people, roster, new Set(taken.map(rootsOf(group))));
}

/** Deletes those of these lines that nothing needs any more, such as the line of a name that was typed by mistake. */
export async function dropUnused({ tx, groupId, group }: Held, numbers: readonly number[]): Promise<void> {
  const standing = group.changes
    .filter(({ undone }) => !undone)
    .flatMap((change) => [
      change.line,
      change.into,
      ...(change.type === 'LineSplit' ? change.places.map(({ line }) => line) : []),
    ]);
  const needed = new Set([...group.claims.map(({ line }) => line), ...standing]);
  const unneeded = numbers.filter((number) => !needed.has(number));
  if (unneeded.length === 0) return;
  await tx.$executeRaw`
    DELETE FROM group_lines WHERE group_id = ${groupId} AND number = ANY(${unneeded}::int[]) AND NOT kept
      AND NOT EXISTS (SELECT FROM group_places WHERE group_id = ${groupId} AND line = number)`;
}

/** Erases the names of these people, in every spelling. Their figures stay, under no name. Returns all their lines. */
export async function eraseNames(held: Held, numbers: readonly number[]): Promise<number[]> {
  const { tx, groupId, group } = held;
  if (numbers.length === 0) return [];
  const roots = new Set(numbers.map(rootsOf(group)));
  const theirs = (await readLines(tx, groupId, group))
    .filter(({ root }) => roots.has(root))
    .map(({ number }) => number);
  await tx.groupLine.updateMany({ where: { groupId, number: { in: theirs } }, data: ERASED });
  await dropUnused(held, theirs);
  return theirs;
}

export const ERASED = { name: '', authorId: null, playerId: null, kept: false, alike: [] };
