import { readFile } from 'node:fs/promises';
import { runSql } from '@papayoo/testing';
import { sourcePath } from '../machine';
import { type Bench, type Figures, measure } from '../measure';
import { startOurs, startServer } from '../ours/server';
import { startBoardgame } from '../peers/boardgame';
import { startRelay } from '../peers/relay';
import { medianOf, printFigures, printTarget, progress } from '../report';
import type { Contender } from '../workload';

type Field = Record<string, (databaseUrl: string) => Promise<Contender>>;

/** Until about then, V8's compiler threads take a third of a new server's CPU. */
const WARM_SECONDS = 8;

const OURS = 'Papayoo';
const ON_POSTGRES = 'boardgame.io on PostgreSQL';
const IN_MEMORY = 'boardgame.io in memory';

const RIVALS: Field = {
  [ON_POSTGRES]: startBoardgame,
  [IN_MEMORY]: () => startBoardgame(null),
  'Bare graphql-ws relay': startRelay,
  [OURS]: (url) => startOurs(url),
};

/** Each server in turn, and round again, so that a drift of the machine falls on all alike. */
async function compare(bench: Bench, title: string, field: Field, tables: number, runs = bench.runs) {
  const results = new Map<string, Figures[]>(Object.keys(field).map((name) => [name, []]));
  for (let run = 1; run <= runs; run++) {
    for (const [name, start] of Object.entries(field)) {
      progress(`${title}, run ${run}: ${name}`);
      const contender = await start(await bench.cluster.createDatabase());
      const load = { tables, warmSeconds: WARM_SECONDS, seconds: tables === 1 ? 3 : 8 };
      results.get(name)?.push(await measure(bench, contender, load));
    }
  }
  printFigures(title, results);
  return (figure: keyof Figures, other: string) =>
    medianOf(results.get(OURS) ?? [], figure) / medianOf(results.get(other) ?? [], figure);
}

export async function throughput(bench: Bench): Promise<void> {
  for (const tables of [20, 100]) {
    const against = await compare(bench, `${tables} tables flat out`, RIVALS, tables);
    printTarget(`Plays a second, times ${ON_POSTGRES}`, against('playsPerSecond', ON_POSTGRES), 'at least', 10);
    printTarget(`Plays a second, times ${IN_MEMORY}`, against('playsPerSecond', IN_MEMORY), 'at least', 1);
  }
}

export async function latency(bench: Bench): Promise<void> {
  const against = await compare(bench, 'One table', RIVALS, 1);
  printTarget(`p50, as a share of ${ON_POSTGRES}`, against('p50', ON_POSTGRES), 'at most', 1 / 3);
}

/** Ours alone, for profiling. Each comma-separated part of BENCH_AGAINST is Node's arguments for a build to set beside it. */
export async function alone(bench: Bench): Promise<void> {
  const field: Field = { [OURS]: (url) => startOurs(url) };
  for (const other of process.env['BENCH_AGAINST']?.split(',') ?? []) {
    field[other] = (url) => startOurs(url, { build: other.split(' ') });
  }
  await compare(bench, '20 tables flat out', field, 20);
}

async function startPartitioned(url: string): Promise<Contender> {
  await (await startServer(url)).stop();
  await runSql(url, await readFile(sourcePath('../../prisma/partition-events.sql'), 'utf8'));
  return startOurs(url);
}

export async function layouts(bench: Bench): Promise<void> {
  const field: Field = {
    'One server': (url) => startOurs(url),
    'Two servers, a table on one': (url) => startOurs(url, { count: 2 }),
    'Two servers, every table on both': (url) => startOurs(url, { count: 2, split: true }),
    'One server, events in 16 hash partitions': startPartitioned,
  };
  await compare(bench, 'Layouts, at 100 tables flat out', field, 100, Math.min(bench.runs, 2));
}
