import { setTimeout as sleep } from 'node:timers/promises';
import { runSql } from '@papayoo/testing';
import { type Bench, median } from '../measure';
import { seed } from '../ours/seed';
import { ADMIN_TOKEN, startServer } from '../ours/server';
import { openTable, post } from '../ours/table';
import { printTable, printTarget, progress, round } from '../report';
import { createWorkload, inLanes } from '../workload';

const SIZES = [2000, 20_000];
const SAMPLES = 200;

const GAME = 'id status seatCount createdAt standings { total won player { name } }';
const LIST = `query ($filter: GameFilter) { games(filter: $filter) { nodes { ${GAME} } pageInfo { endCursor } } }`;
const REPLAY = `query ($id: ID!) { game(id: $id) { events { seq at ... on CardsDealt { hands { cards } } ... on CardPlayed { seat card } } } }`;
const PROFILE = `query ($id: ID!) { profile(playerId: $id) { statistics { games wins pointsPerRound } }
  games(filter: { playerId: $id }) { nodes { ${GAME} } } }`;
const QUEUE = '{ cases(filter: { status: [OPEN] }) { nodes { id status } pageInfo { endCursor } } }';
const DISPUTE =
  'mutation ($id: ID!) { disputeGame(input: { gameId: $id, step: 20, reason: RIGGED_DEAL, text: "Bench" }) { status } }';

const EVENTS_TABLE = `SELECT seq_scan AS scans, pg_total_relation_size(relid) AS bytes, (SELECT pg_database_size(current_database())) AS everything
  FROM pg_stat_user_tables WHERE relname = 'game_events'`;

async function eventsTable(url: string) {
  // A backend reports its counters when it ends, or once it has been idle for a while.
  await sleep(1500);
  const [row] = await runSql<{ scans: string; bytes: string; everything: string }>(url, EVENTS_TABLE);
  return { scans: Number(row?.scans), bytes: Number(row?.bytes), everything: Number(row?.everything) };
}

async function openArchive({ cluster }: Bench, size: number) {
  progress(`Storing ${size} games`);
  const databaseUrl = await cluster.createDatabase();
  const groups = await seed(databaseUrl, size);
  const stored = await eventsTable(databaseUrl);
  const server = await startServer(databaseUrl);
  const { url } = server;
  await inLanes(groups.length, 4, (index) =>
    post(url, DISPUTE, { id: groups[index]?.gameIds[0] }, groups[index]?.token),
  );
  await runSql(databaseUrl, 'ANALYZE');

  const group = (sample: number) => groups[(sample * 7) % groups.length];
  const reads: Record<string, (sample: number) => Promise<unknown>> = {
    Listing: () => post(url, LIST, { filter: { status: ['FINISHED'], seatCount: 4 } }),
    // A different game each time, so that none comes from the server's cache.
    'Opening a replay': (sample) => post(url, REPLAY, { id: group(sample)?.gameIds[1 + Math.floor(sample / 40)] }),
    'A profile': (sample) => post(url, PROFILE, { id: group(sample)?.playerId }),
    'The moderation queue': () => post(url, QUEUE, {}, ADMIN_TOKEN),
  };
  return { size, databaseUrl, server, stored, reads, times: new Map<string, number[]>() };
}

/** Both archives are up at once and are asked in turn, so that a drift of the machine falls on both. */
export async function archive(bench: Bench): Promise<void> {
  const archives: Awaited<ReturnType<typeof openArchive>>[] = [];
  for (const size of SIZES)
    archives.push(await openArchive(bench, Math.max(1, Math.round((size * bench.scale) / 50)) * 50));
  await runSql(bench.cluster.url, 'CHECKPOINT');
  const note = (times: Map<string, number[]>, name: string, more: number[]) =>
    times.set(name, [...(times.get(name) ?? []), ...more]);

  for (let turn = 0; turn < 3; turn++) {
    for (const { server, times } of archives) {
      const workload = createWorkload();
      const table = await openTable(Array<string>(4).fill(server.url), workload.meter());
      await sleep(1500);
      await workload.finish();
      await table.close();
      if (turn > 0) note(times, 'Playing a card', workload.take());
    }
  }
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { reads, times } of archives) {
      for (const [name, read] of Object.entries(reads)) {
        const start = performance.now();
        await read(sample);
        note(times, name, [performance.now() - start]);
      }
    }
  }

  const names = [...(archives[0]?.times.keys() ?? [])];
  const medians = names.map((name) => archives.map(({ times }) => median(times.get(name) ?? [])));
  const ratios = medians.map(([small = NaN, large = NaN]) => large / small);
  const rows = names.map((name, index) => [name, ...(medians[index] ?? []).map(round), round(ratios[index] ?? NaN)]);
  printTable(
    'The size of the archive, median ms',
    ['', ...archives.map(({ size }) => `${round(size)} games`), 'Ratio'],
    rows,
  );
  printTarget('The worst ratio', Math.max(...ratios), 'at most', 1.5);
  for (const { server, databaseUrl, stored, size } of archives) {
    await server.stop();
    printTarget(
      `Sequential scans of the events, at ${round(size)} games`,
      (await eventsTable(databaseUrl)).scans - stored.scans,
      'at most',
      0,
    );
    console.log(
      `- Bytes a one-round game: ${round(stored.bytes / size)} of events, ${round(stored.everything / size)} in all`,
    );
  }
}
