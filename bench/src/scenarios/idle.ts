import { setTimeout as sleep } from 'node:timers/promises';
import { openTable, runSql, seatState, visitorsOf } from '@papayoo/testing';
import { cpuMs } from '../machine';
import type { Bench } from '../measure';
import { startServer } from '../ours/server';
import { printTable, printTarget, progress, round } from '../report';

const PLAYED = 50;
const GAMES = 100_000;
/** By then V8 has compiled what the jobs run, and has shrunk the heap that starting left. */
const SETTLE_MS = 60_000;
const MEASURE_MS = 60_000;

/** Each table that holds a waiting game's rows, with the column that names the game. */
const TABLES = {
  games: 'id',
  game_seats: 'game_id',
  game_events: 'game_id',
  game_secrets: 'game_id',
  game_alarms: 'game_id',
};

/** Games against bots that wait for their player. A copy has another id, so a server that read it would find it damaged. */
async function storeWaitingGames(databaseUrl: string, copies: number): Promise<void> {
  const server = await startServer(databaseUrl, undefined, { PAPAYOO_BOT_DELAY_MS: '0' });
  for (let count = 0; count < PLAYED; count++) {
    const host = await visitorsOf(() => server.url).guest();
    const id = await openTable(host);
    while ((await seatState(host, id)).waitingFor.length > 1) await sleep(10);
  }
  await server.stop();
  for (const [table, column] of Object.entries(TABLES)) {
    await runSql(
      databaseUrl,
      `INSERT INTO ${table} SELECT copy.* FROM ${table} AS played, generate_series(1, ${copies}) AS number,
        jsonb_populate_record(played, jsonb_build_object('${column}', left(md5(played.${column} || number), 16))) AS copy`,
    );
  }
  await runSql(databaseUrl, 'VACUUM ANALYZE');
}

async function idleShare({ cluster, scale }: Bench, games: number) {
  progress(`Storing ${games} waiting games`);
  const databaseUrl = await cluster.createDatabase();
  await storeWaitingGames(databaseUrl, games / PLAYED - 1);
  await runSql(cluster.url, 'CHECKPOINT');
  const server = await startServer(databaseUrl, undefined, { PAPAYOO_BACKUPS: 'off' });
  await sleep(SETTLE_MS);
  const read = () => ({ server: cpuMs(server.pid), database: cpuMs(cluster.pid() ?? 0), at: performance.now() });
  const before = read();
  await sleep(MEASURE_MS * scale);
  const after = read();
  await server.stop();
  if ((await runSql(databaseUrl, 'SELECT FROM damaged_streams')).length > 0) throw new Error('A waiting game was read');
  const percent = (part: 'server' | 'database') => (100 * (after[part] - before[part])) / (after.at - before.at);
  return { games, server: percent('server'), database: percent('database') };
}

/** The processor time of a server that nobody is using, and of its database. */
export async function idle(bench: Bench): Promise<void> {
  const [few, many] = [await idleShare(bench, PLAYED), await idleShare(bench, GAMES)];
  printTable(
    'An idle server, in % of a core',
    ['Waiting games', 'Server', 'PostgreSQL'],
    [few, many].map(({ games, server, database }) => [games, server, database].map(round)),
  );
  printTarget('Both together, in % of a core', many.server + many.database, 'at most', 2);
}
