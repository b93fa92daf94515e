import { useState } from 'react';
import { createStored, keepDeviceDraft, useDeviceDraft } from '../api';

/** A round while it is being entered. */
export interface Draft {
  /** By seat. */
  readonly typed: readonly string[];
  /** The seat that took each scoring card, by the card's points. */
  readonly takers: Readonly<Record<number, number>>;
}

export const entryManner = createStored('sheet-manner', (stored) => (stored === 'CARDS' ? 'CARDS' : 'POINTS'));

export const draftKey = (sheetId: string): string => `sheet ${sheetId}`;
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
  round: number,
  from: readonly number[] | undefined,
): [Draft, (draft: Draft | null) => void] {
  const [kept, keep] = useKept(sheetId);
  const [own, setOwn] = useState<Draft | null>(null);
  if (from) return [own ?? { typed: from.map(String), takers: {} }, setOwn];
  return [kept?.round === round ? kept : { typed: [], takers: {} }, (draft) => keep(draft && { ...draft, round })];
}

/** The round that this device is in the middle of entering on a sheet, if any. */
export function useDraftedRound(sheetId: string): number | null {
  const [draft] = useKept(sheetId);
  return draft && (draft.typed.some(Boolean) || Object.keys(draft.takers).length > 0) ? draft.round : null;
}
