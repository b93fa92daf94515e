import { chownSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram, signalFamily, type unprivilegedHome } from '@papayoo/testing';
import { type MachineNumber, PORTS, type startNetwork } from './network';
import { startPart } from './part';

export type Machine = ReturnType<typeof startMachine>;

export interface Site {
  readonly home: ReturnType<typeof unprivilegedHome>;
  readonly network: Awaited<ReturnType<typeof startNetwork>>;
  readonly password: string;
  /** Takes the time at which a standby began to accept writes, by PostgreSQL's own log. */
  readonly onPromotion: (at: number) => void;
}

export const PART_ENV = { PATH: `${process.env['PATH'] ?? ''}:/usr/sbin`, TZ: 'UTC', LC_ALL: 'C.UTF-8' };

/** One machine's etcd, and its Patroni, which runs its PostgreSQL. */
export function startMachine(number: MachineNumber, { home, network, password, onPromotion }: Site) {
  const name = `machine${number}`;
  const address = network.addressOf(number);
  const state = join(home.cwd, name);
  mkdirSync(state);
  if (home.uid !== undefined && home.gid !== undefined) chownSync(state, home.uid, home.gid);
  const env = {
    ...PART_ENV,
    MACHINE: String(number),
    LISTEN: address,
    STATE: state,
    CLUSTER_PASSWORD: password,
    POSTGRESQL_BIN: dirname(realpathSync(findProgram('initdb') ?? 'initdb')),
  };

  let isBeingPromoted = false;
  function onLine(line: string): void {
    if (line.includes('selected new timeline ID')) isBeingPromoted = true;
    if (!isBeingPromoted || !line.includes('database system is ready to accept connections')) return;
    isBeingPromoted = false;
    onPromotion(Date.parse(`${line.slice(0, 23).replace(' ', 'T')}Z`) || Date.now());
  }
  const etcd = startPart('etcd', { ...home, log: `${name}-etcd.log`, env: { ...env, ...network.direct } });
  const patroniEnv = { ...env, ...network.from(number) };
  const patroni = startPart('patroni', { ...home, log: `${name}-patroni.log`, env: patroniEnv, onLine });

  /** A killed PostgreSQL leaves its pid file behind, so the process must also be seen to work in this folder. */
  function postmaster(): number | undefined {
    const data = join(state, 'postgresql');
    try {
      const pid = Math.abs(parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8')));
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(data) ? pid : undefined;
    } catch {
      return undefined;
    }
  }

  function signalPostgres(signal: NodeJS.Signals): void {
    const pid = postmaster();
    if (pid) signalFamily(pid, signal);
  }

  return {
    number,
    name,
    address,
    etcd,
    patroni,
    signalPostgres,

    /** Patroni's REST API. */
    ask: (path: string, method = 'GET', body?: object) =>
      fetch(`http://${address}:${PORTS.patroni}${path}`, {
        method,
        headers: { authorization: `Basic ${btoa(`patroni:${password}`)}` },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(30_000),
      }),

    /** All of it stops at once. It is synchronous up to the wait, so that it also serves as the process exits. */
    async kill(): Promise<void> {
      const pid = patroni.pid();
      if (pid) signalFamily(pid, 'SIGKILL');
      signalPostgres('SIGKILL');
      await Promise.all([patroni.kill(), etcd.kill()]);
    },

    start(): void {
      etcd.start();
      patroni.start();
    },
  };
}
