import { setTimeout as sleep } from 'node:timers/promises';
import type { Luck } from '@papayoo/engine/testing';
import { createTestPlace, type DatabaseKind, type ServerProcess, spawnServer, startCluster } from '@papayoo/testing';
import { startWire } from './wire';

export type Faults = Record<string, () => Promise<void> | void>;

/** Real server processes on a database of their own, and the ways to harm them. Each fault ends with all running again. */
export interface Deployment {
  readonly servers: readonly ServerProcess[];
  readonly place: { readonly url: string | undefined; readonly dataDir: string };
  readonly faults: Faults;
  remove(): Promise<void>;
}

function serverFaults(servers: readonly ServerProcess[], luck: Luck): Faults {
  const end = (signal: NodeJS.Signals) => async () => {
    const server = luck.pick(servers);
    await server.stop(signal);
    await server.restart();
  };
  return { 'kill -9 a server': end('SIGKILL'), 'SIGTERM a server': end('SIGTERM') };
}

export interface DeploymentOptions {
  readonly database: DatabaseKind;
  /** On PostgreSQL, two by default. */
  readonly servers?: number;
  readonly nodeArgs?: readonly string[];
}

export async function deploy(
  { database, servers: length = 2, nodeArgs }: DeploymentOptions,
  luck: Luck,
): Promise<Deployment> {
  const folder = await createTestPlace('embedded');
  if (database === 'embedded') {
    const servers = [await spawnServer({ place: folder, nodeArgs })];
    return { servers, place: folder, faults: serverFaults(servers, luck), remove: folder.remove };
  }

  const cluster = await startCluster();
  const place = { url: await cluster.createDatabase(), dataDir: folder.dataDir };
  const wire = await startWire(place.url);
  const servers = await Promise.all(
    Array.from({ length }, () => spawnServer({ place: { ...place, url: wire.url }, nodeArgs })),
  );
  const moment = () => sleep(50 + luck.below(300));
  const faults: Faults = {
    ...serverFaults(servers, luck),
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
  return { servers, place, faults, remove };
}
