export const SPANS = ['month', 'year', 'allTime'] as const;
export type Span = (typeof SPANS)[number];

/** The month or the year that is `back` before that of `today`, in the reader's own time zone. Null for all time. */
export function periodOf(span: Span, back: number, today: Date): { from: Date; to: Date } | null {
  const [year, month] = [today.getFullYear(), today.getMonth()];
  if (span === 'month') return { from: new Date(year, month - back), to: new Date(year, month - back + 1) };
  return span === 'year' ? { from: new Date(year - back, 0), to: new Date(year - back + 1, 0) } : null;
}
