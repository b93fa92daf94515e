import { randomBytes } from 'node:crypto';
import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageRoot } from '@papayoo/store';
import {
  createTestPlace,
  findProgram,
  hasPostgres,
  runSql,
  type ServerProcess,
  spawnServer,
  unprivilegedHome,
} from '@papayoo/testing';
import { type Machine, PART_ENV, startMachine } from './machine';
import { MACHINES, PORTS, startNetwork } from './network';
import { type Part, startPart } from './part';

export const hasCluster =
  process.platform === 'linux' && hasPostgres && ['etcd', 'patroni', 'haproxy', 'curl'].every(findProgram);

export type WholeCluster = Awaited<ReturnType<typeof startWholeCluster>>;

export interface ClusterOptions {
  /** Where players come in. By default it is on the balancer's own loopback address. */
  readonly front?: string;
  /** Put a link that can be cut between each two parts. */
  readonly relayed?: boolean;
  /** Changes to what patroni.yml has under `dcs`. */
  readonly patroni?: object;
  /** The servers' settings. */
  readonly env?: Readonly<Record<string, string>>;
}

interface PatroniStatus {
  readonly replication?: readonly { readonly application_name: string; readonly state: string }[];
}

const PATIENCE_MS = 180_000;

/** Three machines' worth of etcd, Patroni, PostgreSQL and Papayoo, and HAProxy, from the files in `cluster/`. */
export async function startWholeCluster(options: ClusterOptions = {}) {
  const home = unprivilegedHome();
  // The user who runs the parts may not be able to read the checkout.
  await cp(join(packageRoot(), 'cluster'), join(home.cwd, 'cluster'), { recursive: true });
  const network = await startNetwork(options.relayed ?? false);
  const folder = await createTestPlace('embedded');
  const [password, serverPassword] = [randomBytes(16).toString('hex'), randomBytes(16).toString('hex')];
  const { front = `${network.balancer}:8080` } = options;
  const url = `http://${front}`;
  const databaseAt = (host: string) =>
    `postgresql://papayoo:${serverPassword}@${host}:${PORTS.primary}/papayoo?target_session_attrs=primary`;

  const promotions: number[] = [];
  const site = { home, network, password, onPromotion: (at: number) => void promotions.push(at) };
  const machines = MACHINES.map((number) => startMachine(number, site));
  const env = { ...PART_ENV, ...network.fromBalancer, FRONT: front, PRIMARY: `${network.balancer}:${PORTS.primary}` };
  const haproxy = startPart('haproxy', { ...home, log: 'haproxy.log', env });
  const parts = [haproxy, ...machines.flatMap(({ etcd, patroni }) => [etcd, patroni])];
  const servers: ServerProcess[] = [];

  const killParts = () => Promise.all([haproxy.kill(), ...machines.map((machine) => machine.kill())]);
  const abandon = () => void killParts();
  process.once('exit', abandon);
  async function remove(): Promise<void> {
    process.off('exit', abandon);
    await Promise.all(servers.map((server) => server.close()));
    await killParts();
    network.close();
    for (const part of parts) part.closeLog();
    await Promise.all([rm(home.cwd, { recursive: true, force: true, maxRetries: 5 }), folder.remove()]);
  }

  const endOfLog = async ({ log }: Part) =>
    `${log} ends:\n${(await readFile(join(home.cwd, log), 'utf8')).slice(-2000)}`;

  async function until<Found>(
    what: string,
    look: () => Promise<Found | false | undefined>,
    ms = PATIENCE_MS,
  ): Promise<Found> {
    const end = Date.now() + ms;
    while (Date.now() < end) {
      const found = await look().catch(() => null);
      if (found) return found;
      const stopped = parts.find((part) => !part.isRunning());
      if (stopped) throw new Error(`A part of the cluster has stopped. ${await endOfLog(stopped)}`);
      await sleep(200);
    }
    throw new Error(`The cluster did not come to have ${what}`);
  }

  async function whoIs(role: 'primary' | 'sync' | 'async'): Promise<Machine | undefined> {
    const answers = await Promise.all(machines.map((machine) => machine.ask(`/${role}`, 'OPTIONS')));
    return machines.find((_, index) => answers[index]?.ok);
  }

  async function roles() {
    const primary = await whoIs('primary');
    if (!primary) return undefined;
    const { replication = [] } = (await (await primary.ask('/patroni')).json()) as PatroniStatus;
    const follows = ({ name }: Machine) =>
      replication.some((each) => each.application_name === name && each.state === 'streaming');
    const astray = machines.filter((machine) => machine !== primary && !follows(machine));
    return { primary, standby: await whoIs('sync'), astray };
  }

  /** Resolves once the primary has both of its standbys, so that the cluster can lose any one machine. */
  const whole = (ms?: number) =>
    until(
      'a primary and two standbys',
      async () => {
        const { primary, standby, astray = [] } = (await roles()) ?? {};
        return astray.length === 0 && primary && standby && { primary, standby };
      },
      ms,
    );

  try {
    const { primary } = await whole();
    if (options.patroni) await primary.ask('/config', 'PATCH', options.patroni);
    const superuser = `postgresql://postgres:${password}@${primary.address}:${PORTS.postgres}/postgres`;
    await runSql(superuser, `CREATE ROLE papayoo LOGIN PASSWORD '${serverPassword}'`);
    await runSql(superuser, 'CREATE DATABASE papayoo OWNER papayoo');
    const starting = machines.map(async ({ number, address }) => {
      const place = { ...folder, url: databaseAt(network.balancerFrom(number)) };
      const own = { PAPAYOO_HOST: address, PAPAYOO_PORT: String(PORTS.server) };
      const proxied = { PAPAYOO_TRUST_PROXY: '1', PAPAYOO_PUBLIC_URL: url };
      servers[number - 1] = await spawnServer({ place, env: { ...own, ...proxied, ...options.env } });
    });
    await Promise.allSettled(starting);
    await Promise.all(starting);
    await until('a server behind HAProxy', async () => (await fetch(`${url}/healthz`)).ok);
  } catch (error) {
    await remove();
    throw error;
  }

  return {
    url,
    logs: home.cwd,
    place: { url: databaseAt(network.balancer), dataDir: folder.dataDir },
    links: network.links,
    haproxy,
    machines,
    servers,
    /** The time of each promotion so far. */
    promotions,
    roles,
    whole,
    endOfLog,
    remove,
  };
}
