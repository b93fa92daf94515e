import { designedSchedule, type Schedule } from './design';
import { type Below, costOf, improve, meetingsIn, type Steps } from './search';
import { intoTables, tableSizes } from './sizes';

export type { Below };
/** One sitting's tables, each with its entrants' numbers in seat order. */
export type Seating = readonly (readonly number[])[];

export function shuffled<T>(items: readonly T[], below: Below): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(below(result.length + 1), 0, item);
  return result;
}

export function seatsExactly(seating: Seating, present: readonly number[]): boolean {
  const seated = new Set(seating.flat());
  return seated.size === present.length && present.every((entrant) => seated.has(entrant));
}

export interface Evening {
  readonly present: readonly number[];
  readonly tableSize: number;
  readonly past: readonly Seating[];
  /** How many sittings are still to be seated. */
  readonly remaining: number;
  /** What the last call planned for them, if anything. */
  readonly planned: readonly Seating[];
}

/**
 * Seats every remaining sitting so that people meet again as little as can be found. All are planned together, because
 * the best seating for the next sitting alone can leave none for the one after.
 */
export function* mixedSeatings(
  { present, tableSize, past, remaining, planned }: Evening,
  below: Below,
): Steps<Seating[]> {
  const people = shuffled(present, below);
  const count = people.length;
  const places = new Map(people.map((entrant, place) => [entrant, place]));
  const asPlaces = (seatings: readonly Seating[]): Schedule =>
    seatings.map((tables) => tables.map((table) => table.flatMap((entrant) => places.get(entrant) ?? [])));
  const before = asPlaces(past);
  const sizes = tableSizes(count, tableSize);
  const costWith = (schedule: Schedule) => costOf(meetingsIn([...before, ...schedule], count));

  const stillFits = planned.length >= remaining && planned.every((seating) => seatsExactly(seating, present));
  const start = stillFits ? asPlaces(planned.slice(0, remaining)) : designedSchedule(count, sizes.length, remaining);
  let best = yield* improve(before, start, count, below);
  if (best.cost > costWith([])) {
    const drawn = Array.from({ length: remaining }, () => intoTables(shuffled([...places.values()], below), sizes));
    const other = yield* improve(before, drawn, count, below);
    if (other.cost < best.cost) best = other;
  }

  // Repeats are put off for as long as possible, since an evening may end early or gain people.
  const ordered: Schedule = [];
  for (const left = [...best.schedule]; left.length > 0;) {
    const costs = [];
    for (const tables of best.cost === 0 ? [] : left) {
      costs.push(costWith([...ordered, tables]));
      yield count * count;
    }
    ordered.push(...left.splice(Math.max(0, costs.indexOf(Math.min(...costs))), 1));
  }
  return ordered.map((tables) =>
    tables.map((table) =>
      shuffled(
        table.flatMap((place) => people[place] ?? []),
        below,
      ),
    ),
  );
}

/** The leaders at table 1, the next at table 2, and so on. */
export const rankedSeating = (bestFirst: readonly number[], tableSize: number, below: Below): Seating =>
  intoTables(bestFirst, tableSizes(bestFirst.length, tableSize)).map((table) => shuffled(table, below));
