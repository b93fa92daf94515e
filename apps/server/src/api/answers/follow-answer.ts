import { hash } from 'node:crypto';
import { type Reader, NOTHING, type Taken } from '@papayoo/games';
import type { FormattedExecutionResult } from 'graphql';
import type { Context } from '../context';
import { createAlarm } from './alarm';
import { COMMAND_RAN } from './commands';
import type { Part } from './dependencies';
import { mentionsIn } from './mentions';

/** The slow poll behind the wake-ups. */
const POLL_MS = 120_000;
/** The least time between two reads: for a wake-up that is seldom sent in vain, and for one that often is. */
const SOON_MS = 250;
const LATER_MS = 2000;

/** Runs the query as its caller stands now. Null if it must be tried again later. */
type Read = () => Promise<FormattedExecutionResult | null>;

/**
 * Gives a query's answer as JSON, and again whenever it reads differently. A wake-up only causes a read, which is the
 * caller's own. After a wake-up, only the parts that depend on it are compared. Otherwise a part that is always changing,
 * such as the time, would tell the caller when something that they may not see has changed.
 */
export function followAnswer(context: Context, parts: readonly Part[], read: Read, ring: () => void): Reader<string> {
  const { services, caller } = context;
  const alarm = createAlarm(ring);
  const held = parts.map((part) => ({ part, ids: new Set<string>(), sent: '', changed: true }));
  type Held = (typeof held)[number];
  /** What was heard during a read, which may concern ids that only its answer will bring. */
  let early: (() => void)[] | null = null;
  /** When the clock will call for all of it to be compared. */
  let expiry = Infinity;

  function suspect(some: readonly Held[], ms: number): void {
    for (const each of some) each.changed = true;
    alarm.set(ms);
  }
  function hear(each: Held, key: string | null): void {
    // A game's wake-up adds its seq to its id, and comes with every move.
    const id = key?.split(':', 1)[0];
    if (id === undefined || id === caller?.id || each.ids.has(id)) suspect([each], id === key ? SOON_MS : LATER_MS);
    else early?.push(() => hear(each, key));
  }

  const { wakeups } = services.database;
  const stops = [
    ...held.flatMap((each) => [
      ...each.part.topics.map((topic) => wakeups.listen(topic, (key) => hear(each, key))),
      ...each.part.anyTopics.map((topic) => wakeups.listen(topic, () => suspect([each], LATER_MS))),
    ]),
    wakeups.listen(COMMAND_RAN, (key) => (key === null || key === caller?.id) && suspect(held, SOON_MS)),
    caller && services.tableLife.news.hear(caller.id, () => suspect(held, SOON_MS)),
    alarm.stop,
  ];

  async function readAgain(): Promise<Taken<string>> {
    const [now, startedAt, heard] = [services.now(), performance.now(), [] as (() => void)[]];
    const compared = held.filter(({ changed }) => changed || startedAt >= expiry);
    for (const each of held) each.changed = false;
    early = heard;
    const answer = await alarm.timing(read);
    early = null;
    if (answer === null) {
      suspect(compared, performance.now() - startedAt + LATER_MS);
      return NOTHING;
    }

    const isFirst = expiry === Infinity;
    if (startedAt >= expiry || isFirst) expiry = startedAt + POLL_MS;
    for (const each of held) {
      const { ids, nextTime } = mentionsIn(each.part, answer.data?.[each.part.key], now);
      each.ids = ids;
      expiry = Math.min(expiry, startedAt + each.part.everyMs, startedAt + nextTime - now);
    }
    alarm.set(expiry - startedAt + SOON_MS);
    for (const hearAgain of heard) hearAgain();

    const digestOf = ({ part: { key } }: Held) =>
      hash('sha1', JSON.stringify([answer.data?.[key], answer.errors?.filter(({ path }) => path?.[0] === key)]));
    if (!isFirst && compared.every((each) => each.sent === digestOf(each))) return NOTHING;
    for (const each of held) each.sent = digestOf(each);
    return JSON.stringify(answer);
  }

  return {
    take: () => (alarm.isDue() ? readAgain() : NOTHING),
    stop: () => stops.forEach((stop) => stop?.()),
  };
}
