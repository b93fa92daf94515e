const HOUR_MS = 3_600_000;

/** Totals are kept over periods of these lengths, in hours since 1970. The longest is nearly four years. */
export const PERIOD_HOURS = [1, 32, 1024, 32_768] as const;

/** Later than any game, and the start of a period of every length. */
const END_OF_TIME = 1024 * 32_768 * HOUR_MS;

export const periodOf = (at: number, hours: number): number => Math.floor(at / (hours * HOUR_MS));

/** From `from`, and before `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/**
 * Covers a stretch of time with a few runs of periods, and the times left over at its two ends, which are under an hour
 * each. So a month in any time zone is added up from a bounded number of rows.
 */
export function cover(
  from: number | null,
  to: number | null,
): { periods: (Range & { hours: number })[]; ends: Range[] } {
  const within = (time: number) => Math.min(Math.max(time, 0), END_OF_TIME);
  let rest = { from: within(from ?? 0), to: within(to ?? END_OF_TIME) };
  const pieces: (Range & { hours: number })[] = [];
  let finer = 0;
  for (const hours of PERIOD_HOURS) {
    const length = hours * HOUR_MS;
    const middle = { from: Math.ceil(rest.from / length) * length, to: Math.floor(rest.to / length) * length };
    if (middle.from >= middle.to) break;
    pieces.push({ hours: finer, from: rest.from, to: middle.from }, { hours: finer, from: middle.to, to: rest.to });
    [rest, finer] = [middle, hours];
  }
  const used = [...pieces, { hours: finer, ...rest }].filter((piece) => piece.from < piece.to);
  return {
    ends: used.filter(({ hours }) => hours === 0),
    periods: used
      .filter(({ hours }) => hours > 0)
      .map((piece) => ({
        hours: piece.hours,
        from: periodOf(piece.from, piece.hours),
        to: periodOf(piece.to, piece.hours),
      })),
  };
}
