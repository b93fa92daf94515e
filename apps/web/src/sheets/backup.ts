import { ensurePlayer, request } from '../api';
import { token } from '../api/token';
import { tokenKnown } from '../api/token-copy';
import { EraseSheetBackupDocument, SaveSheetBackupDocument, SheetBackupDocument } from '../generated/graphql';
import { backups, backupsToErase, markBackup, markOf, needsBackup } from './backup-marks';
import { putCopy, readCopies } from './copies';
import type { SheetCopy } from './copy';

/** Whoever is signed in now may be all that the browser remembers later, so the sheets are saved again under them. */
function keepUnder(playerId: string): void {
  const { playerId: before, saved } = backups.get();
  if (before === playerId) return;
  backups.set({ playerId, saved: Object.fromEntries(Object.entries(saved).map(([id, mark]) => [id, mark && ''])) });
}

/**
 * Brings the server's private copies up to date, or throws. A browser may clear what a page has stored, and keeps the
 * cookie that says who its player is. Someone who has signed out is made a guest only if they change a sheet.
 */
export async function backUp(): Promise<void> {
  const changed = (await readCopies()).some(needsBackup);
  if (!changed && (token.get() === null || Object.keys(backups.get().saved).length === 0)) return;
  keepUnder((await ensurePlayer()).id);
  for (const id of backupsToErase()) {
    await request(EraseSheetBackupDocument, { id });
    markBackup(id, undefined);
  }
  for (const copy of (await readCopies()).filter(needsBackup)) {
    await request(SaveSheetBackupDocument, { id: copy.id, names: [...copy.names], text: JSON.stringify(copy) });
    // It may have been removed meanwhile, here or in another tab.
    markBackup(copy.id, (await readCopies()).some(({ id }) => id === copy.id) ? markOf(copy) : null);
  }
  await readCopies();
}

/** The reader's own copy on the server, unless they have just removed the sheet. */
export async function findBackup(id: string): Promise<SheetCopy | null> {
  await tokenKnown();
  if (token.get() === null || backupsToErase().includes(id)) return null;
  const text = (await request(SheetBackupDocument, { id })).sheetBackup?.text;
  // Another client may have saved it, in a form of its own.
  const copy = JSON.parse(text ?? 'null') as Partial<SheetCopy> | null;
  return copy?.id === id && copy.setup && Array.isArray(copy.unsent) ? (copy as SheetCopy) : null;
}

export function restore(copy: SheetCopy): Promise<void> {
  markBackup(copy.id, markOf(copy));
  return putCopy(copy.id, (held) => held ?? copy);
}
