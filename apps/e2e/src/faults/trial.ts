import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { luckOf } from '@papayoo/engine/testing';
import { REAL_WORLD } from '@papayoo/guard';
import { readSettings, startServices } from '@papayoo/server';
import { isUnavailable, openDatabase, StoreProblem } from '@papayoo/store';
import { silentLogger, testEnvironment } from '@papayoo/testing';
import { check } from './checker';
import { checkClaims, countClaims, holdSittings, keepSheets } from './club';
import { deployCluster } from './cluster-faults';
import { deploy, type Deployment, type DeploymentOptions, type Faults } from './deployment';
import { startFeedReader } from './feed-reader';
import { type Fate, fateOf, type Ledger, newLedger, resumption } from './ledger';
import { type Arena, playTable } from './players';

export interface TrialOptions extends Omit<DeploymentOptions, 'database'> {
  /** 'cluster' is the whole of it, with three servers behind HAProxy. */
  readonly database: DeploymentOptions['database'] | 'cluster';
  /** It fixes the order of the faults. Where each one lands is up to the machine. */
  readonly seed: number;
  readonly faults: number;
  readonly tables: number;
  /** The names of the faults to use. By default, all. */
  readonly only?: (name: string) => boolean;
  /** A fault of rarity 4 comes once for every four of the others. */
  readonly rarity?: Readonly<Record<string, number>>;
  readonly turnSeconds?: number;
  readonly thinkMs?: number;
  /** How many of the tables play each move just before its deadline. */
  readonly slowTables?: number;
  /** Make the last table rated, and add score sheets and a tournament's sittings to the load. */
  readonly club?: boolean;
  /** The time after which no fault begins. */
  readonly until?: number;
  readonly onFault?: (name: string, number: number) => void;
}

/** How long play may stand still before the run is given up. */
const STUCK_MS = 90_000;

async function inspect(ledger: Ledger, { place }: Deployment) {
  const database = await openDatabase({ ...place, logger: silentLogger, timeoutMs: 60_000 });
  const services = await startServices({
    ...REAL_WORLD,
    database,
    settings: readSettings(testEnvironment(place)),
    logger: silentLogger,
  });
  try {
    return await check(ledger, services);
  } finally {
    await services.close();
    await database.close();
  }
}

/** The cluster's links run in this process, so a long step of a check can itself bring about a failover. */
async function inspectPatiently(ledger: Ledger, deployment: Deployment, attempts = 30): ReturnType<typeof inspect> {
  try {
    return await inspect(ledger, deployment);
  } catch (error) {
    if (attempts === 1 || !(error instanceof StoreProblem || isUnavailable(error))) throw error;
    await sleep(1000);
    return inspectPatiently(ledger, deployment, attempts - 1);
  }
}

