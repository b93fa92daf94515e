import { setTimeout as sleep } from 'node:timers/promises';
import { sourcePath, startNode } from '../machine';
import { type Bench, measure, median, percentile } from '../measure';
import { startOurs, startServer } from '../ours/server';
import { openTable } from '../ours/table';
import { printFigures, printTable, printTarget, progress, round } from '../report';
import { createWorkload } from '../workload';

const HUMAN_PACE_MS = 3000;

export async function crowd(bench: Bench): Promise<void> {
  progress('2,500 tables');
  const ours = await startOurs(await bench.cluster.createDatabase());
  const figures = await measure(bench, ours, { tables: 2500, paceMs: HUMAN_PACE_MS, warmSeconds: 6, seconds: 300 });
  printFigures('2,500 tables, 10,000 sockets, a play every 3 s at each', new Map([['Papayoo', [figures]]]));
  printTarget('p99 in ms', figures.p99, 'at most', 100);
  printTarget('Peak MB', figures.megabytes, 'at most', 1000);
  console.log(`- p99.9 in ms: ${round(figures.p999)}`);
  console.log(`- ${round(figures.plays)} plays, and every socket received every event in order`);
}

export async function embedded(bench: Bench): Promise<void> {
  progress('The embedded database');
  const figures = await measure(bench, await startOurs(null), {
    tables: 100,
    paceMs: HUMAN_PACE_MS,
    warmSeconds: 3,
    seconds: 50,
  });
  printFigures('The embedded database, 100 tables, a play every 3 s at each', new Map([['Papayoo', [figures]]]));
  printTarget('p99 in ms', figures.p99, 'at most', 100);
}

/** Fifteen times a person's pace, so that there are enough plays for a p99. Stretches with and without a crowd alternate. */
export async function spectators({ cluster, scale }: Bench): Promise<void> {
  progress('2,000 spectators');
  const server = await startServer(await cluster.createDatabase());
  const urls = Array<string>(4).fill(server.url);

  const warming = createWorkload();
  const warmTable = await openTable(urls, warming.meter());
  await sleep(3000);
  await warming.finish();
  await warmTable.close();

  const workload = createWorkload(HUMAN_PACE_MS / 15);
  const table = await openTable(urls, workload.meter(), 32);
  const stretch = async () => {
    workload.take();
    await sleep(30_000 * scale);
    return workload.take();
  };
  const alone: number[] = [];
  const watched: number[] = [];
  for (let turn = 0; turn < 2; turn++) {
    alone.push(...(await stretch()));
    const args = ['--import', 'tsx', sourcePath('ours/spectators.ts'), server.url, table.gameId(), '2000'];
    const gallery = await startNode(args, {}, /watching/);
    await sleep(2000);
    watched.push(...(await stretch()));
    await gallery.stop();
    await sleep(2000);
  }
  await workload.finish();
  await table.close();
  await server.stop();

  const row = (name: string, times: number[]) => [
    name,
    String(times.length),
    round(median(times)),
    round(percentile(times, 0.99)),
  ];
  printTable(
    'One game, five plays a second',
    ['Spectators', 'Plays', 'p50 ms', 'p99 ms'],
    [row('0', alone), row('2,000', watched)],
  );
  printTarget(
    "The players' p99 with the crowd, times without",
    percentile(watched, 0.99) / percentile(alone, 0.99),
    'at most',
    2,
  );
}
