import type { ServeOptions, Server, Settings } from '@papayoo/server';
import { type Client, clientOf, httpClient } from './client';
import { createTestPlace, type DatabaseKind, PROJECT_DATABASE, restoreInto, type TestPlace } from './database';
import { TEST_POST } from './receiver';
import { nextSeed } from './seeds';
import { serverRandom } from './server-random';
import { type SocketClient, socketClient } from './socket';

export const ADMIN_TOKEN = 'an-admin-token-that-only-tests-use';

/** Someone who talks to a server over HTTP, and can open sockets to it. */
export interface Visitor extends Client {
  readonly token: string | null;
  socket(): SocketClient;
}

export interface Guest extends Visitor {
  readonly id: string;
  readonly name: string;
  readonly token: string;
}

export interface Visitors {
  readonly anonymous: Visitor;
  /** Holds `ADMIN_TOKEN`. */
  readonly admin: Visitor;
  as(token: string | null): Visitor;
  guest(name?: string): Promise<Guest>;
}

/** Clients of whichever server `urlOf` names at the time, so that they outlive a restart. */
export function visitorsOf(urlOf: () => string): Visitors {
  const as = (token: string | null): Visitor => ({
    token,
    ...clientOf(<Data>(...request: Parameters<Client['send']>) => httpClient(urlOf(), token).send<Data>(...request)),
    socket: () => socketClient(urlOf(), token),
  });
  return {
    as,
    anonymous: as(null),
    admin: as(ADMIN_TOKEN),
    async guest(name = 'Guest') {
      const { session } = await as(null).query<{ session: { token: string; player: { id: string } } }>(
        'mutation ($name: String!) { session: signInAsGuest(name: $name) { token player { id } } }',
        { name },
      );
      return { ...as(session.token), token: session.token, id: session.player.id, name };
    },
  };
}

/** What every test server is started with, in process or not. A loaded machine must not pass for an outage. */
export const testEnvironment = ({ url, dataDir }: Pick<TestPlace, 'url' | 'dataDir'>) => ({
  DATABASE_URL: url ?? '',
  PAPAYOO_DATA: dataDir,
  PAPAYOO_PORT: '0',
  // The browser tests' name for a server on a home network.
  PAPAYOO_ALLOWED_HOSTS: 'card-club.test',
  PAPAYOO_DEMO: 'off',
  PAPAYOO_BACKUPS: 'off',
  PAPAYOO_ADMIN_TOKEN: ADMIN_TOKEN,
  PAPAYOO_BOT_DELAY_MS: '0',
  PAPAYOO_RATE_LIMIT: 'off',
  PAPAYOO_DATABASE_TIMEOUT_MS: '60000',
  PAPAYOO_LOG_LEVEL: 'error',
});

export interface PlaceOptions {
  /** The embedded one, as under `npm start`, unless the Vitest project says otherwise. */
  readonly database?: DatabaseKind;
  /** A database that the caller made and will remove, as when two servers share one. */
  readonly place?: Pick<TestPlace, 'url' | 'dataDir'>;
  /** A backup file to start from. */
  readonly backup?: string;
}

export async function placeFor({
  database = PROJECT_DATABASE ?? 'embedded',
  place,
  backup,
}: PlaceOptions): Promise<TestPlace> {
  if (place) return { url: place.url, dataDir: place.dataDir, remove: () => Promise.resolve() };
  const made = await createTestPlace(database);
  if (backup !== undefined) await restoreInto(made, backup);
  return made;
}

export interface TestServerOptions extends PlaceOptions, Partial<Settings>, Omit<ServeOptions, 'print'> {
  /** Chooses the server's ids, secrets and draws, and so its deals. By default it comes from the test file's name. */
  readonly seed?: string | number;
}

/** A subscription is compiled once it has run often. The API's tests meet both forms: this one on PostgreSQL. */
const COMPILING = PROJECT_DATABASE === 'postgres' ? { runsBeforeCompiling: 0 } : {};

export interface TestServer extends Visitors, Server {
  readonly place: TestPlace;
  /** Shuts down, and keeps the data. */
  stop(): Promise<void>;
  /** Stops if need be, and starts again on the same data and port. */
  restart(changes?: Partial<Settings>): Promise<void>;
}

/** The whole service in this process, on a free port of loopback. `close` also removes its data. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { seed = nextSeed() } = options;
  // Loaded here, so that the many tests which need only a database do not wait for the whole server's code.
  const { readSettings, serve } = await import('@papayoo/server');
  const place = await placeFor(options);
  const random = seed === undefined ? undefined : serverRandom(seed);
  const start = (changes: Partial<Settings>) =>
    serve(
      { ...readSettings(testEnvironment(place)), ...options, ...changes },
      { ...COMPILING, random, post: TEST_POST, ...options, print: () => undefined },
    );
  let server = await start({});
  return {
    ...visitorsOf(() => server.url),
    place,
    url: server.url,
    get greeting() {
      return server.greeting;
    },
    get services() {
      return server.services;
    },
    stop: () => server.close(),
    async restart(changes = {}) {
      await server.close();
      server = await start({ ...changes, port: Number(new URL(server.url).port) });
    },
    close: () => server.close().then(() => place.remove()),
  };
}
