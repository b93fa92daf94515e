import { setTimeout as sleep } from 'node:timers/promises';
import { type Cluster, runSql } from '@papayoo/testing';
import { cpuMs, peakMegabytes, sum } from './machine';
import { type Contender, createWorkload, inLanes } from './workload';

export interface Bench {
  readonly cluster: Cluster;
  readonly runs: number;
  /** Shortens every timed stretch, for trying a change. 1 gives the published figures. */
  readonly scale: number;
}

export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** Statements that clients have sent, on all databases. Those inside a function are not counted. */
async function statements({ url }: Cluster): Promise<number> {
  const [row] = await runSql<{ calls: string }>(url, 'SELECT coalesce(sum(calls), 0) AS calls FROM pg_stat_statements');
  return Number(row?.calls);
}

export interface Load {
  readonly tables: number;
  readonly paceMs?: number;
  readonly warmSeconds: number;
  readonly seconds: number;
}

export type Figures = Awaited<ReturnType<typeof measure>>;

/** Plays the workload against a fresh server, and then stops it. CPU is in milliseconds a play. */
export async function measure({ cluster, scale }: Bench, contender: Contender, load: Load) {
  const workload = createWorkload(load.paceMs);
  const tables = await inLanes(load.tables, 25, () => contender.openTable(workload.meter()));
  await sleep(load.warmSeconds * 1000);

  const read = async () => ({
    sql: await statements(cluster),
    server: sum(contender.pids.map(cpuMs)),
    database: cpuMs(cluster.pid() ?? 0),
    clients: (process.cpuUsage().user + process.cpuUsage().system) / 1000,
    at: performance.now(),
    latencies: workload.take(),
  });
  const before = await read();
  await sleep(load.seconds * scale * 1000);
  const after = await read();
  const megabytes = sum(contender.pids.map(peakMegabytes));

  await workload.finish();
  await inLanes(tables.length, 25, async (index) => tables[index]?.close());
  await contender.stop();

  const plays = after.latencies.length;
  const each = (name: 'sql' | 'server' | 'database' | 'clients') => (after[name] - before[name]) / plays;
  return {
    plays,
    playsPerSecond: (plays * 1000) / (after.at - before.at),
    p50: median(after.latencies),
    p99: percentile(after.latencies, 0.99),
    p999: percentile(after.latencies, 0.999),
    serverCpu: each('server'),
    databaseCpu: each('database'),
    clientsCpu: each('clients'),
    statements: each('sql'),
    megabytes,
  };
}
