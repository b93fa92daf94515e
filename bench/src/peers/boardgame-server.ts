import { createRequire } from 'node:module';
import type * as Postgres from 'bgio-postgres';
import type * as BoardgameServer from 'boardgame.io/server';
import { papayoo } from './boardgame-game';

// Neither package can be imported as an ES module.
const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server') as typeof BoardgameServer;
const { PostgresStore } = require('bgio-postgres') as typeof Postgres;

const [port, databaseUrl] = process.argv.slice(2);
const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false, pool: { max: 10 } }) : undefined;
const server = Server({ games: [papayoo], db, origins: [] });

// It offers no way to choose an address, and would listen on all of them.
const listen = server.app.listen.bind(server.app);
server.app.listen = (_port?: unknown, ready?: unknown) => listen(Number(port), '127.0.0.1', ready as () => void);

await server.run(Number(port));
console.log(`http://127.0.0.1:${port ?? ''}`);
