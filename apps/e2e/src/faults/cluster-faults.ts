import { setTimeout as sleep } from 'node:timers/promises';
import type { Luck } from '@papayoo/engine/testing';
import type { ServerProcess } from '@papayoo/testing';
import { startWholeCluster } from '../cluster/cluster';
import type { Machine } from '../cluster/machine';
import type { Link } from '../cluster/network';
import type { Deployment } from './deployment';

/** Patroni gives up on a primary sooner than the recipe does, so that a hundred failovers fit in an hour. */
const HASTY = { ttl: 5, retry_timeout: 2, postgresql: { parameters: { wal_keep_size: '64MB' } } };
const PROMOTION_MS = 60_000;
const REJOIN_MS = 40_000;

/** The faults that take seconds come less often. The numbers differ, so that they seldom come together. */
export const CLUSTER_RARITY = {
  'failover: switch over': 16,
  "failover: stop the primary's Patroni": 15,
  'failover: kill -9 the primary': 11,
  'failover: cut replication, then kill -9 the primary': 13,
  "failover: kill the primary's machine": 23,
  'failover: cut the primary off': 29,
  'kill -9 the synchronous standby': 31,
  'silence replication for 6 s': 47,
  'silence a server and the database for 6 s': 43,
  'kill -9 a server': 19,
  'restart the servers one by one': 37,
  'freeze an etcd member for 2 s': 41,
  'kill -9 HAProxy': 17,
} as const;

/** As a supervisor does: a server that finds no database as it starts exits, and is started again. */
async function startAgain(server: ServerProcess, attempts = 30): Promise<void> {
  try {
    await server.restart();
  } catch (error) {
    if (attempts === 1) throw error;
    await sleep(1000);
    await startAgain(server, attempts - 1);
  }
}

export async function deployCluster(
  env: Readonly<Record<string, string>> | undefined,
  luck: Luck,
): Promise<Deployment> {
  const cluster = await startWholeCluster({ relayed: true, patroni: HASTY, env });
  const { servers, machines, links, promotions, haproxy } = cluster;
  const moment = () => sleep(50 + luck.below(300));
  const serving = (service: Link['service']) => links.filter((link) => link.service === service);
  const replicationFrom = ({ number }: Machine) => serving('postgres').filter(({ from }) => from === number);

  async function silence(some: readonly Link[], during: () => Promise<unknown>): Promise<void> {
    const releases = some.map(({ relay }) => relay.hold());
    await during().finally(() => releases.forEach((release) => release()));
  }

  async function cut({ relay }: Link): Promise<void> {
    relay.cut('down');
    await moment();
    relay.cut();
  }

  /** Patroni may fail to bring a standby back. This then does as an operator would, with `patronictl reinit`, and says so. */
  const whole = () =>
    cluster.whole(REJOIN_MS).catch(async () => {
      for (const machine of (await cluster.roles())?.astray ?? []) {
        console.error(
          `${machine.name} has not rejoined, and is copied afresh. ${await cluster.endOfLog(machine.patroni)}`,
        );
        await machine.ask('/reinitialize', 'POST', { force: true });
      }
      return cluster.whole();
    });

  // Servers come back while the next faults strike. One is away at a time.
  let restarting = Promise.resolve();
  async function restart(some: readonly ServerProcess[], signal: NodeJS.Signals): Promise<void> {
    await restarting;
    restarting = (async () => {
      for (const server of some) {
        await server.stop(signal);
        await startAgain(server);
        // HAProxy looks at a server that is down four times a second.
        await sleep(1000);
      }
    })();
    // Whoever awaits it next is told of a failure.
    restarting.catch(() => undefined);
  }

  /** `harm` is given a function that waits for the promotion. The old primary rejoins while the next faults strike. */
  const failover =
    (harm: (primary: Machine, promoted: () => Promise<void>, standby: Machine) => Promise<void> | void) => async () => {
      const { primary, standby } = await whole();
      const before = promotions.length;
      async function promoted(): Promise<void> {
        const end = Date.now() + PROMOTION_MS;
        while (promotions.length === before) {
          if (Date.now() > end) throw new Error(`No standby took over from ${primary.name}`);
          await sleep(20);
        }
      }
      await harm(primary, promoted, standby);
      await promoted();
    };

  const faults = {
    'failover: switch over': failover(async (primary, _, standby) => {
      await primary.ask('/switchover', 'POST', { leader: primary.name, candidate: standby.name });
    }),
    "failover: stop the primary's Patroni": failover(async ({ patroni }, promoted) => {
      await patroni.kill('SIGTERM');
      await promoted().finally(patroni.start);
    }),
    'failover: kill -9 the primary': failover((primary) => primary.signalPostgres('SIGKILL')),
    'failover: cut replication, then kill -9 the primary': failover((primary) =>
      silence(replicationFrom(primary), async () => {
        await sleep(1000);
        primary.signalPostgres('SIGKILL');
        // What the standbys had not received is lost with the link.
        for (const { relay } of replicationFrom(primary)) relay.cut();
      }),
    ),
    "failover: kill the primary's machine": failover(async (primary, promoted) => {
      await Promise.all([primary.kill(), restart(servers.slice(primary.number - 1, primary.number), 'SIGKILL')]);
      await promoted().finally(primary.start);
    }),
    'failover: cut the primary off': failover(({ number }, promoted) => {
      const isDatabase = ({ service }: Link) => service === 'postgres' || service === 'patroni';
      const own = links.filter((link) =>
        isDatabase(link) ? link.to === number : link.service === 'etcd' && link.from === number,
      );
      return silence(own, promoted);
    }),
    'kill -9 the synchronous standby': async () => (await whole()).standby.signalPostgres('SIGKILL'),
    'silence replication for 6 s': async () => silence(replicationFrom((await whole()).primary), () => sleep(6000)),
    'silence a server and the database for 6 s': () => silence([luck.pick(serving('primary'))], () => sleep(6000)),
    'kill -9 a server': () => restart([luck.pick(servers)], 'SIGKILL'),
    'restart the servers one by one': () => restart(servers, 'SIGTERM'),
    async 'freeze an etcd member for 2 s'() {
      const { etcd } = luck.pick(machines);
      etcd.signal('SIGSTOP');
      await sleep(2000);
      etcd.signal('SIGCONT');
    },
    'kill -9 HAProxy': () => haproxy.kill().then(haproxy.start),
    'cut a server from HAProxy': () => cut(luck.pick(serving('server'))),
    'cut a server from the database': () => cut(luck.pick(serving('primary'))),
    'cut a link to PostgreSQL': () => cut(luck.pick(serving('postgres'))),
    'cut a link of Patroni': () => cut(luck.pick([...serving('etcd'), ...serving('patroni')])),
    'silence any link for a moment': () => silence([luck.pick(links)], moment),
    async "lose the database's answers"() {
      const { relay } = luck.pick(serving('primary'));
      relay.loseAnswers();
      await moment();
      relay.cut();
    },
  };

  return {
    ...cluster,
    urls: [cluster.url],
    faults,
    revive: () => Promise.resolve(),
    mended: () => restarting,
    remove: () => restarting.catch(() => undefined).then(cluster.remove),
  };
}
