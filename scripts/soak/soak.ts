// npm run soak -- [--minutes 20] [--heap 192] [--embedded]
// Runs the built server with a capped heap under play and abuse, on loopback, and says whether its memory levels off.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ADMIN_TOKEN, hasPostgres, openTable, playGame, playSeat, spawnServer, startCluster } from '@papayoo/testing';
import { newGuest, TROUBLE } from './trouble';

const { values: flags } = parseArgs({
  options: {
    minutes: { type: 'string', default: '20' },
    heap: { type: 'string', default: '192' },
    embedded: { type: 'boolean', default: !hasPostgres },
  },
});
const minutes = Number(flags.minutes);
if (!(minutes > 0 && minutes <= 1440)) throw new Error('--minutes must be above 0, and at most 1440.');

const TABLES = 4;
const PERIODS = 10;
const TROUBLE_EVERY_MS = 4000;
/** How much more the last three periods may need than the three before, and still be level. */
const LEVEL = 1.03;

const cluster = flags.embedded ? null : await startCluster();
const server = await spawnServer({
  database: 'embedded',
  nodeArgs: [`--max-old-space-size=${flags.heap}`],
  env: {
    DATABASE_URL: cluster?.url ?? '',
    PAPAYOO_RATE_LIMIT: 'on',
    PAPAYOO_TRUST_PROXY: 'loopback',
    PAPAYOO_BOT_DELAY_MS: '150',
  },
});

let start = 0;
const progress = () => (performance.now() - start) / (minutes * 60_000);
const checks = new Map<string, { passed: number; failed: number }>();
const periods = Array.from({ length: PERIODS }, () => ({ heap: [] as number[], resident: [] as number[] }));
let metrics = '';

function check(what: string, passed: boolean) {
  const count = checks.get(what) ?? { passed: 0, failed: 0 };
  count[passed ? 'passed' : 'failed']++;
  checks.set(what, count);
}

/** Repeats `step` until the time is up. A step that throws is a failed check. */
async function keep(step: (round: number) => Promise<void>, pauseMs: number) {
  for (let round = 0; progress() < 1; round++) {
    await step(round).catch((error: unknown) => check(String(error).replace(/\d+/g, 'N').slice(0, 100), false));
    await sleep(pauseMs);
  }
}

async function play(round: number) {
  const [host, friend] = [await newGuest(server), await newGuest(server)];
  const gameId = await openTable(host, { guests: [friend], seatCount: 3 + (round % 6) });
  const spectator = server.anonymous.socket();
  const feed = spectator.subscribe<{ seq: number }>(
    'subscription ($gameId: ID!) { gameEvents(gameId: $gameId) { seq } }',
    { gameId },
  );
  await friend.query('mutation ($gameId: ID!) { sendChat(gameId: $gameId, text: "Bonne partie") { number } }', {
    gameId,
  });
  const [{ state }, , events] = await Promise.all([playSeat(host, gameId), playSeat(friend, gameId), feed.all()]);
  spectator.drop();
  check(
    'whole game',
    state.phase === 'FINISHED' && events.length === state.seq && events.every(({ seq }, index) => seq === index + 1),
  );
}

const metric = (name: string) =>
  Number(
    metrics
      .split('\n')
      .find((line) => line.startsWith(`${name} `))
      ?.split(' ')
      .at(-1) ?? 0,
  );

async function sample() {
  const response = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  metrics = await response.text();
  const period = periods[Math.floor(progress() * PERIODS)];
  period?.heap.push(metric('nodejs_heap_size_used_bytes') / 1e6);
  period?.resident.push(metric('process_resident_memory_bytes') / 1e6);
}

function report(): boolean {
  // The heap's lowest point in a period is what was left after a collection.
  const rows = periods.map(({ heap, resident }, index) => ({
    'to minute': Number((((index + 1) * minutes) / PERIODS).toFixed(1)),
    'heap low': Math.round(Math.min(...heap)),
    'heap high': Math.round(Math.max(...heap)),
    'resident high': Math.round(Math.max(...resident)),
  }));
  console.table(rows);
  console.table(Object.fromEntries(checks));
  const isLevel = (column: 'heap low' | 'resident high') => {
    const mean = (from: number) => rows.slice(from, from + 3).reduce((sum, row) => sum + row[column], 0) / 3;
    return mean(PERIODS - 3) <= mean(PERIODS - 6) * LEVEL;
  };
  const level = isLevel('heap low') && isLevel('resident high');
  const internal = metric('papayoo_errors_total{code="INTERNAL_SERVER_ERROR"}');
  const failed = [...checks.values()].reduce((sum, count) => sum + count.failed, 0);
  console.log(
    metrics
      .split('\n')
      .filter((line) => /^(papayoo_(?!operation)|process_cpu_seconds)/.test(line))
      .join('\n'),
  );
  console.log(
    `Memory, in MB above, ${level ? 'levels off' : 'is still growing'}. ${failed} failed checks, ${internal} internal errors.`,
  );
  return level && failed === 0 && internal === 0;
}

try {
  console.log(`Soaking ${server.url} on ${cluster ? 'PostgreSQL' : 'the embedded database'} for ${minutes} minutes.`);
  const gameId = await playGame(await newGuest(server), { seatCount: 8, rounds: 2 });
  start = performance.now();
  const work = Promise.all([
    keep(sample, 1000),
    keep(async (round) => TROUBLE[round % TROUBLE.length]?.({ server, gameId, check }), TROUBLE_EVERY_MS),
    ...Array.from({ length: TABLES }, (_, table) => keep((round) => play(round + table), 1000)),
  ]);
  const stuck = sleep((minutes + 2) * 60_000, true, { ref: false });
  check('nothing stuck', (await Promise.race([work, stuck])) !== true);
  check('clean stop', (await server.stop()) === 0);
  if (!report()) {
    console.error(server.output().slice(-4000));
    process.exitCode = 1;
  }
} finally {
  await server.close();
  await cluster?.remove();
}
// Sockets that are never read do not notice that the server has gone.
process.exit();
