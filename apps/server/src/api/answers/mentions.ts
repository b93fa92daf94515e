import type { Part } from './dependencies';

/** More than any page shows. Whatever is past it is left to the slow poll. */
const MOST_IDS = 1000;

/** A `DateTime` stays a `Date` until the answer is written as JSON. */
function* leavesOf(value: unknown, name: string): Generator<[name: string, leaf: string | Date]> {
  if (typeof value === 'string' || value instanceof Date) yield [name, value];
  else if (Array.isArray(value)) for (const item of value) yield* leavesOf(item, name);
  else if (typeof value === 'object') for (const [key, item] of Object.entries(value ?? {})) yield* leavesOf(item, key);
}

/** The ids that a part's answer concerns, and the first time after `now` that it names, when something may end. */
export function mentionsIn(part: Part, answer: unknown, now: number): { ids: Set<string>; nextTime: number } {
  const leaves = [...leavesOf(answer, part.key)];
  const found = leaves.flatMap(([name, leaf]) => (part.idKeys.has(name) ? leaf : []));
  const ids = [...part.givenIds, ...found].filter((id) => typeof id === 'string').slice(0, MOST_IDS);
  // The server's own time is always a little later than the start of the read, and ends nothing.
  const times = leaves.flatMap(([name, leaf]) =>
    leaf instanceof Date && leaf.getTime() > now && name !== 'now' ? leaf.getTime() : [],
  );
  return {
    // An id may be made of others, as a report's is of its game's and its player's.
    ids: new Set(ids.flatMap((id) => [id, ...id.split('-', 3)])),
    nextTime: times.reduce((first, time) => Math.min(first, time), Infinity),
  };
}
