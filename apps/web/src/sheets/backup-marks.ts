import { createStored } from '../api';
import type { SheetCopy } from './copy';

interface Marks {
  /** The account under which the server keeps this device's sheets. */
  readonly playerId: string | null;
  /** How each sheet stood when it was last saved there. Null for one that is to be erased there. */
  readonly saved: Readonly<Record<string, string | null>>;
}

export const backups = createStored('sheet-backups', (stored): Marks =>
  stored instanceof Object && 'saved' in stored ? (stored as Marks) : { playerId: null, saved: {} },
);

export function markBackup(id: string, mark: string | null | undefined): void {
  const { playerId, saved } = backups.get();
  const others = Object.entries(saved).filter(([each]) => each !== id);
  backups.set({ playerId, saved: Object.fromEntries(mark === undefined ? others : [...others, [id, mark]]) });
}

/** Entries are only ever added, so their number says whether they have changed. */
export const markOf = ({ names, sharing, confirmed, unsent }: SheetCopy): string =>
  JSON.stringify([names, sharing, confirmed.length + unsent.length]);

/** A sheet that began here is saved even once it is shared, since its link may be nowhere else. */
export function needsBackup(copy: SheetCopy): boolean {
  const mark = backups.get().saved[copy.id];
  return mark !== markOf(copy) && (mark !== undefined || copy.sharing !== 'SHARED');
}

export const backupsToErase = (): string[] =>
  Object.entries(backups.get().saved).flatMap(([id, mark]) => (mark === null ? id : []));
