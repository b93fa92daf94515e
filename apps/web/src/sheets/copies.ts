import { createStore, del, update, values } from 'idb-keyval';
import { useEffect } from 'react';
import { createValue, keepDeviceDraft, useStored } from '../api';
import { backups, backupsToErase, markBackup, needsBackup } from './backup-marks';
import { hasUnsent, type SheetCopy, upgraded } from './copy';
import { draftKey } from './draft';
import { anyUnsent } from './unsent';

// Not localStorage, which browsers write out some seconds later and which two tabs can overwrite for each other.
const store = createStore('papayoo-sheets', 'sheets');
const held = createValue<readonly SheetCopy[] | null>(null);
const tabs = typeof window === 'undefined' ? null : new BroadcastChannel('papayoo-sheets');

/** Newest first. */
export async function readCopies(): Promise<readonly SheetCopy[]> {
  const copies = (await values<SheetCopy>(store)).map(upgraded).sort((a, b) => b.startedAt - a.startedAt);
  held.set(copies);
  anyUnsent.set(copies.some((copy) => hasUnsent(copy) || needsBackup(copy)) || backupsToErase().length > 0);
  return copies;
}

/** Where storage is forbidden there are none, and the attempt to write one says so. */
const refresh = () => void readCopies().catch(() => held.set([]));
tabs?.addEventListener('message', refresh);

/** Counts this tab's changes. */
export const changes = createValue(0);

async function changed(): Promise<void> {
  tabs?.postMessage(null);
  await readCopies();
  changes.set(changes.get() + 1);
}

/** A change is shown only once it is stored. */
export const putCopy = (id: string, change: (copy: SheetCopy | undefined) => SheetCopy): Promise<void> =>
  update<SheetCopy>(id, (stored) => change(stored && upgraded(stored)), store).then(changed);

export const changeCopy = (copy: SheetCopy, change: (latest: SheetCopy) => Partial<SheetCopy>): Promise<void> =>
  putCopy(copy.id, (latest = copy) => ({ ...latest, ...change(latest) }));

/** The server's private copy goes too, as soon as it can be reached. */
export async function forgetCopy(id: string): Promise<void> {
  await del(id, store);
  keepDeviceDraft(draftKey(id), null);
  if (id in backups.get().saved) markBackup(id, null);
  await changed();
}

/** Null until they have been read. */
export function useCopies(): readonly SheetCopy[] | null {
  useEffect(refresh, []);
  return useStored(held);
}
