import { type Activity, rootsOf } from '../group';
import type { Held } from '../store';
import { addLines, dropUnused, eraseNames, findPeople, lineFor } from './lines';
import type { Person } from './matching';

export type Placed = Person & { readonly place: number };

/** Each place's line. */
export type Lines = ReadonlyMap<number, number | null>;

export async function linesAt({ tx, groupId }: Held, { kind, id }: Activity): Promise<Lines> {
  const rows = await tx.groupPlace.findMany({ where: { groupId, kind, id }, select: { place: true, line: true } });
  return new Map(rows.map(({ place, line }) => [place, line]));
}

/**
 * Gives everyone in an evening or on a sheet a line: the one that they surely are, or else a new one. A place keeps its line
 * until its name is changed, so renaming a line or an account moves no result.
 */
export async function placePeople(
  held: Held,
  { kind, id }: Activity,
  at: Date,
  people: readonly Placed[],
): Promise<Lines> {
  const { tx, groupId, group } = held;
  const where = { groupId, kind, id };
  const present = new Map(people.map((person) => [person.place, person]));
  const rootOf = rootsOf(group);
  const rows = await tx.groupPlace.findMany({ where });

  const isBlank = (place: number) => present.get(place)?.name === '';
  const stays = ({ place, line, chosen, renamed }: (typeof rows)[number]) =>
    present.has(place) && (!renamed || chosen || isBlank(place) || (line !== null && rootOf(line) !== line));
  const [kept, gone] = [rows.filter(stays), rows.filter((row) => !stays(row))];
  const linesOf = (some: typeof rows) => some.flatMap(({ line }) => line ?? []);

  // Whoever has a name erased at an evening wants it gone, unless they are a member and can see to it themselves.
  const claimed = new Set(group.claims.map(({ line }) => rootOf(line)));
  const blanked = linesOf(kept.filter(({ place, renamed }) => renamed && isBlank(place)));
  await eraseNames(
    held,
    blanked.filter((line) => !claimed.has(rootOf(line))),
  );

  for (const { place, playerId, renamed } of kept) {
    const now = present.get(place)?.playerId ?? null;
    if (renamed || now !== playerId)
      await tx.groupPlace.updateMany({ where: { ...where, place }, data: { playerId: now, renamed: false } });
  }
  if (gone.length > 0)
    await tx.groupPlace.deleteMany({ where: { ...where, place: { in: gone.map(({ place }) => place) } } });
  await dropUnused(held, linesOf(gone));

  const lines = new Map(kept.map(({ place, line }) => [place, line]));
  const newcomers = people.filter(({ place }) => !lines.has(place));
  if (newcomers.length === 0) return lines;
  const matches = await findPeople(held, newcomers, linesOf(kept));
  const unknown = newcomers.flatMap((person, index) => {
    const match = matches[index];
    return match && 'alike' in match ? lineFor(person, match.alike) : [];
  });
  const added = await addLines(held, unknown);
  const data = newcomers.map(({ place, playerId }, index) => {
    const match = matches[index];
    return { ...where, place, at, playerId, line: (match && 'line' in match ? match.line : added.shift()) ?? null };
  });
  await tx.groupPlace.createMany({ data });
  for (const { place, line } of data) lines.set(place, line);
  return lines;
}

/** Gives places the lines that a person chose for them. */
export async function pinPlaces(
  held: Held,
  activity: Activity,
  at: Date,
  lines: ReadonlyMap<number, number>,
): Promise<void> {
  const { tx, groupId } = held;
  const where = { groupId, kind: activity.kind, id: activity.id };
  const before = await linesAt(held, activity);
  await tx.groupPlace.deleteMany({ where: { ...where, place: { in: [...lines.keys()] } } });
  await tx.groupPlace.createMany({
    data: [...lines].map(([place, line]) => ({ ...where, place, at, line, chosen: true })),
  });
  await dropUnused(
    held,
    [...lines.keys()].flatMap((place) => before.get(place) ?? []),
  );
}
