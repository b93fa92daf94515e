import type { Transaction } from '@papayoo/accounts';
import type { GroupsOptions } from '../store';

/** Erases these lines' names from every evening and sheet in which they have a place, since each keeps a copy. */
export async function eraseCopies(
  { sheets, tournaments }: Pick<GroupsOptions, 'sheets' | 'tournaments'>,
  tx: Transaction,
  groupId: string,
  lines: readonly number[],
): Promise<void> {
  const places = await tx.groupPlace.findMany({
    where: { groupId, line: { in: [...lines] }, kind: { in: ['EVENING', 'SHEET'] } },
    orderBy: [{ kind: 'asc' }, { id: 'asc' }],
  });
  for (const { kind, id, place } of places)
    await (kind === 'EVENING' ? tournaments.eraseEntrant(tx, id, place) : sheets.eraseName(tx, id, place));
}

/** The evenings and sheets that may keep a copy of this player's name. They are not named, since an id opens a sheet. */
export const copiesOf = (db: Transaction, playerId: string) => db.$queryRaw<{ name: string; kind: string; at: Date }[]>`
  SELECT name, kind, at FROM group_lines own JOIN group_places place ON (place.group_id, line) = (own.group_id, number)
  WHERE own.player_id = ${playerId} AND kind IN ('EVENING', 'SHEET') ORDER BY at, kind, name`;
