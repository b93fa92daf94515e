import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { luckOf } from '@papayoo/engine/testing';
import { REAL_WORLD } from '@papayoo/guard';
import { readSettings, startServices } from '@papayoo/server';
import { openDatabase } from '@papayoo/store';
import { silentLogger, testEnvironment } from '@papayoo/testing';
import { check } from './checker';
import { deploy, type Deployment, type DeploymentOptions, type Faults } from './deployment';
import { startFeedReader } from './feed-reader';
import { type Fate, fateOf, type Ledger, newLedger } from './ledger';
import { type Arena, playTable } from './players';

export interface TrialOptions extends DeploymentOptions {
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

/** Plays games through a run of faults, lets them finish, and checks the database against the clients' ledger. */
export async function runTrial(options: TrialOptions) {
  const deployment = await deploy(options, luckOf(options.seed + 1));
  const order = luckOf(options.seed);
  const ledger = newLedger();
  const giveUp = new AbortController();
  // Every player waits on it.
  setMaxListeners(0, giveUp.signal);
  const urls = deployment.servers.map((server) => server.url);
  const { turnSeconds = 60, thinkMs = 0, slowTables = 0, rarity = {}, until = Infinity } = options;
  const luck = luckOf(options.seed + 2);
  const arena: Omit<Arena, 'isSlow'> = {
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
    const tables = Array.from({ length: options.tables }, (_, index) =>
      playTable({ ...arena, isSlow: () => harming && index < slowTables }, () => harming).catch(fail),
    );
    let bag: string[] = [];
    let bags = 0;
    const quickTables = options.tables - slowTables;
    for (let number = 1; number <= options.faults && Date.now() < until; number++) {
      // Each fault waits for play to resume, so that it strikes commands in flight and the service must heal by itself.
      const resumed = ledger.receipts + quickTables + order.below(5 * quickTables);
      while (ledger.receipts < resumed && !giveUp.signal.aborted) await sleep(10).then(deployment.revive);
      if (giveUp.signal.aborted) break;
      if (bag.length === 0) {
        bag = order.shuffled(names.filter((name) => bags % (rarity[name] ?? 1) === 0));
        bags++;
      }
      const name = bag.pop() ?? '';
      options.onFault?.(name, number);
      await faults[name]?.();
      // It follows through the other faults on one connection, and is killed after these.
      if (number % 3 === 0) await reader.restart();
      inflicted.set(name, (inflicted.get(name) ?? 0) + 1);
    }
    harming = false;
    await deployment.revive();
    await Promise.all(tables);
    await reader.finish();
    await Promise.all(deployment.servers.map((server) => server.stop('SIGKILL')));
    const logged = deployment.servers.flatMap((server) => server.output().split('\n'));
    ledger.surprises.push(...logged.filter((line) => line.includes('An operation failed')));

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
      ...(await inspect(ledger, deployment)),
    };
  } finally {
    clearInterval(watchdog);
    giveUp.abort();
    await reader.kill();
    await Promise.all(deployment.servers.map((server) => server.close()));
    await deployment.remove();
  }
}
