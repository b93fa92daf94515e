import { ADMIN_TOKEN, openTable, playSeat, visitorsOf } from '@papayoo/testing';
import { startWholeCluster } from './cluster';

const TABLES = 12;
const PAIRS = 3;

// So that the parts are stopped too.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
const cluster = await startWholeCluster();
const door = visitorsOf(() => cluster.url);

async function serversCpuMs(): Promise<number> {
  let total = 0;
  for (const { url } of cluster.servers) {
    const metrics = await (
      await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })
    ).text();
    total += 1000 * Number(/^process_cpu_seconds_total (\S+)$/m.exec(metrics)?.[1]);
  }
  return total;
}

/** The servers' processor time for each move, in games of four people who play flat out through HAProxy. */
async function cpuMsAMove(namesGame: boolean): Promise<number> {
  const seats: (() => ReturnType<typeof playSeat>)[] = [];
  for (let table = 0; table < TABLES; table++) {
    const [host, ...guests] = await Promise.all([door.guest(), door.guest(), door.guest(), door.guest()]);
    const id = await openTable(host, { guests, rounds: 2 });
    const routed = visitorsOf(() => (namesGame ? `${cluster.url}?game=${id}` : cluster.url));
    seats.push(
      ...[host, ...guests].map(
        ({ token }) =>
          () =>
            playSeat(routed.as(token), id),
      ),
    );
  }
  const before = await serversCpuMs();
  const played = await Promise.all(seats.map((play) => play()));
  return ((await serversCpuMs()) - before) / played.flatMap(({ receipts }) => receipts).length;
}

try {
  const rows = [];
  // The first pair warms the servers.
  for (let pair = 0; pair <= PAIRS; pair++) {
    const [split, together] = [await cpuMsAMove(false), await cpuMsAMove(true)];
    const [unnamed, named, ratio] = [split, together, together / split].map((figure) => figure.toFixed(2));
    if (pair > 0) rows.push({ 'ms a move, unnamed': unnamed, 'with ?game=': named, ratio });
  }
  console.table(rows);
} finally {
  await cluster.remove();
}
process.exit();
