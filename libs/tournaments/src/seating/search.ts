import { draw, luckFrom } from '@papayoo/bots';
import type { Schedule } from './design';

/** A whole number from 0 up to, and not including, `bound`. */
export type Below = (bound: number) => number;

/** Work that pauses often, each time with about how many meetings it has looked at since the last pause. */
export type Steps<Result> = Generator<number, Result, void>;

/** How many meetings a search may look at. It counts work and not time, so that a busy server seats people as well. */
const EFFORT = 12_000_000;
/** How many people who meet someone again are tried in other seats at each step. */
const TRIED = 12;

/** How often each two of `count` people have met, at `a * count + b`. */
export function meetingsIn(schedule: Schedule, count: number): Int16Array {
  const met = new Int16Array(count * count);
  for (const table of schedule.flat()) {
    for (const a of table) for (const b of table) if (a !== b) met[a * count + b] = (met[a * count + b] ?? 0) + 1;
  }
  return met;
}

/** A second meeting costs 1, a third 2 more, and so on, which spreads the repeats that cannot be avoided. */
export const costOf = (met: Int16Array): number => met.reduce((cost, times) => cost + times * (times - 1), 0) / 4;

/** Tabu search, which pauses after each step: swaps people within the sittings of `start`, to lower the cost of `past` and those sittings together. */
export function* improve(
  past: Schedule,
  start: Schedule,
  count: number,
  seeding: Below,
): Steps<{ schedule: Schedule; cost: number }> {
  // A search breaks about a million ties, and needs no secrecy for that. So it draws once, to seed a quick generator.
  const luck = luckFrom(seeding(2 ** 31));
  const below: Below = (bound) => draw(luck, bound);
  const schedule = structuredClone(start);
  const met = meetingsIn([...past, ...schedule], count);
  const floor = costOf(meetingsIn(past, count));
  const frozenUntil = new Int32Array(schedule.length * count * count);
  let cost = costOf(met);
  let best = { schedule: start, cost };
  let effort = 0;
  yield 3 * met.length;

  function meetings(person: number, table: readonly number[], without: number): number {
    let times = 0;
    for (const other of table) if (other !== without) times += met[person * count + other] ?? 0;
    effort += table.length;
    return times;
  }

  function replace(table: number[], leaver: number, comer: number): void {
    for (const other of table) {
      if (other === leaver) continue;
      met[leaver * count + other] = met[other * count + leaver] = (met[leaver * count + other] ?? 0) - 1;
      met[comer * count + other] = met[other * count + comer] = (met[comer * count + other] ?? 0) + 1;
    }
    table[table.indexOf(leaver)] = comer;
  }

  for (let step = 1; best.cost > floor && effort < EFFORT; step++) {
    const before = effort;
    const repeaters = [];
    for (const [sitting, tables] of schedule.entries()) {
      for (const table of tables) {
        for (const a of table) if (meetings(a, table, a) >= table.length) repeaters.push({ sitting, tables, table, a });
      }
    }
    let move = null;
    let ties = 0;
    for (let tried = 0; tried < TRIED; tried++) {
      const [repeater] = repeaters.splice(below(repeaters.length || 1), 1);
      if (!repeater) break;
      const { sitting, tables, table, a } = repeater;
      const saved = meetings(a, table, a) - (table.length - 1);
      for (const other of tables) {
        if (other === table) continue;
        for (const b of other) {
          const change =
            meetings(a, other, b) + meetings(b, table, a) - saved - (meetings(b, other, b) - (other.length - 1));
          const pair = (sitting * count + Math.min(a, b)) * count + Math.max(a, b);
          if (move && change > move.change) continue;
          if ((frozenUntil[pair] ?? 0) > step && cost + change >= best.cost) continue;
          ties = move?.change === change ? ties + 1 : 1;
          if (below(ties) === 0) move = { change, pair, table, a, other, b };
        }
      }
    }
    if (!move) break;
    replace(move.table, move.a, move.b);
    replace(move.other, move.b, move.a);
    frozenUntil[move.pair] = step + 4 + below(30);
    cost += move.change;
    if (cost < best.cost) best = { schedule: schedule.map((tables) => tables.map((table) => [...table])), cost };
    yield effort - before;
  }
  return best;
}
