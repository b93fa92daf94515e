import 'reflect-metadata';
import { createTestPlace, startCluster } from '@papayoo/testing';
import { Command, InvalidArgumentError, Option } from 'commander';
import { replay, simulate, type Step } from '../apps/server/src/simulation/run';
import { asTest, shrink } from '../apps/server/src/simulation/shrink';

/** A shorter run cannot be expected to reach every mutation. */
const STEPS_TO_REACH_ALL = 2000;

function whole(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const options = new Command('npm run simulate --')
  .description('Run a seeded crowd against the whole service, and hold it to its laws. See docs/simulation.md.')
  .option('--seed <number>', 'the first seed', whole, 1)
  .option('--seeds <count>', 'how many seeds to run, one after another', whole, 1)
  .option('--steps <count>', 'steps for each seed', whole, 1000)
  .addOption(new Option('--database <kind>', 'a throw-away one').choices(['embedded', 'postgres']).default('embedded'))
  .option('--replays <count>', 'the most replays spent on shrinking a failure', whole, 200)
  .option('--only <folder>', "take most steps from one folder of the API, such as 'sheets'")
  .option('--keep-going', 'list each different breach once, and shrink none')
  .option('--trace', 'print each step on standard error, with the milliseconds since the start')
  .parse()
  .opts<{
    seed: number;
    seeds: number;
    steps: number;
    database: string;
    replays: number;
    only?: string;
    keepGoing?: true;
    trace?: true;
  }>();

const cluster = options.database === 'postgres' ? await startCluster({ fsync: 'off' }) : null;
const run = {
  keepGoing: options.keepGoing ?? false,
  only: options.only,
  trace: options.trace && ((line: string) => console.error(Math.round(performance.now()), line)),
  newPlace: async () => ({ ...(await createTestPlace('embedded')), url: await cluster?.createDatabase() }),
};

function replayAloud(steps: readonly Step[]) {
  console.error(`Shrinking: trying ${steps.length} steps.`);
  return replay(steps, run);
}

const digests: string[] = [];
let unreached: readonly string[] | undefined;
try {
  for (let seed = options.seed; seed < options.seed + options.seeds; seed++) {
    const outcome = await simulate(String(seed), options.steps, run);
    const { taken, breaches, neverAccepted, digest } = outcome;
    const commands = taken.reduce((sum, { sent }) => sum + sent.length, 0);
    console.log(
      `Seed ${seed}: ${breaches.length > 0 ? 'a law was broken' : 'every law held'}, in ${commands} commands.`,
    );
    for (const { message } of breaches) console.log(`\n${message.slice(0, 1500)}\n`);
    if (breaches.length > 0) process.exitCode = 1;
    if (breaches.length > 0 && !run.keepGoing) {
      const least = await shrink(outcome, replayAloud, options.replays);
      console.log(`It shrinks from ${taken.length} steps to ${least.taken.length}:\n\n${asTest(least)}\n`);
    }
    unreached = (unreached ?? neverAccepted).filter((name) => neverAccepted.includes(name));
    digests.push(digest);
  }
} finally {
  await cluster?.remove();
}

if (unreached?.length && !process.exitCode) {
  const isLongEnough = !options.only && options.steps * options.seeds >= STEPS_TO_REACH_ALL;
  console.log(`${isLongEnough ? 'Never accepted' : 'Not reached in so short a run'}: ${unreached.join(', ')}.`);
  if (isLongEnough) process.exitCode = 1;
}
console.log(`History: ${digests.join(' ')}`);
