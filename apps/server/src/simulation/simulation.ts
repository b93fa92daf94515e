import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Random, seededRandom } from '@papayoo/guard';
import { keptLog } from './agenda';
import { drawFrom } from './draw';
import { Breach } from './laws';
import type { Arguments, Part, Sender, Sim } from './part';
import { createRequests } from './requests';
import { type NewPlace, openStage } from './stage';

/** The eve of the night on which France goes over to summer time. */
const START = Date.UTC(2027, 2, 26, 17);

export interface SimulationOptions {
  readonly newPlace: NewPlace;
  readonly parts: readonly Part[];
  /** It may throw, which ends the step. */
  onBreach(breach: Breach): void;
  onMutation(by: Sender, name: string, args: Arguments, refusal: string | null): void;
}

/** Comes back to the moment of a backup, on a new database. The clock does not go back. */
type Restore = (kind: 'as a clean move' | 'after more play') => Promise<void>;

export type Simulation = Awaited<ReturnType<typeof startSimulation>>;

/** The crowd's `Sim`, with the handles on the server that only the simulation's own steps use. */
export async function startSimulation(options: SimulationOptions) {
  const clock = { at: START };
  const history = createHash('sha256');
  let [draw, drawn] = [drawFrom(''), seededRandom('')];
  const random: Random = {
    bytes: (count) => drawn.bytes(count),
    hex: (count) => drawn.hex(count),
    below: (bound) => drawn.below(bound),
    id: () => drawn.id(),
  };
  const world = { now: () => clock.at, random };
  const logger = keptLog();
  let stage = await openStage(options.newPlace, world, clock, logger);
  let memory = new Map<string, unknown>();

  async function takeWrites() {
    const writes = await stage.takeWrites();
    // On PostgreSQL, games that are written at once commit in any order. A hash holds its event's place in its own game.
    for (const hash of writes.flatMap(({ event }) => event?.hash ?? []).sort()) history.update(hash);
    return writes;
  }

  const answerIn = ({ data, errors }: Awaited<ReturnType<typeof requests.read>>) =>
    // The caller names the type that its selection gives.
    (errors ? null : (data?.['answer'] ?? null)) as never;

  const sim: Sim = {
    parts: options.parts,
    now: world.now,
    get draw() {
      return draw;
    },
    get games() {
      return [...stage.games.values()];
    },
    get memory() {
      return memory;
    },
    get refusal() {
      return requests.refusal();
    },
    send: (...request) => requests.send(...request).then(answerIn),
    ask: (...request) => requests.read(...request).then(answerIn),
    sql: (statement) => stage.sql(statement),
    adminLink: async () => (await stage.service.services.accounts.firstAdminLink())?.code ?? null,
    async wait(ms) {
      await stage.service.wait(ms);
      await takeWrites();
    },
    check(law, claim, actual, expected, about) {
      // Through JSON, since GraphQL's objects have no prototype.
      const [found, wanted] = JSON.parse(JSON.stringify([actual, expected])) as unknown[];
      if (!isDeepStrictEqual(found, wanted)) options.onBreach(new Breach(law, claim, { found, wanted, about }));
    },
  };

  const requests = createRequests(sim, {
    request: (...request) => stage.service.request(...request),
    takeWrites,
    onMutation(by, name, args, refusal) {
      history.update(JSON.stringify([by?.id, name, args, refusal]));
      options.onMutation(by, name, args, refusal);
    },
  });

  return {
    sim,
    complaints: logger.errors,
    read: requests.read,
    digest: () => history.copy().digest('hex'),
    close: () => stage.close(),

    get stage() {
      return stage;
    },

    /** Each step has draws of its own, for the crowd and for the server, whatever came before it. */
    reseed(seed: string): void {
      [draw, drawn] = [drawFrom(`crowd ${seed}`), seededRandom(`server ${seed}`)];
    },

    async catchUp(): Promise<void> {
      await stage.service.catchUp();
      await takeWrites();
    },

    /** How to go back to the last backup that was kept, if one was. */
    keptBackup: null as Restore | null,

    async backUp(): Promise<Restore> {
      const [backup, remembered] = [await stage.backUp(), structuredClone(memory)];
      return async (kind) => {
        await stage.close();
        const how = kind === 'after more play' ? { playedOnUntil: clock.at } : {};
        stage = await openStage(options.newPlace, world, clock, logger, { backup, options: how });
        memory = structuredClone(remembered);
        await takeWrites();
      };
    },
  };
}
