/** Where a replay stands. The address bar holds all of it. */
export interface Place {
  /** Null: the first deal. */
  readonly step: number | null;
  /** Whose knowledge is shown. Null: every hand that the viewer may see. */
  readonly seat: number | null;
  /** The open panel's id. Null: the first one. */
  readonly panel: string | null;
}

/** `leap` marks a move that the browser's Back button should undo. */
export type MoveTo = (change: Partial<Place>, leap?: boolean) => void;

export const START: Place = { step: null, seat: null, panel: null };

const counted = (text: string | null) => (text !== null && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : null);

export function parsePlace(search: string): Place {
  const given = new URLSearchParams(search);
  return { step: counted(given.get('step')), seat: counted(given.get('seat')), panel: given.get('panel') };
}

/** `search` with `place` written into it, and its other parameters left alone. */
export function makeSearch(search: string, place: Place): string {
  const parameters = new URLSearchParams(search);
  for (const name of ['step', 'seat', 'panel'] as const) {
    const value = place[name];
    if (value === null) parameters.delete(name);
    else parameters.set(name, String(value));
  }
  const text = parameters.toString();
  return text && `?${text}`;
}
