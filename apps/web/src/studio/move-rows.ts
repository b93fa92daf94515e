import type { ReplayedGame, Span } from './outline';

/** A line of the move list: a whole trick, or any other event. */
export type MoveRow =
  | { readonly kind: 'trick'; readonly from: number; readonly plays: number[]; won: number | null }
  | { readonly kind: 'event'; readonly from: number };

export const stepsOf = (row: MoveRow): number[] =>
  row.kind === 'event' ? [row.from] : [...row.plays, ...(row.won === null ? [] : [row.won])];

/** The steps of a span, by seq. What interrupts a trick, such as a vote, comes after its row. */
export function rowsOf({ events }: Pick<ReplayedGame, 'events'>, { from, to }: Span): MoveRow[] {
  const rows: MoveRow[] = [];
  let trick: Extract<MoveRow, { kind: 'trick' }> | null = null;
  for (let seq = from; seq <= to; seq++) {
    const type = events[seq - 1]?.type;
    if (type === 'CardPlayed') {
      if (!trick) rows.push((trick = { kind: 'trick', from: seq, plays: [], won: null }));
      trick.plays.push(seq);
    } else if (type === 'TrickWon' && trick) {
      trick.won = seq;
      trick = null;
    } else rows.push({ kind: 'event', from: seq });
  }
  return rows;
}
