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
