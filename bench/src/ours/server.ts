import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK_URL, sourcePath, startNode } from '../machine';
import type { Contender } from '../workload';
import { openTable } from './table';

export const ADMIN_TOKEN = 'the-benchmark-admin-token-of-a-throw-away-server';

/** A server refuses a database that was used with another key, so the seeding and every server share this one. */
export const SIGNING_KEY = 'be'.repeat(32);

const OWN_BUILD = [sourcePath('../../bin/papayoo.js')];

/** The production build, with only the rate limit off. A null database is the embedded one. */
export async function startServer(databaseUrl: string | null, build: readonly string[] = OWN_BUILD, settings = {}) {
  const data = await mkdtemp(join(tmpdir(), 'papayoo-bench-'));
  const profile = process.env['BENCH_PROFILE'] ? ['--cpu-prof', `--cpu-prof-dir=${process.env['BENCH_PROFILE']}`] : [];
  const args = [...profile, ...build, 'serve', '--port', '0', '--data', data, '--no-demo'];
  const env = {
    PAPAYOO_RATE_LIMIT: 'off',
    PAPAYOO_ADMIN_TOKEN: ADMIN_TOKEN,
    PAPAYOO_LOG_LEVEL: 'error',
    PAPAYOO_SIGNING_KEY: SIGNING_KEY,
  };
  const server = await startNode(args, { ...env, ...settings, DATABASE_URL: databaseUrl ?? '' }, LOOPBACK_URL);
  return {
    url: server.found,
    pid: server.pid,
    async stop(): Promise<void> {
      await server.stop();
      await rm(data, { recursive: true });
    },
  };
}

interface Layout {
  readonly count?: number;
  /** Puts neighbouring seats on different servers. Otherwise each table keeps to one. */
  readonly split?: boolean;
  /** Node's arguments for another build than this checkout's. */
  readonly build?: readonly string[];
}

export async function startOurs(databaseUrl: string | null, layout: Layout = {}): Promise<Contender> {
  const { count = 1, split = false, build } = layout;
  const servers = await Promise.all(Array.from({ length: count }, () => startServer(databaseUrl, build)));
  let tables = 0;
  return {
    pids: servers.map((server) => server.pid),
    openTable(meter) {
      const table = tables++;
      const urls = [0, 1, 2, 3].map((seat) => servers[(table + (split ? seat : 0)) % count]?.url ?? '');
      return openTable(urls, meter);
    },
    async stop() {
      await Promise.all(servers.map((server) => server.stop()));
    },
  };
}
