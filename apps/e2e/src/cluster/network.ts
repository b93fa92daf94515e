import { randomInt } from 'node:crypto';
import { type Relay, startRelay } from '../faults/wire';

export const MACHINES = [1, 2, 3] as const;
export type MachineNumber = (typeof MACHINES)[number];

export const PORTS = { etcd: 2379, server: 4000, primary: 5000, postgres: 5432, patroni: 8008 } as const;
type Service = keyof typeof PORTS;

const BALANCER = 4;
type Host = MachineNumber | typeof BALANCER;

export interface Link {
  /** A link from a machine to its own PostgreSQL or Patroni is the one that it advertises to the others. */
  readonly from: Host;
  readonly to: Host;
  readonly service: Service;
  readonly relay: Relay;
}

const routesOf = (machine: MachineNumber): (readonly [Host, Host, Service])[] => [
  ...MACHINES.map((other) => [machine, other, 'etcd'] as const),
  [machine, machine, 'postgres'],
  [machine, machine, 'patroni'],
  [machine, BALANCER, 'primary'],
  [BALANCER, machine, 'postgres'],
  [BALANCER, machine, 'patroni'],
  [BALANCER, machine, 'server'],
];

/**
 * A loopback address for each machine, so that all use the recipe's ports. With `relayed`, they reach each other through
 * links that can be cut.
 */
export async function startNetwork(relayed: boolean) {
  const prefix = `127.${randomInt(10, 250)}.${randomInt(250)}`;
  const addressOf = (host: Host) => `${prefix}.${host}`;
  const seenFrom = (from: Host, to: Host) => (relayed ? `${prefix}.${from}${to}` : addressOf(to));
  const links: Link[] = [];
  for (const [from, to, service] of relayed ? MACHINES.flatMap(routesOf) : []) {
    const port = PORTS[service];
    const relay = await startRelay({ host: seenFrom(from, to), port }, { host: addressOf(to), port });
    links.push({ from, to, service, relay });
  }
  const variables = (address: (to: Host) => string) =>
    Object.fromEntries(MACHINES.map((machine) => [`MACHINE_${machine}`, address(machine)]));

  return {
    links,
    addressOf,
    balancer: addressOf(BALANCER),
    balancerFrom: (machine: MachineNumber) => seenFrom(machine, BALANCER),
    direct: variables(addressOf),
    from: (machine: MachineNumber) => variables((to) => seenFrom(machine, to)),
    fromBalancer: variables((to) => seenFrom(BALANCER, to)),
    close: () => links.forEach(({ relay }) => relay.close()),
  };
}
