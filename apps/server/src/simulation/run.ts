import { existsSync, readdirSync } from 'node:fs';
import { drawFrom, NothingToPick } from './draw';
import { rootFields } from './documents';
import { Breach } from './laws';
import type { Part } from './part';
import { type Simulation, startSimulation } from './simulation';
import type { NewPlace } from './stage';
import { LAST_ACTIONS, OWN_ACTIONS, type OwnAction } from './upheavals';

/** An action's name, and the seed of all its draws. */
export type Step = readonly [action: string, seed: string];

export interface Outcome {
  readonly digest: string;
  /** Each step that was taken, with the mutations that it sent. */
  readonly taken: readonly { readonly step: Step; readonly sent: readonly string[] }[];
  /** The first breach, or with `keepGoing` the first of each claim. */
  readonly breaches: readonly Breach[];
  readonly neverAccepted: readonly string[];
}

export interface RunOptions {
  readonly newPlace: NewPlace;
  readonly keepGoing?: boolean;
  /** A folder of the API, whose actions are then most of the run. */
  readonly only?: string | undefined;
  /** For the simulation's own tests. */
  readonly moreParts?: readonly Part[];
  /** Told of each step as it is tried, of its mutations, and of each breach. */
  readonly trace?: ((line: string) => void) | undefined;
}

const STEPS_BETWEEN_LAWS = 25;
/** How much more often an action is tried while its mutation has not been accepted. */
const EAGERNESS = 4;
/** How much less often the other folders' actions are tried, when one is chosen. */
const IN_THE_BACKGROUND = 0.05;

const API = new URL('../api/', import.meta.url);
const fileOf = (folder: string) => new URL(`${folder}/simulation/index.ts`, API);
const loadPart = async (folder: string) => ((await import(fileOf(folder).href)) as { part: Part }).part;

export const loadParts = (): Promise<Part[]> =>
  Promise.all(
    readdirSync(API)
      .filter((folder) => existsSync(fileOf(folder)))
      .map(loadPart),
  );

async function checkLaws(simulation: Simulation): Promise<void> {
  await simulation.catchUp();
  for (const law of simulation.sim.parts.flatMap(({ laws = [] }) => laws)) await law(simulation.sim);
}

type Actions = ReadonlyMap<string, OwnAction>;
type Script = (take: (step: Step) => Promise<boolean>, actions: Actions, accepted: Set<string>) => Promise<void>;

async function run(
  script: Script,
  { newPlace, keepGoing = false, trace, moreParts = [] }: RunOptions,
): Promise<Outcome> {
  const parts = [...(await loadParts()), ...moreParts];
  const actions = new Map<string, OwnAction>([...Object.entries(OWN_ACTIONS), ['check the laws', [0, checkLaws]]]);
  for (const [name, [weight, deed]] of parts.flatMap((part) => Object.entries(part.actions))) {
    if (actions.has(name)) throw new Error(`Two actions are called ${name}`);
    actions.set(name, [weight, ({ sim }) => deed(sim)]);
  }
  const taken: { step: Step; sent: string[] }[] = [];
  const breaches = new Map<string, Breach>();
  const accepted = new Set<string>();
  const simulation = await startSimulation({
    newPlace,
    parts,
    onBreach(breach) {
      trace?.(`Not so: ${breach.claim}. ${JSON.stringify(breach.facts)}`);
      if (!breaches.has(breach.claim)) breaches.set(breach.claim, breach);
      if (!keepGoing) throw breach;
    },
    onMutation(by, name, args, refusal) {
      if (refusal === null) accepted.add(name);
      const line = `${by?.name ?? 'Someone'}: ${name} ${JSON.stringify(args)} ${refusal ?? 'accepted'}`;
      taken.at(-1)?.sent.push(line);
      trace?.(`  ${line}`);
    },
  });
  const { sim } = simulation;

  /** False if it found nothing to do. */
  async function take(step: Step): Promise<boolean> {
    const [name, seed] = step;
    const action = actions.get(name);
    if (!action) throw new Error(`No action is called ${name}`);
    const sent: string[] = [];
    taken.push({ step, sent });
    trace?.(name);
    simulation.reseed(seed);
    try {
      await action[1](simulation);
    } catch (error) {
      if (!(error instanceof NothingToPick)) throw error;
      if (sent.length === 0) return !taken.pop();
    }
    await sim.wait(sim.draw.between(20, 400));
    const [complaint] = simulation.complaints.splice(0);
    sim.check('errors', `the server logs no error (${complaint?.message ?? ''})`, complaint ?? null, null);
    return true;
  }

  try {
    simulation.reseed('beginning');
    await simulation.catchUp();
    for (const { begin } of parts) await begin?.(sim);
    await script(take, actions, accepted);
  } catch (error) {
    if (!(error instanceof Breach)) throw error;
  } finally {
    await simulation.close();
  }
  const neverAccepted = rootFields('mutation').flatMap(({ name }) => (accepted.has(name) ? [] : name));
  return { digest: simulation.digest(), taken, breaches: [...breaches.values()], neverAccepted };
}

/** Takes `steps` steps, chosen by the seed, and then brings everything to an end. */
export const simulate = (seed: string, steps: number, options: RunOptions): Promise<Outcome> =>
  run(async (take, actions, accepted) => {
    const mutations = new Set(rootFields('mutation').map(({ name }) => name));
    const chosen = options.only === undefined ? null : (await loadPart(options.only)).actions;
    for (let [done, tries] = [0, 0]; done < steps; tries++) {
      let total = 0;
      const bounds = [...actions].map(([name, [weight]]) => {
        if (chosen && !(name in chosen)) total += weight * IN_THE_BACKGROUND;
        else total += mutations.has(name) && !accepted.has(name) ? Math.max(weight * EAGERNESS, 3) : weight;
        return { name, total };
      });
      const point = (total * drawFrom(`${seed} ${tries}`).between(0, 2 ** 32 - 1)) / 2 ** 32;
      const name = bounds.find((bound) => point < bound.total)?.name ?? '';
      if ((await take([name, `${seed}.${tries}`])) && ++done % STEPS_BETWEEN_LAWS === 0) {
        await take(['check the laws', `${seed}.${tries}.laws`]);
      }
    }
    for (const name of [...LAST_ACTIONS, 'check the laws']) await take([name, `${seed}.last`]);
  }, options);

/** Takes exactly these steps. */
export const replay = (steps: readonly Step[], options: RunOptions): Promise<Outcome> =>
  run(async (take) => {
    for (const step of steps) await take(step);
  }, options);
