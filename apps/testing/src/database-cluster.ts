import { execFile, execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chown, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort, program, unprivilegedHome } from './database-programs';

/** A throw-away PostgreSQL on loopback, which keeps its port and data until it is removed. */
export interface Cluster {
  readonly port: number;
  /** The superuser's address for the `postgres` database. */
  readonly url: string;
  /** The postmaster's process id, while it runs. */
  pid(): number | undefined;
  /** Makes an empty database, and gives its URL. */
  createDatabase(): Promise<string>;
  start(): Promise<void>;
  stop(): Promise<void>;
  /** `kill -9` of the postmaster and all its children. The next start recovers from the write-ahead log. */
  crash(): Promise<void>;
  /** Connections stay open and nothing answers, until `thaw`. */
  freeze(): void;
  thaw(): void;
  remove(): Promise<void>;
}

export async function runSql<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    await client.query(`SET DateStyle = 'ISO'`);
    return (await client.query<Row>(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function createDatabase(clusterUrl: string, template = 'template1'): Promise<string> {
  const name = `papayoo_${randomBytes(6).toString('hex')}`;
  await runSql(clusterUrl, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  return new URL(name, clusterUrl).href;
}

const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

async function launch(name: string, args: string[], home: SpawnOptions, url: string): Promise<ChildProcess> {
  const child = spawn(program(name), args, { ...home, stdio: ['ignore', 'ignore', 'pipe'] });
  const abandon = () => child.kill('SIGQUIT');
  process.once('exit', abandon);
  child.once('exit', () => process.off('exit', abandon));
  let output = '';
  child.stderr.on('data', (chunk: Buffer) => (output = (output + chunk.toString()).slice(-2000)));
  while (!(await runSql(url, 'SELECT 1').catch(() => null))) {
    if (!isRunning(child)) throw new Error(`${name} did not start:\n${output}`);
    await pause(25);
  }
  return child;
}

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (isRunning(child) && child.kill(signal)) await once(child, 'exit');
}

/** Signals a process and its children. */
export function signalFamily(parent: number, signal: NodeJS.Signals): void {
  const send = (pid: number, name: NodeJS.Signals) => {
    try {
      process.kill(pid, name);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  };
  // Stopped first, so that it neither forks nor reaps while its children are listed.
  send(parent, 'SIGSTOP');
  for (const line of execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).split('\n')) {
    const [pid, parentPid] = line.trim().split(/\s+/).map(Number);
    if (pid && parentPid === parent) send(pid, signal);
  }
  send(parent, signal);
}

/** West of UTC, by a fraction of an hour, with summer time and the day first: nothing is right here by luck. */
export const HOSTILE_SETTINGS = { timezone: 'America/St_Johns', datestyle: 'SQL, DMY', intervalstyle: 'sql_standard' };

/** `settings` are postgresql.conf's. Commits are durable unless they say otherwise. `files` go into its data folder. */
export async function startCluster(
  settings: Record<string, string | number> = {},
  files: Record<string, string | Buffer> = {},
): Promise<Cluster> {
  const home = unprivilegedHome();
  const data = join(home.cwd, 'data');
  const init = ['-D', data, '-U', 'postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
  await promisify(execFile)(program('initdb'), init, home);
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(data, name), content, { mode: 0o600 });
    if (home.uid !== undefined && home.gid !== undefined) await chown(join(data, name), home.uid, home.gid);
  }
  return runCluster(home, settings);
}

/** A copy of `primary` that follows it, and is not waited for unless the primary is told to. `pg_promote()` promotes it. */
export async function startStandby(primary: Cluster): Promise<Cluster> {
  const home = unprivilegedHome();
  const copy = [
    '-d',
    primary.url,
    '-D',
    join(home.cwd, 'data'),
    '--write-recovery-conf',
    '--checkpoint=fast',
    '--no-sync',
  ];
  await promisify(execFile)(program('pg_basebackup'), copy, home);
  return runCluster(home, { wal_retrieve_retry_interval: '100ms' });
}

async function runCluster(
  home: ReturnType<typeof unprivilegedHome>,
  settings: Record<string, string | number>,
): Promise<Cluster> {
  const data = join(home.cwd, 'data');
  const port = await freePort();
  const url = `postgresql://postgres@127.0.0.1:${String(port)}/postgres`;
  const all = {
    port,
    ...HOSTILE_SETTINGS,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 200,
    ...settings,
  };
  const args = ['-D', data, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${String(value)}`])];
  let postmaster = await launch('postgres', args, home, url);
  function signalAll(signal: NodeJS.Signals): void {
    if (postmaster.pid && isRunning(postmaster)) signalFamily(postmaster.pid, signal);
  }

  return {
    port,
    url,
    pid: () => (isRunning(postmaster) ? postmaster.pid : undefined),
    createDatabase: () => createDatabase(url),
    async start() {
      // After a crash, PostgreSQL refuses to start until the last killed child has let go of its shared memory.
      for (let attempt = 1; !isRunning(postmaster); attempt++) {
        try {
          postmaster = await launch('postgres', args, home, url);
        } catch (error) {
          if (attempt === 50) throw error;
          await pause(100);
        }
      }
    },
    stop: () => end(postmaster, 'SIGINT'),
    async crash() {
      signalAll('SIGKILL');
      if (isRunning(postmaster)) await once(postmaster, 'exit');
    },
    freeze() {
      signalAll('SIGSTOP');
    },
    thaw() {
      signalAll('SIGCONT');
    },
    async remove() {
      signalAll('SIGCONT');
      await end(postmaster, 'SIGQUIT');
      await rm(home.cwd, { recursive: true, force: true });
    },
  };
}

/** PgBouncer in transaction pooling, in front of the database at `direct`. */
export async function startPgBouncer(direct: string, poolSize = 5): Promise<{ url: string; remove(): Promise<void> }> {
  const home = unprivilegedHome();
  const url = new URL(direct);
  const target = `host=${url.hostname} port=${url.port} user=${url.username}`;
  url.port = String(await freePort());
  const settings = `[databases]\n* = ${target}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${url.port}
unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = ${String(poolSize)}\n`;
  await writeFile(join(home.cwd, 'pgbouncer.ini'), settings, { mode: 0o644 });
  const bouncer = await launch('pgbouncer', ['pgbouncer.ini'], home, url.href);
  return {
    url: url.href,
    async remove() {
      await end(bouncer, 'SIGKILL');
      await rm(home.cwd, { recursive: true, force: true });
    },
  };
}
