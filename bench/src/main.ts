import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { runSql, startCluster } from '@papayoo/testing';
import { everyOperation } from './every-operation';
import type { Bench } from './measure';
import { archive } from './scenarios/archive';
import { backup, club } from './scenarios/club';
import { crowd, embedded, spectators } from './scenarios/crowds';
import { dailyTurns } from './scenarios/daily-turns';
import { dailyCrowd, entrants } from './scenarios/deal-sets';
import { dump } from './scenarios/dump';
import { catchingUp, feedCost } from './scenarios/feed';
import { folding } from './scenarios/folding';
import { greedy } from './scenarios/greedy';
import { idle } from './scenarios/idle';
import { longGame } from './scenarios/long-game';
import { alone, latency, layouts, throughput } from './scenarios/throughput';

const SCENARIOS = new Map<string, (bench: Bench) => Promise<void> | void>(
  Object.entries({
    throughput,
    latency,
    layouts,
    crowd,
    spectators,
    greedy,
    'every-operation': everyOperation,
    'long-game': longGame,
    archive,
    idle,
    entrants,
    'daily-crowd': dailyCrowd,
    'daily-turns': dailyTurns,
    embedded,
    club,
    backup,
    dump,
    'catching-up': catchingUp,
    'feed-cost': feedCost,
    folding,
    alone,
  }),
);
const ALL = [...SCENARIOS.keys()].filter((name) => name !== 'alone');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, scale: { type: 'string', default: '1' } },
});
const names =
  positionals.length === 0 ? ['throughput', 'latency'] : positionals.flatMap((name) => (name === 'all' ? ALL : name));
const [runs, scale] = [Number(values.runs), Number(values.scale)];
if (!names.every((name) => SCENARIOS.has(name)) || !(runs >= 1 && scale > 0)) {
  console.error(`Usage: npm run bench -- [all | ${[...SCENARIOS.keys()].join(' | ')}]... [--runs 3] [--scale 1]`);
  process.exit(2);
}

// The tests' hostile date settings would break boardgame.io's store.
const DEFAULTS = { timezone: 'UTC', datestyle: 'ISO, MDY', intervalstyle: 'postgres' };
const cluster = await startCluster({ ...DEFAULTS, shared_preload_libraries: 'pg_stat_statements' });
try {
  await runSql(cluster.url, 'CREATE EXTENSION pg_stat_statements');
  const [postgres] = await runSql<{ server_version: string }>(cluster.url, 'SHOW server_version');
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`;
  console.log(`${machine}, Node ${process.versions.node}, PostgreSQL ${postgres?.server_version ?? ''}`);
  for (const name of names) await SCENARIOS.get(name)?.({ cluster, runs, scale });
} finally {
  await cluster.remove();
}
process.exit();
