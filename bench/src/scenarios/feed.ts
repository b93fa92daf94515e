import { setTimeout as sleep } from 'node:timers/promises';
import { runSql } from '@papayoo/testing';
import { connect } from '../graphql-socket';
import { cpuMs, peakMegabytes } from '../machine';
import { type Bench, median } from '../measure';
import { seed } from '../ours/seed';
import { startServer } from '../ours/server';
import { openTable, post } from '../ours/table';
import { printTable, printTarget, progress, round } from '../report';
import { createWorkload, inLanes, until } from '../workload';

const GAMES = 8000;
const TABLES = 20;
const WARM_MS = 8000;
const STRETCH = { ms: 500, settleMs: 100, count: 80 };
const [WITHOUT, WITH, FOLLOWED] = ['With its trigger dropped', 'As it ships', 'With a subscriber to every event'];

const ENTRY = 'cursor event { __typename gameId seq at ... on CardPlayed { seat card } }';
const PAGE = `query ($after: String) {
  allEvents(after: $after, first: 1000) { nodes { ${ENTRY} } pageInfo { endCursor hasNextPage } } }`;
const LIVE = `subscription { allEvents { ${ENTRY} } }`;

interface Page {
  readonly allEvents: { nodes: unknown[]; pageInfo: { endCursor: string; hasNextPage: boolean } };
}

/** Each reads `total` events from the start, and tells `onRead` how far it has got. */
const READERS: Record<string, (url: string, total: number, onRead: (count: number) => void) => Promise<void>> = {
  async 'The query'(url, total, onRead) {
    let [count, after, hasMore] = [0, null as string | null, true];
    while (hasMore) {
      const { nodes, pageInfo }: Page['allEvents'] = (await post<Page>(url, PAGE, { after })).allEvents;
      ({ endCursor: after, hasNextPage: hasMore } = pageInfo);
      onRead((count += nodes.length));
    }
    if (count !== total) throw new Error(`The feed held ${count} of ${total} events`);
  },
  async 'The subscription'(url, total, onRead) {
    const socket = await connect(url);
    let count = 0;
    socket.send(LIVE, {}, () => onRead(++count));
    await until(() => count === total, 'the last event', 600);
    socket.close();
  },
};

/** A reader with no cursor, on a server that has just started, with the default limits. */
export async function catchingUp({ cluster, scale }: Bench): Promise<void> {
  const games = Math.max(1, Math.round((GAMES * scale) / 50)) * 50;
  progress(`Storing ${games} games`);
  const databaseUrl = await cluster.createDatabase();
  await seed(databaseUrl, games);
  const total = Number((await runSql<{ count: string }>(databaseUrl, 'SELECT count(*) FROM game_events'))[0]?.count);
  const rows: string[][] = [];
  const speeds: number[] = [];
  for (const [name, read] of Object.entries(READERS)) {
    const server = await startServer(databaseUrl, undefined, { PAPAYOO_RATE_LIMIT: 'on' });
    const peaks: number[] = [];
    const cpu = () => [cpuMs(server.pid), cpuMs(cluster.pid() ?? 0)];
    const [started, before] = [performance.now(), cpu()];
    await read(server.url, total, (count) => {
      if (count >= (total * (peaks.length + 1)) / 4) peaks.push(peakMegabytes(server.pid));
    });
    speeds.push((1000 * total) / (performance.now() - started));
    const each = cpu().map((ms, index) => round((1000 * (ms - (before[index] ?? 0))) / total));
    rows.push([name, round(speeds.at(-1) ?? NaN), each.join(', '), peaks.map(round).join(', ')]);
    await server.stop();
  }
  const head = ['', 'Events a second', 'CPU µs an event: server, database', "The server's peak MB after each quarter"];
  printTable(`Catching up on ${round(total)} events of ${round(games)} games`, head, rows);
  printTarget('Events a second', Math.min(...speeds), 'at least', 10_000);
}

async function playingServer({ cluster }: Bench, name: string) {
  const databaseUrl = await cluster.createDatabase();
  const server = await startServer(databaseUrl);
  if (name === WITHOUT) await runSql(databaseUrl, 'DROP TRIGGER signal_events ON game_events');
  const reader = name === FOLLOWED ? await connect(server.url) : null;
  reader?.send(LIVE, {}, () => undefined);
  let isHeld = false;
  const workload = createWorkload();
  const urls = Array<string>(4).fill(server.url);
  const tables = await inLanes(TABLES, 25, () =>
    openTable(
      urls,
      workload.meter(() => isHeld),
    ),
  );
  const seen = { speeds: [] as number[], plays: 0, serverMs: 0, databaseMs: 0 };
  const cpu = () => [cpuMs(server.pid), cpuMs(cluster.pid() ?? 0)] as const;

  /** Plays flat out, and then holds every table. The server goes on with whatever that leaves it to do. */
  async function play(ms: number, isMeasured: boolean): Promise<void> {
    const [started, [own, database]] = [performance.now(), cpu()];
    isHeld = false;
    workload.resume();
    await sleep(ms);
    isHeld = true;
    const [plays, tookMs] = [workload.take().length, performance.now() - started];
    await until(() => workload.heldTables() === TABLES, 'the tables to stop');
    await sleep(STRETCH.settleMs);
    const more = workload.take().length;
    if (!isMeasured) return;
    seen.speeds.push((1000 * plays) / tookMs);
    seen.plays += plays + more;
    seen.serverMs += cpu()[0] - own;
    seen.databaseMs += cpu()[1] - database;
  }
  await play(WARM_MS, false);

  async function close(): Promise<void> {
    reader?.close();
    await inLanes(TABLES, 25, async (index) => tables[index]?.close());
    await server.stop();
  }
  return { name, seen, play, close };
}

/** What the feed costs play. Three servers take short turns, so that all meet the same drift of the machine. */
export async function feedCost(bench: Bench): Promise<void> {
  const servers = [];
  for (const name of [WITHOUT, WITH, FOLLOWED]) servers.push(await playingServer(bench, name));
  for (let turn = 0; turn < STRETCH.count * bench.scale; turn++) {
    for (const server of turn % 2 === 0 ? servers : servers.toReversed()) await server.play(STRETCH.ms, true);
  }
  const base = servers[0]?.seen.speeds ?? [];
  const ratios = servers.map(({ seen }) => median(seen.speeds.map((speed, turn) => speed / (base[turn] ?? NaN))));
  const rows = servers.map(({ name, seen }, index) => [
    ...[name, round(median(seen.speeds)), round(ratios[index] ?? NaN)],
    [seen.serverMs, seen.databaseMs].map((ms) => (ms / seen.plays).toFixed(3)).join(', '),
  ]);
  const head = ['', 'Plays/s', 'Ratio, turn by turn', 'CPU ms a play: server, database'];
  printTable(`The feed beside ${TABLES} tables flat out`, head, rows);
  printTarget('Throughput as it ships, as a ratio', ratios[1] ?? NaN, 'at least', 0.95);
  for (const server of servers) await server.close();
}
