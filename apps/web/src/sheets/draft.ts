import { pointsOf, type RoundWritten, type Sheet } from '@papayoo/sheets/rules';
import { useState } from 'react';
import { createStored, keepDeviceDraft, useDeviceDraft } from '../api';

/** A round while it is being entered. */
export interface Draft {
  /** By column. */
  readonly typed: readonly string[];
  /** The column that took each scoring card, by the card's points. */
  readonly takers: Readonly<Record<number, number>>;
  /** Who plays it, and who had a seat when that was settled. */
  readonly players?: readonly number[];
  readonly seated?: readonly number[];
}

export const entryManner = createStored('sheet-manner', (stored) => (stored === 'CARDS' ? 'CARDS' : 'POINTS'));

export const draftKey = (sheetId: string): string => `sheet ${sheetId}`;
/** `round` is the draft's line. */
const useKept = (sheetId: string) => useDeviceDraft<(Draft & { round: number }) | null>(draftKey(sheetId), null);

// Release 0.2.0 kept one draft for all sheets.
const single = createStored('sheet-draft', (stored) => stored as (Draft & { readonly of?: string }) | null);
const { of, ...earlier } = single.get() ?? {};
if (typeof of === 'string') {
  const [sheetId = '', round] = of.split(' ');
  keepDeviceDraft(draftKey(sheetId), { ...earlier, round: Number(round) });
  single.set(null);
}

/** A new round's draft is kept for each sheet. A correction starts from the points that it corrects. */
export function useRoundDraft(
  sheetId: string,
  sheet: Sheet,
  line: number,
  from: RoundWritten | undefined,
): [Draft, (draft: Draft | null) => void] {
  const [kept, keep] = useKept(sheetId);
  const [own, setOwn] = useState<Draft | null>(null);
  if (from) {
    const typed = sheet.columns.map((_, index) => String(pointsOf(from, index + 1) ?? ''));
    return [own ?? { typed, takers: {}, players: from.columns }, setOwn];
  }
  return [kept?.round === line ? kept : { typed: [], takers: {} }, (draft) => keep(draft && { ...draft, round: line })];
}

/** The line that this device is in the middle of entering on a sheet, if any. */
export function useDraftedLine(sheetId: string): number | null {
  const [draft] = useKept(sheetId);
  return draft && (draft.typed.some(Boolean) || Object.keys(draft.takers).length > 0) ? draft.round : null;
}
