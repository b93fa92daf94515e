import { freePort } from '@papayoo/testing';
import { connect, type GraphqlSocket } from '../graphql-socket';
import { LOOPBACK_URL, sourcePath, startNode } from '../machine';
import type { Contender, Table, TableMeter } from '../workload';

const FEED = 'subscription ($table: Int!) { plays(table: $table) { seq card } }';
const PLAY = 'mutation ($table: Int!, $seq: Int!, $card: String!) { play(table: $table, seq: $seq, card: $card) }';

async function openTable(url: string, table: number, meter: TableMeter): Promise<Table> {
  const sockets = await Promise.all([0, 1, 2, 3].map(() => connect(url)));
  const play = (socket: GraphqlSocket, seq: number) => meter.turn(() => socket.send(PLAY, { table, seq, card: 'S7' }));
  for (const [seat, socket] of sockets.entries()) {
    socket.send(FEED, { table }, ({ plays }: { plays: { seq: number } }) => {
      if ((plays.seq + 1) % 4 === seat) play(socket, plays.seq + 1);
    });
    await socket.ask('{ ready }');
  }
  if (sockets[0]) play(sockets[0], 0);
  return {
    close() {
      for (const socket of sockets) socket.close();
      return Promise.resolve();
    },
  };
}

export async function startRelay(databaseUrl: string): Promise<Contender> {
  const args = ['--import', 'tsx', sourcePath('peers/relay-server.ts'), String(await freePort()), databaseUrl];
  const server = await startNode(args, {}, LOOPBACK_URL);
  let tables = 0;
  return { pids: [server.pid], openTable: (meter) => openTable(server.found, tables++, meter), stop: server.stop };
}
