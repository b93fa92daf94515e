import { browse, chooseQuestions, differenceOf, follow } from './answers';
import { needed } from './draw';
import { DAY_MS, HOUR_MS, MINUTE_MS } from './durations';
import { isUnfinished, type LoggedGame } from './logged-game';
import { remembered } from './part';
import type { Simulation } from './simulation';

export type OwnAction = readonly [weight: number, run: (simulation: Simulation) => Promise<unknown>];

/** Longer than any game, set or ticket may wait for someone who has gone. */
const PATIENCE_MS = 10 * DAY_MS;

/** The stream that has lost an event, while one has. */
export const damaged = remembered<{ id: string | null }>('damaged', () => ({ id: null }));

async function faultsInAudit({ stage }: Simulation): Promise<{ id: string; message: string }[]> {
  const faults: { id: string; message: string }[] = [];
  const report = { fault: (id: string, message: string) => void faults.push({ id, message }), progress: () => null };
  for await (const _ of stage.service.services.audit(report));
  return faults;
}

const rebuild = ({ stage }: Simulation) => stage.service.services.rebuild();

async function changesNoAnswer(simulation: Simulation, what: string, upheaval: () => Promise<unknown>): Promise<void> {
  await simulation.catchUp();
  const askAll = chooseQuestions(simulation);
  const before = await askAll();
  await upheaval();
  await simulation.stage.takeWrites();
  for (const [question, answer] of await askAll()) {
    const claim = `${what} changes no answer of ${question.split(' ')[0] ?? ''}`;
    simulation.sim.check('answers', claim, differenceOf(before.get(question), answer), null, question);
  }
}

async function bringToAnEnd(simulation: Simulation): Promise<void> {
  const { sim } = simulation;
  for (const { end } of sim.parts) await end?.(sim);
  await sim.wait(PATIENCE_MS);
  await simulation.catchUp();
  for (const { ended } of sim.parts) await ended?.(sim);
}

/** One stream loses an event. All else must go on to its end. Then the backup from just before is restored. */
async function damage(simulation: Simulation): Promise<void> {
  const { sim } = simulation;
  const [table, column] = sim.draw.pick(sim.parts.flatMap(({ streams = {} }) => Object.entries(streams)));
  const streams = await sim.sql<{ id: string; length: number }>(
    `SELECT ${column} AS id, max(seq) AS length FROM ${table} GROUP BY 1 HAVING max(seq) > 2 ORDER BY max(at) DESC, 1 LIMIT 4`,
  );
  const { id, length } = sim.draw.pick(streams);
  const restore = await simulation.backUp();
  await sim.sql(`DO $$ BEGIN
    SET LOCAL session_replication_role = replica;
    DELETE FROM ${table} WHERE ${column} = '${id}' AND seq = ${sim.draw.between(2, length - 1)};
  END $$`);
  damaged(sim).id = id;
  await simulation.stage.restart();

  const failure = (error: unknown) => String(error);
  const named = await faultsInAudit(simulation).then((faults) => faults.some((fault) => fault.id === id), failure);
  sim.check('damage', `the audit names a damaged stream of ${table}`, named, true, id);
  const rebuilt = await rebuild(simulation).then(() => true, failure);
  sim.check('damage', `a rebuild goes on past a damaged stream of ${table}`, rebuilt, true, id);
  await chooseQuestions(simulation)();
  await bringToAnEnd(simulation);
  const failedJobs = simulation.complaints.splice(0).filter(({ message }) => message.startsWith('The job'));
  sim.check('damage', `every job goes on past a damaged stream of ${table}`, failedJobs.slice(0, 1), [], id);
  await restore('as a clean move');
}

/** All since the last backup is lost, but for what people remember of the cards. */
async function loseTheDisk(simulation: Simulation): Promise<void> {
  const { sim, keptBackup } = simulation;
  const lost = sim.games;
  await needed(keptBackup)('after more play');
  simulation.keptBackup = null;
  const wasPlayedOn = ({ id, seq }: LoggedGame) => lost.some((game) => game.id === id && game.seq > seq);
  const goingOn = sim.games.filter((game) => isUnfinished(game) && game.seats.some(({ isBot }) => !isBot));
  const known = goingOn.filter(wasPlayedOn).map(({ id }) => id);
  sim.check('secrets', 'no game goes on after a restore with deals that its players have seen', known, []);
  for (const { restored } of sim.parts) await restored?.(sim, lost);
}

/** What happens to the whole service between the crowd's steps. */
export const OWN_ACTIONS: Readonly<Record<string, OwnAction>> = {
  browse: [40, browse],
  follow: [8, follow],
  'seconds pass': [8, ({ sim }) => sim.wait(sim.draw.between(3, 25) * 1000)],
  'minutes pass': [1.5, ({ sim }) => sim.wait(sim.draw.between(2, 40) * MINUTE_MS)],
  'a night passes': [0.4, ({ sim }) => sim.wait(sim.draw.between(8, 26) * HOUR_MS)],
  'idle days pass': [0.1, ({ sim }) => sim.wait(sim.draw.between(2, 35) * DAY_MS)],
  'the server is down': [0.4, ({ sim, stage }) => stage.restart(sim.draw.pick([1000, MINUTE_MS, 30 * HOUR_MS]))],
  restart: [0.15, (simulation) => changesNoAnswer(simulation, 'a restart', () => simulation.stage.restart())],
  rebuild: [0.2, (simulation) => changesNoAnswer(simulation, 'a rebuild', () => rebuild(simulation))],
  restore: [
    0.1,
    (simulation) =>
      changesNoAnswer(simulation, 'a restore', async () => (await simulation.backUp())('as a clean move')),
  ],
  'back up': [0.25, async (simulation) => (simulation.keptBackup = await simulation.backUp())],
  'the disk is lost': [0.15, loseTheDisk],
  audit: [0.15, audit],
  damage: [0.12, damage],
  'everything ends': [0.03, bringToAnEnd],
};

async function audit(simulation: Simulation): Promise<void> {
  await simulation.catchUp();
  const [fault] = await faultsInAudit(simulation);
  simulation.sim.check('answers', 'the audit is clean', fault ?? null, null);
}

/** Every run closes with these. */
export const LAST_ACTIONS = ['rebuild', 'everything ends', 'audit'];
