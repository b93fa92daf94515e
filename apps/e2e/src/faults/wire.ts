import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export type Relay = Awaited<ReturnType<typeof startRelay>>;

interface Address {
  readonly host: string;
  readonly port: number;
}

/** A relay in front of a database. `url` leads through it. */
export async function startWire(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const relay = await startRelay({ host: '127.0.0.1', port: 0 }, { host: '127.0.0.1', port: Number(url.port) });
  url.port = String(relay.port);
  return { ...relay, url: url.href };
}

/** A TCP relay on loopback, so that the connections through it can be harmed. */
export async function startRelay(from: Address, to: Address) {
  let target = to;
  const sockets = new Set<Socket>();
  let state: 'whole' | 'deaf' | 'down' = 'whole';
  let held = false;

  const relay = createServer({ noDelay: true }, (client) => {
    if (state === 'down') return void client.destroy();
    const upstream = connect({ ...target, noDelay: true });
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      if (held) socket.cork();
      socket.on('error', () => undefined);
      socket.on('close', () => {
        sockets.delete(socket);
        client.destroy();
        upstream.destroy();
      });
    }
    client.pipe(upstream);
    upstream.on('data', (bytes) => state === 'whole' && client.write(bytes));
  });
  await once(relay.listen(from), 'listening');

  function cut(then: typeof state = 'whole'): void {
    for (const socket of sockets) socket.destroy();
    state = then;
  }

  return {
    port: (relay.address() as AddressInfo).port,
    /** Ends every connection. With 'down', new ones are turned away until the next cut. */
    cut,
    /** Leads to another database from now on, as an address does after a failover. */
    leadTo(port: number): void {
      target = { ...to, port };
      cut();
    },
    /** Statements still reach the database and commit, and its answers are lost, until the next cut. */
    loseAnswers: () => void (state = 'deaf'),
    /** Holds all traffic, as a paused database does, until the function that it returns is called. */
    hold(): () => void {
      held = true;
      for (const socket of sockets) socket.cork();
      return () => {
        held = false;
        for (const socket of sockets) socket.uncork();
      };
    },
    close(): void {
      cut('down');
      relay.close();
    },
  };
}
