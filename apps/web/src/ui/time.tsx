import { useEffect, useState } from 'react';
import { onWake } from '../api';
import { useFormatter, useText } from '../language';
import { messages } from './messages';

const MINUTE_MS = 60_000;

/** The time in milliseconds, kept fresh. */
export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = () => setNow(Date.now());
    const timer = setInterval(tick, everyMs);
    const stopWaking = onWake(tick);
    return () => {
      clearInterval(timer);
      stopWaking();
    };
  }, [everyMs]);
  return now;
}

/** "5 minutes ago" or "in 2 days", with the full date on hover. */
export function RelativeTime({ at }: { at: string | number | Date }) {
  const t = useText(messages);
  const format = useFormatter();
  const now = useNow(MINUTE_MS / 2);
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} title={format.dateTime(date, { dateStyle: 'long', timeStyle: 'short' })}>
      {Math.abs(now - date.getTime()) < MINUTE_MS ? t('justNow') : format.relativeTime(date, now)}
    </time>
  );
}
