import { parseArgs } from 'node:util';
import { hasCluster, startWholeCluster } from './cluster';

const { values } = parseArgs({ options: { port: { type: 'string', default: '4000' } } });
const port = Number(values.port);
if (!Number.isInteger(port) || port < 1024 || port > 65_535) {
  console.error(`--port must be from 1024 to 65535, not ${values.port}.`);
  process.exit(2);
}
if (!hasCluster) {
  console.error('This needs Linux, and: apt install postgresql patroni python3-etcd etcd-server haproxy curl');
  process.exit(1);
}

/** An empty setting is unset, so these undo what tests give their servers. */
const AS_IN_PRODUCTION = {
  PAPAYOO_ADMIN_TOKEN: '',
  PAPAYOO_ALLOWED_HOSTS: '',
  PAPAYOO_BOT_DELAY_MS: '',
  PAPAYOO_RATE_LIMIT: '',
  PAPAYOO_DATABASE_TIMEOUT_MS: '',
};

const stopped = Promise.race(
  ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => new Promise((stop) => process.on(signal, stop))),
);
console.log('Starting etcd, Patroni, PostgreSQL, HAProxy and three servers…');
const cluster = await startWholeCluster({ front: `127.0.0.1:${port}`, env: AS_IN_PRODUCTION }).catch(
  (error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  },
);
const { primary, standby } = await cluster.whole();
console.table(
  Object.fromEntries(
    cluster.machines.map((machine, index) => [
      machine.name,
      {
        address: machine.address,
        database: machine === primary ? 'primary' : machine === standby ? 'synchronous standby' : 'spare standby',
        'server pid': cluster.servers[index]?.pid,
        'Patroni pid': machine.patroni.pid(),
      },
    ]),
  ),
);
console.log(
  `The cluster is ready at ${cluster.url}\nIts logs are in ${cluster.logs}\nCtrl-C stops it and deletes its data.`,
);
await stopped;
await cluster.remove();
process.exit();
