import { setTimeout as sleep } from 'node:timers/promises';
import type { Luck } from '@papayoo/engine/testing';
import { createTestPlace, type DatabaseKind, type ServerProcess, spawnServer, startCluster } from '@papayoo/testing';
import { type FillDisk, realFullDisk, simulatedFullDisk } from './full-disk';
import { startWire } from './wire';

export type Faults = Record<string, () => Promise<void> | void>;

/** Real server processes on a database of their own, and the ways to harm them. Each fault mends what it broke. */
export interface Deployment {
  readonly servers: readonly ServerProcess[];
  /** Where players go. */
  readonly urls: readonly string[];
  readonly place: { readonly url: string | undefined; readonly dataDir: string };
  readonly faults: Faults;
  /** Starts PostgreSQL if it has stopped by itself, as it may on a full disk. */
  revive(): Promise<void>;
  /** Waits for the parts that were still coming back when their fault returned. */
  mended?(): Promise<void>;
  /** The time of each promotion of a standby. */
  readonly promotions?: readonly number[];
  remove(): Promise<void>;
}

export interface DeploymentOptions {
  readonly database: DatabaseKind;
  /** On PostgreSQL, two by default. */
  readonly servers?: number;
  readonly nodeArgs?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Fill the temporary folder's disk for real, rather than have the database say that it is full. */
  readonly fillDisk?: boolean;
}

export const LONG_PAUSE = 'pause the database for 6 to 12 s';

function commonFaults(
  servers: readonly ServerProcess[],
  pause: (ms: number) => Promise<void>,
  fill: FillDisk,
  luck: Luck,
): Faults {
  const end = (signal: NodeJS.Signals) => async () => {
    const server = luck.pick(servers);
    await server.stop(signal);
    await server.restart();
  };
  return {
    'kill -9 a server': end('SIGKILL'),
    'SIGTERM a server': end('SIGTERM'),
    'pause the database for up to 2 s': () => pause(100 + luck.below(1900)),
    [LONG_PAUSE]: () => pause(6000 + luck.below(6000)),
    async 'fill the disk'() {
      const makeRoom = await fill();
      await sleep(200 + luck.below(1800));
      await makeRoom();
    },
  };
}

export async function deploy(options: DeploymentOptions, luck: Luck): Promise<Deployment> {
  const { database, servers: length = 2, nodeArgs, env } = options;
  const fill = options.fillDisk ? await realFullDisk() : null;
  const folder = await createTestPlace('embedded');
  if (database === 'embedded') {
    const server = await spawnServer({ place: folder, nodeArgs, env });
    const pause = async (ms: number) => {
      process.kill(server.pid, 'SIGSTOP');
      await sleep(ms);
      process.kill(server.pid, 'SIGCONT');
    };
    const faults = commonFaults([server], pause, fill ?? simulatedFullDisk(folder), luck);
    return {
      servers: [server],
      urls: [server.url],
      place: folder,
      faults,
      revive: () => Promise.resolve(),
      remove: folder.remove,
    };
  }

  // A short write-ahead log fits a small disk, and is quick to recover from.
  const cluster = await startCluster({ max_wal_size: '48MB', min_wal_size: '32MB' });
  const place = { url: await cluster.createDatabase(), dataDir: folder.dataDir };
  const wire = await startWire(place.url);
  const servers = await Promise.all(
    Array.from({ length }, () => spawnServer({ place: { ...place, url: wire.url }, nodeArgs, env })),
  );
  const moment = () => sleep(50 + luck.below(300));
  const pause = async (ms: number) => {
    cluster.freeze();
    await sleep(ms);
    cluster.thaw();
  };
  const faults: Faults = {
    ...commonFaults(servers, pause, fill ?? simulatedFullDisk(place), luck),
    'kill -9 PostgreSQL': () => cluster.crash().then(moment).then(cluster.start),
    'restart PostgreSQL': () => cluster.stop().then(moment).then(cluster.start),
    'cut database connections': () => wire.cut(),
    "lose the database's answers": async () => {
      wire.loseAnswers();
      await moment();
      wire.cut();
    },
  };
  async function remove(): Promise<void> {
    wire.close();
    await cluster.remove();
    await folder.remove();
  }
  return { servers, urls: servers.map(({ url }) => url), place, faults, revive: cluster.start, remove };
}
