import type { StoredEvent } from './stream';

export interface HistoryLine {
  readonly seq: number;
  readonly at: Date;
  readonly type: StoredEvent['type'];
  readonly authorId: string | null;
  readonly sitting: number | null;
  readonly table: number | null;
  readonly entrants: readonly number[];
  readonly detail: string | null;
}

function detailOf(event: StoredEvent): string | null {
  if (event.type === 'TableOrdered') return event.order;
  if (event.type === 'AttendanceChanged') return event.attendance;
  return (event.type === 'TableScored' && event.cause) || null;
}

/** It lists what is shown, so that neither the seatings planned nor the points of shared deals get out. */
export const lineOf = (event: StoredEvent): HistoryLine => ({
  seq: event.seq,
  at: new Date(event.at),
  type: event.type,
  authorId: event.authorId,
  sitting: 'sitting' in event ? event.sitting : null,
  table: 'table' in event ? event.table : null,
  entrants: 'entrants' in event ? event.entrants : 'entrant' in event && event.entrant !== null ? [event.entrant] : [],
  detail: detailOf(event),
});
