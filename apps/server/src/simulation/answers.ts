import { getNamedType } from 'graphql';
import { admins, people, present } from './crowd';
import { isPaged, needsArguments, PAGE, type Root, rootField, rootFields, selectionsOf } from './documents';
import type { Reading, Sim } from './part';
import type { Simulation } from './simulation';

const READINGS_OF_A_FIELD = 4;

/** Every query that needs no argument, and those that the parts give arguments for. */
export function readingsIn(sim: Sim): Reading[] {
  const plain = rootFields('query').filter((field) => !needsArguments(field));
  return [
    ...plain.map((field) => ({ field: field.name, args: isPaged(field) ? { first: PAGE } : {} })),
    ...sim.parts.flatMap(({ readings }) => readings?.(sim) ?? []),
  ];
}

const selectionsFor = (field: string, root: Root = 'query') =>
  selectionsOf(getNamedType(rootField(root, field).type), root === 'query' ? 2 : 1);

/** Somebody reads something, down to the cards. The laws of errors and secrets are checked on every answer. */
async function readOneOf({ sim, read }: Simulation, readings: readonly Reading[], root: Root): Promise<void> {
  const field = sim.draw.pick(readings.map((reading) => reading.field));
  const { args, by } = sim.draw.pick(readings.filter((reading) => reading.field === field));
  const reader = by && sim.draw.chance(0.6) ? by : sim.draw.pick([null, ...present(sim)]);
  const selections = sim.draw.shuffled(selectionsFor(field, root));
  await read(reader, field, args, (root === 'query' ? selections.slice(0, 6) : selections).join(' '), root);
}

export const browse = (simulation: Simulation) => readOneOf(simulation, readingsIn(simulation.sim), 'query');

export function follow(simulation: Simulation): Promise<void> {
  const { sim } = simulation;
  return readOneOf(
    simulation,
    sim.parts.flatMap(({ feeds }) => feeds?.(sim) ?? []),
    'subscription',
  );
}

/** Chooses what to ask, and returns how to ask all of it: the answers come back by question. */
export function chooseQuestions({ sim, read }: Simulation): () => Promise<Map<string, unknown>> {
  const unsteady = sim.parts.flatMap((part) => part.unsteady ?? []);
  const readings = sim.draw.shuffled(readingsIn(sim).filter(({ field }) => !unsteady.includes(field)));
  const readers = [admins(sim)[0] ?? null, ...sim.draw.shuffled(people(sim)).slice(0, 2)];
  const questions = rootFields('query').flatMap(({ name }) =>
    readings
      .filter(({ field }) => field === name)
      .slice(0, READINGS_OF_A_FIELD)
      .map((reading) => ({ ...reading, by: reading.by ?? sim.draw.pick(readers) })),
  );
  return async () => {
    const answers = new Map<string, unknown>();
    for (const { field, args, by } of questions) {
      const { data, errors } = await read(by, field, args, selectionsFor(field).join(' '));
      const codes = errors?.map(({ extensions }) => extensions?.['code']);
      answers.set(`${field} ${JSON.stringify(args)}`, { data, codes });
    }
    return answers;
  };
}

/** The path to the first place where two answers differ, with what each holds there. Null if they are the same. */
export function differenceOf(before: unknown, after: unknown, path = ''): object | null {
  if (typeof before !== 'object' || typeof after !== 'object' || before === null || after === null) {
    return before === after ? null : { path, before, after };
  }
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const difference = differenceOf(Reflect.get(before, key), Reflect.get(after, key), `${path}.${key}`);
    if (difference) return difference;
  }
  return null;
}