/** Plays games through a run of faults, lets them finish, and checks the database against the clients' ledger. */
export async function runTrial(options: TrialOptions) {
  const [{ database }, harm] = [options, luckOf(options.seed + 1)];
  const deployment = await (database === 'cluster'
    ? deployCluster(options.env, harm)
    : deploy({ ...options, database }, harm));
  const order = luckOf(options.seed);
  const ledger = newLedger();
  const giveUp = new AbortController();
  // Every player waits on it.
  setMaxListeners(0, giveUp.signal);
  const { urls, promotions } = deployment;
  const { turnSeconds = 60, thinkMs = 0, slowTables = 0, rarity = {}, club = false, until = Infinity } = options;
  const luck = luckOf(options.seed + 2);
  const arena: Omit<Arena, 'isSlow' | 'table'> = {
    urls,
    ledger,
    luck,
    sockets: new Set(),
    signal: giveUp.signal,
    turnSeconds,
    thinkMs,
  };
  const cutClients = (share: number) => {
    for (const socket of arena.sockets) if (arena.luck.below(share) === 0) socket.drop();
  };
  const faults: Faults = { ...deployment.faults, 'cut client connections': () => cutClients(2) };
  const names = Object.keys(faults).filter(options.only ?? Boolean);
  if (names.length === 0) {
    await deployment.remove();
    throw new Error(`No fault was chosen. There are: ${Object.keys(faults).join('; ')}`);
  }
  const inflicted = new Map(names.map((name) => [name, 0]));

  function fail(error: unknown): void {
    if (giveUp.signal.aborted) return;
    ledger.surprises.push(String(error));
    giveUp.abort();
    cutClients(1);
  }
  let lastCount = -1;
  const watchdog = setInterval(() => {
    if (ledger.receipts === lastCount) fail(new Error('Play stood still'));
    lastCount = ledger.receipts;
  }, STUCK_MS);
  const reader = startFeedReader(urls, deployment.place.dataDir, ledger);

  try {
    let harming = true;
    const again = () => harming;
    const at = (table: number): Arena => ({ ...arena, table, isSlow: () => harming && table < slowTables });
    const numbers = Array.from({ length: options.tables }, (_, table) => table);
    const load = numbers.map((table) => playTable(at(table), again, club && table === options.tables - 1));
    if (club) load.push(keepSheets(at(-1), again), holdSittings(at(-1), again));
    const playing = Promise.all(load.map((each) => each.catch(fail)));
    // Signing up is not safe to repeat, so no fault comes until it is over.
    const hasBegun = (table: number) => ledger.commands.some((sent) => sent.table === table);
    while (!numbers.every(hasBegun) && !giveUp.signal.aborted) await sleep(10);
    let bag: string[] = [];
    let bags = 0;
    const quickTables = options.tables - slowTables;
    for (let number = 1; number <= options.faults && Date.now() < until; number++) {
      // Each fault waits for play to resume, so that it strikes commands in flight and the service must heal by itself.
      const resumed = ledger.receipts + quickTables + order.below(5 * quickTables);
      while (ledger.receipts < resumed && !giveUp.signal.aborted) await sleep(10).then(deployment.revive);
      if (giveUp.signal.aborted) break;
      while (bag.length === 0) {
        bag = order.shuffled(names.filter((name) => bags % (rarity[name] ?? 1) === 0));
        bags++;
      }
      const name = bag.pop() ?? '';
      options.onFault?.(name, number);
      await Promise.resolve(faults[name]?.()).catch(fail);
      // It follows through the other faults on one connection, and is killed after these.
      if (number % 3 === 0) await reader.restart();
      inflicted.set(name, (inflicted.get(name) ?? 0) + 1);
    }
    harming = false;
    await deployment.revive();
    await deployment.mended?.().catch(fail);
    await playing;
    await reader.finish();
    await Promise.all(deployment.servers.map((server) => server.stop('SIGKILL')));
    if (!giveUp.signal.aborted) ledger.surprises.push(...(await checkClaims(ledger.claims, deployment.servers)));
    const logged = deployment.servers.flatMap((server) => server.output().split('\n'));
    ledger.surprises.push(...logged.filter((line) => /An operation failed|has gone back/.test(line)));

    const inspected = await inspectPatiently(ledger, deployment);
    const count = (fate: Fate) => ledger.commands.filter((sent) => fateOf(sent) === fate).length;
    return {
      faults: Object.fromEntries(inflicted),
      games: ledger.games.length,
      acknowledged: count('acknowledged'),
      refused: count('refused'),
      unknown: count('unknown'),
      sentMoreThanOnce: ledger.commands.filter((sent) => sent.attempts > 1).length,
      turns: ledger.turns.length,
      eventsFollowed: Object.values(ledger.projection).reduce((sum, { seq }) => sum + seq, 0),
      ...(club && { claims: countClaims(ledger.claims) }),
      ...(promotions && {
        resumedAfterMs: promotions.map((time) => resumption(ledger, time, numbers.slice(slowTables))),
      }),
      ...inspected,
    };
  } finally {
    clearInterval(watchdog);
    giveUp.abort();
    await reader.kill();
    await Promise.all(deployment.servers.map((server) => server.close()));
    await deployment.remove();
  }
}
