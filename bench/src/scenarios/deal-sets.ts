import { setTimeout as sleep } from 'node:timers/promises';
import { playSeat, runSql, visitorsOf } from '@papayoo/testing';
import { type Bench, median, percentile } from '../measure';
import { ENTER, playSet, todayAt } from '../ours/entrant';
import { startServer } from '../ours/server';
import { openTable } from '../ours/table';
import { createWorkload, inLanes } from '../workload';

const STANDINGS = '{ dailyDeals { standings { player { name } rank points percent } myStanding { rank } } }';

/** Made-up results, written straight into the read model. Half of their players are guests. */
const fill = (setId: string, count: number) => `
  INSERT INTO players (id, name, name_key, handle, command_key)
  SELECT 'p' || n, 'P' || n, 'p' || n, CASE WHEN n % 2 = 0 THEN 'p' || n END, '' FROM generate_series(1, ${count}) n;
  INSERT INTO deal_set_entries SELECT '${setId}', 'p' || n, 'g' || n, n, 'PEOPLE', NULL,
    ARRAY[random() * 250, random() * 250, random() * 250, random() * 250]::int[], 0, '{}' FROM generate_series(1, ${count}) n;
  UPDATE deal_sets SET revision = ${count} WHERE id = '${setId}'; ANALYZE`;

/** A newcomer plays the day's deals, and then asks for the standings, which their own result has just changed. */
async function timeEntrant(url: string, id: string) {
  const player = await visitorsOf(() => url).guest();
  const { enterDealSet } = await player.query<{ enterDealSet: { id: string } }>(ENTER, { id });
  const finishing: number[] = [];
  let lastCardAt = 0;
  await playSeat(player, enterDealSet.id, ({ phase, round }) => {
    if (phase === 'PASSING' && round > 1) finishing.push(performance.now() - lastCardAt);
    lastCardAt = performance.now();
    return false;
  });
  const endedAt = performance.now();
  await player.query(STANDINGS);
  return { finishing: [...finishing, endedAt - lastCardAt], standings: performance.now() - endedAt };
}

export async function entrants({ cluster, scale }: Bench): Promise<void> {
  const sizes = await inLanes(2, 1, async (index) => {
    const count = index === 0 ? 1000 : 10_000;
    const database = await cluster.createDatabase();
    const server = await startServer(database, undefined, { PAPAYOO_BOT_DELAY_MS: '0' });
    const id = await todayAt(server.url);
    await runSql(database, fill(id, count));
    // The first entrant pays for the searches, and for reading every entry into memory.
    const { standings: cold } = await timeEntrant(server.url, id);
    return { count, server, id, cold, finishing: [] as number[], standings: [] as number[] };
  });
  for (let sample = 0; sample < 30 * scale; sample++) {
    for (const size of sizes) {
      const { finishing, standings } = await timeEntrant(size.server.url, size.id);
      size.finishing.push(...finishing);
      size.standings.push(standings);
    }
  }
  for (const size of sizes) {
    const figure = (name: 'finishing' | 'standings') =>
      `${median(size[name]).toFixed(1)} ms (x${(median(size[name]) / median(sizes[0]?.[name] ?? [])).toFixed(2)})`;
    console.log(
      `${size.count} entrants: finishing a deal ${figure('finishing')}, standings ${figure('standings')}, first standings ${size.cold.toFixed(0)} ms`,
    );
    await size.server.stop();
  }
}

const CROWD = 200;
const PACE_MS = 500;
const GAME_MS = 240 * PACE_MS;
/** A server that wakes first answers what was sent while it stood still. That part is not timed. */
const TURN = { catchingUpMs: 500, timedMs: 2000, count: 20 };

/** A server with 50 live tables and this many entrants, which stands still between its turns. */
async function liveTables({ cluster }: Bench, entrantCount: number) {
  const server = await startServer(await cluster.createDatabase(), undefined, { PAPAYOO_DATABASE_TIMEOUT_MS: '60000' });
  const workload = createWorkload(PACE_MS, GAME_MS);
  const tables = await inLanes(50, 25, () => openTable(Array<string>(4).fill(server.url), workload.meter()));
  do await sleep(1000);
  while (workload.take().length > (1.2 * tables.length * 1000) / PACE_MS);
  const id = await todayAt(server.url);
  const seen = { times: [] as number[], moves: 0, awakeMs: 0 };
  const entrant = { thinkMs: () => 1000 + 2000 * Math.random(), onMove: () => seen.moves++ };
  const stops = await inLanes(entrantCount, 5, () => playSet(server.url, id, entrant));
  function standStill() {
    workload.stopPace();
    process.kill(server.pid, 'SIGSTOP');
  }
  function wake() {
    process.kill(server.pid, 'SIGCONT');
    workload.startPace();
  }
  await sleep(5000);
  standStill();
  seen.moves = 0;
  return {
    seen,
    async takeTurn() {
      wake();
      await sleep(TURN.catchingUpMs);
      workload.take();
      await sleep(TURN.timedMs);
      standStill();
      seen.times.push(...workload.take());
      seen.awakeMs += TURN.catchingUpMs + TURN.timedMs;
    },
    async close() {
      for (const stop of stops) stop();
      wake();
      await workload.finish();
      await inLanes(tables.length, 25, async (index) => tables[index]?.close());
      await server.stop();
    },
  };
}

/** The two servers take short turns, so that both meet the same drift of the machine. */
export async function dailyCrowd(bench: Bench): Promise<void> {
  for (let run = 0; run < bench.runs; run++) {
    const crowded = await liveTables(bench, CROWD);
    const alone = await liveTables(bench, 0);
    for (let turn = 0; turn < TURN.count * bench.scale; turn++) {
      await crowded.takeTurn();
      await alone.takeTurn();
    }
    for (const [name, { seen }] of Object.entries({ alone, [`beside ${CROWD} entrants`]: crowded })) {
      const p99 = percentile(seen.times, 0.99);
      const ratio = (p99 / percentile(alone.seen.times, 0.99)).toFixed(2);
      console.log(
        `50 live tables ${name}: p50 ${median(seen.times).toFixed(1)} ms, p99 ${p99.toFixed(1)} ms (x${ratio}), ${seen.times.length} plays`,
      );
    }
    console.log(
      `Each entrant moved every ${((CROWD * crowded.seen.awakeMs) / 1000 / crowded.seen.moves).toFixed(1)} s.`,
    );
    await alone.close();
    await crowded.close();
  }
}
