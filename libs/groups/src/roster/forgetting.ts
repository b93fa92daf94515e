import type { GroupsOptions, Held } from '../store';
import { eraseNames } from './lines';

/** Erases these people's names from the roster, and from every evening and sheet in which they have a place. */
export async function eraseNamesEverywhere(
  { sheets, tournaments }: Pick<GroupsOptions, 'sheets' | 'tournaments'>,
  held: Held,
  numbers: readonly number[],
): Promise<void> {
  const { tx, groupId } = held;
  const lines = await eraseNames(held, numbers);
  const places = await tx.groupPlace.findMany({
    where: { groupId, line: { in: lines }, kind: { in: ['EVENING', 'SHEET'] } },
    orderBy: [{ kind: 'asc' }, { id: 'asc' }],
  });
  for (const { kind, id, place } of places)
    await (kind === 'EVENING' ? tournaments.eraseEntrant(tx, id, place) : sheets.eraseName(tx, id, place));
}
