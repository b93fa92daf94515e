import type { ListedActivityFragment, RosterPersonFragment } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { messages } from './messages';

/** A line's name. Namesakes show their number too. */
export function useLineName(roster: readonly RosterPersonFragment[]): (line: RosterPersonFragment) => string {
  const t = useText(messages);
  const counts = new Map<string, number>();
  for (const { name } of roster) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  return ({ number, name }) => {
    if (name === '') return t('unnamed', { number });
    return (counts.get(name.toLowerCase()) ?? 0) > 1 ? `${name} (${number})` : name;
  };
}

/** What it is and when, such as "Score sheet · 3 May 2026". A challenge has its kind for a title, so it gets only its date. */
export function useActivityDetail(): (activity: ListedActivityFragment) => string {
  const t = useText(messages);
  const format = useFormatter();
  return ({ kind, at }) => {
    const day = format.dateTime(new Date(at), { dateStyle: 'medium' });
    return kind === 'CHALLENGE' ? day : `${t(kind)} · ${day}`;
  };
}
