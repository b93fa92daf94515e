import pg from 'pg';
import { DatabaseAway } from '../failure';
import type { Method } from './address';
import { type Route, startupSettings } from './route';

/** The server answered, and is not what the URL asks for. */
export class WrongServer extends DatabaseAway {}

export interface PoolOptions {
  readonly poolSize: number;
  readonly timeoutMs: number;
  /** Told of every error that a connection meets, whoever was using it. */
  readonly onError?: (error: unknown) => void;
  /** Runs on each new connection before it is used. */
  readonly onConnect?: (client: pg.Client) => Promise<void>;
}

const REQUESTS = {
  authenticationCleartextPassword: 'password',
  authenticationMD5Password: 'md5',
  authenticationSASL: 'scram-sha-256',
} as const;

function objectionTo(route: Route, method: Method, mechanisms: readonly string[] = []): WrongServer | undefined {
  if (route.channelBinding === 'require' && !(route.tls && mechanisms.includes('SCRAM-SHA-256-PLUS'))) {
    return new WrongServer('channel_binding is "require", and the server did not offer it');
  }
  if (route.methods.includes(method)) return undefined;
  return new WrongServer(`the server's authentication is "${method}", which require_auth does not allow`);
}

async function checkSession(client: pg.ClientBase, { sessionKind }: Route): Promise<void> {
  if (sessionKind === 'any') return;
  const { rows } = await client.query<{ kinds: string[] }>(`SELECT ARRAY[
    CASE WHEN pg_is_in_recovery() THEN 'standby' ELSE 'primary' END,
    CASE current_setting('transaction_read_only') WHEN 'on' THEN 'read-only' ELSE 'read-write' END] AS kinds`);
  if (!rows[0]?.kinds.includes(sessionKind)) {
    throw new WrongServer(`the server is not ${sessionKind}, as target_session_attrs asks`);
  }
}

/** node-postgres, with what it lacks of libpq: several hosts, start-up settings, and demands on the server. */
export function createPool(route: Route, { poolSize, timeoutMs, onError, onConnect }: PoolOptions): pg.Pool {
  let current = 0;

  class Client extends pg.Client {
    private readonly hostIndex = current;
    private provedItself = false;
    private accepted = false;

    constructor(config?: pg.ClientConfig) {
      // The pool hides a password from copies of its options, and a client hides the private key of those it is given.
      super({ ...config, ...route.hosts[current], password: route.password, ssl: route.tls && { ...route.tls } });
      const { connection } = this;
      // These run before the driver's own listeners, so a server that is refused never sees the password.
      for (const [request, method] of Object.entries(REQUESTS)) {
        connection.on(request, ({ mechanisms }: { mechanisms?: string[] }) => {
          const objection = objectionTo(route, method, mechanisms);
          if (objection) connection.stream.destroy(objection);
          this.provedItself = method !== 'scram-sha-256';
        });
      }
      connection.on('authenticationSASLFinal', () => (this.provedItself = true));
      if (onError) connection.on('errorMessage', onError).on('error', onError);
      connection.once('end', () => {
        if (!this.accepted) current = (this.hostIndex + 1) % route.hosts.length;
      });
    }

    getStartupConf(): object {
      return { user: route.user, database: route.database, ...startupSettings(route, 'papayoo') };
    }

    async accept(): Promise<void> {
      const objection = this.provedItself ? undefined : objectionTo(route, 'none');
      if (objection) throw objection;
      await checkSession(this, route);
      await onConnect?.(this);
      this.accepted = true;
    }
  }

  return new pg.Pool({
    Client,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its types say otherwise.
    onConnect: async (client) => client instanceof Client && client.accept(),
    user: route.user,
    database: route.database,
    sslnegotiation: route.negotiation,
    enableChannelBinding: route.channelBinding !== 'disable',
    keepAlive: route.keepAliveSeconds > 0,
    keepAliveInitialDelayMillis: route.keepAliveSeconds * 1000,
    max: poolSize,
    connectionTimeoutMillis: Math.min(timeoutMs, (route.connectSeconds ?? 30) * 1000),
    query_timeout: timeoutMs,
    idleTimeoutMillis: 60_000,
  });
}
