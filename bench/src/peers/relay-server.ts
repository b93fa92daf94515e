// The floor for this stack: graphql-ws as it comes, with no rules and no sign-in. It commits in groups, then publishes.
import { EventEmitter, on } from 'node:events';
import { buildSchema } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import pg from 'pg';
import { WebSocketServer } from 'ws';

interface Play {
  readonly table: number;
  readonly seq: number;
  readonly card: string;
}

const [port, databaseUrl] = process.argv.slice(2);
const database = new pg.Client(databaseUrl);
await database.connect();
await database.query('CREATE TABLE plays ("table" int, seq int, card text, PRIMARY KEY ("table", seq))');

const tables = new EventEmitter().setMaxListeners(0);
const queue: { play: Play; done: (seq: number) => void }[] = [];
let committing = false;

async function commit(): Promise<void> {
  while (queue.length > 0) {
    const group = queue.splice(0);
    const rows = JSON.stringify(group.map(({ play }) => play));
    await database.query('INSERT INTO plays SELECT * FROM json_populate_recordset(NULL::plays, $1)', [rows]);
    for (const { play, done } of group) {
      tables.emit(String(play.table), play);
      done(play.seq);
    }
  }
  committing = false;
}

const play = (played: Play) =>
  new Promise<number>((done) => {
    queue.push({ play: played, done });
    if (!committing) setImmediate(() => void commit());
    committing = true;
  });

async function* feed(events: AsyncIterable<unknown[]>) {
  for await (const [plays] of events) yield { plays };
}

const schema = buildSchema(`
  type Play { seq: Int!, card: String! }
  type Query { ready: Boolean }
  type Mutation { play(table: Int!, seq: Int!, card: String!): Int! }
  type Subscription { plays(table: Int!): Play! }
`);
const plays = ({ table }: { table: number }) => feed(on(tables, String(table)));
const sockets = new WebSocketServer({ host: '127.0.0.1', port: Number(port) });
useServer({ schema, roots: { mutation: { play }, subscription: { plays } } }, sockets);
sockets.on('listening', () => console.log(`http://127.0.0.1:${port ?? ''}`));
