import { badInput, Refused } from '@papayoo/guard';

export interface Page<T> {
  readonly nodes: readonly T[];
  /** Null on the last page. */
  readonly next: string | null;
}

export interface Paging {
  readonly first: number;
  readonly after: string | null;
}

export interface Period {
  readonly from?: Date | null;
  readonly to?: Date | null;
}

export interface Place {
  readonly at: Date;
  readonly id: string;
}

export const notACursor = (): Refused => badInput('after', '`after` is not a cursor. Send the `endCursor` of a page.');

export const cursorAt = ({ at, id }: Place): string => `${at.getTime()}.${id}`;

export function parseCursor(cursor: string): Place {
  const [, at, id] = /^(\d{1,13})\.([0-9a-z-]{1,60})$/.exec(cursor) ?? [];
  if (!at || !id) throw notACursor();
  return { at: new Date(Number(at)), id };
}

/** `rows` holds one more than `first` when another page follows. */
export function pageOf<T>(rows: readonly T[], first: number, placeOf: (row: T) => Place): Page<T> {
  const nodes = rows.slice(0, first);
  const last = rows.length > first ? nodes.at(-1) : undefined;
  const place = last && placeOf(last);
  return { nodes, next: place ? cursorAt(place) : null };
}

/** PostgreSQL refuses some dates that JavaScript takes, and nothing here is outside these years. */
export const storable = (date: Date): Date => new Date(Math.min(Math.max(date.getTime(), 0), Date.UTC(9999, 0)));
