import type { SetHeadingFragment } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { usePlayerName } from '../ui';
import { messages } from './messages';

export function useWording() {
  const t = useText(messages);
  const format = useFormatter();
  const nameOf = usePlayerName();
  // A day is the server's, whatever the reader's time zone.
  const dayOf = (day: string) =>
    t('day', { day: Number(day.slice(-2)), month: format.dateTime(new Date(day), { month: 'long', timeZone: 'UTC' }) });
  return {
    dayOf,
    titleOf: ({ day, creator }: Pick<SetHeadingFragment, 'day' | 'creator'>) =>
      creator ? t('challengeBy', { name: nameOf(creator) }) : t('dayTitle', { day: dayOf(day ?? '') }),
    percentOf: (percent: number | null) =>
      percent === null ? '–' : format.number(percent / 100, { style: 'percent', maximumFractionDigits: 1 }),
  };
}
