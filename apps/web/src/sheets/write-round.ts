import { type Played, roundOn, type Sheet, type SheetEntry, writtenAs } from '@papayoo/sheets/rules';
import { randomId } from '../api';
import type { SheetCopy } from './copy';
import { write } from './outbox';

interface Line {
  readonly copy: SheetCopy;
  readonly sheet: Sheet;
  readonly line: number;
}

/** `seen` are the entries that the writer had before them and means to replace. */
const entryOn = ({ sheet, line }: Line, seen: readonly SheetEntry[]) => ({
  id: randomId(),
  line,
  round: roundOn(sheet, line),
  replaces: seen.map(({ id }) => id),
});

export const writeRound = (at: Line, { columns, points }: Played, seen: readonly SheetEntry[] = []): Promise<void> =>
  write(at.copy, writtenAs(at.copy.role, { ...entryOn(at, seen), columns, points }));

export const cancelRound = (at: Line, seen: readonly SheetEntry[]): Promise<void> =>
  write(at.copy, { type: 'RoundCancelled', ...entryOn(at, seen), byOrganiser: at.copy.role === 'ORGANISER' });

/** Whether this writer's word replaces these versions, rather than waiting for the organiser's. */
export const hasLastWord = ({ role }: SheetCopy, versions: readonly { byOrganiser: boolean }[]): boolean =>
  role === 'ORGANISER' || (role === 'WRITER' && !versions.some(({ byOrganiser }) => byOrganiser));
