import type { DueNews } from '@papayoo/table-life';
import { LRUCache } from 'lru-cache';
import { HOUR_MS, MINUTE_MS } from './base';

export const MINUTES_A_DAY = 1440;
/** How long before quiet hours begin a reminder comes, when they would swallow it. */
const WARNING_MS = 30 * MINUTE_MS;
/** A reminder that leaves less time than this after quiet hours end is of no use. */
const WAKING_MS = HOUR_MS;

/** Minutes after midnight, on the wall clock of that zone. `from` is quiet and `until` is not. They differ. */
export interface QuietHours {
  readonly from: number;
  readonly until: number;
  readonly timeZone: string;
}

const clocks = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en', { timeZone, timeStyle: 'short', hourCycle: 'h23' }),
});

function minuteAt(timeZone: string, at: number): number {
  const [hours = 0, minutes = 0] = clocks.memo(timeZone).format(at).split(':').map(Number);
  return hours * 60 + minutes;
}

const minutesFrom = (from: number, to: number) => (to - from + MINUTES_A_DAY) % MINUTES_A_DAY;

export const isQuiet = ({ from, until, timeZone }: QuietHours, at: number): boolean =>
  minutesFrom(from, minuteAt(timeZone, at)) < minutesFrom(from, until);

/** When quiet hours next begin or end. It walks by quarters of an hour, since that is where clocks are changed. */
function nextChange(quiet: QuietHours, after: number): number {
  const was = isQuiet(quiet, after);
  let at = after - (after % MINUTE_MS);
  while (isQuiet(quiet, at) === was) {
    const minute = minuteAt(quiet.timeZone, at);
    at += Math.min(minutesFrom(minute, was ? quiet.until : quiet.from), 15 - (minute % 15)) * MINUTE_MS;
  }
  return at;
}

/** The quiet hours that are running at this time, or else the next ones. */
export function quietSpell(quiet: QuietHours, at: number): { readonly start: number; readonly end: number } {
  let start = isQuiet(quiet, at) ? at - 26 * HOUR_MS : nextChange(quiet, at);
  for (let end = nextChange(quiet, start); ; [start, end] = [end, nextChange(quiet, end)]) {
    if (end > at) return { start, end };
  }
}

/** The first time, from `now` on, at which this news may be sent. It is never in quiet hours. */
export function sendingTime(news: Pick<DueNews, 'kind' | 'from' | 'until'>, quiet: QuietHours | null, now: number) {
  const due = Math.max(news.from, now);
  if (quiet === null || !isQuiet(quiet, due)) return due;
  const { start, end } = quietSpell(quiet, due);
  const isSwallowed = news.kind === 'TIME_RUNNING_OUT' && (news.until ?? Infinity) < end + WAKING_MS;
  if (!isSwallowed || now >= start) return end;
  const warning = Math.max(start - WARNING_MS, now);
  return isQuiet(quiet, warning) ? nextChange(quiet, warning) : warning;
}
