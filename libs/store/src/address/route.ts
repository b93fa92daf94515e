import type postgres from 'postgres';
import { SESSION_SETTINGS } from '../session';
import type { Address } from './address';
import type { Tls } from './tls';

/** An address, with the choices that it left open settled by trying it. Both drivers connect from this alone. */
export interface Route extends Omit<Address, 'tls' | 'schema'> {
  readonly tls: Tls;
  /** Where papayoo's tables are. */
  readonly schema: string;
  /** A pooler such as PgBouncer stands between, so a session's state and named statements may not last. */
  readonly pooled: boolean;
}

/** A link to another machine, on which someone in between could pass for the database. */
export interface Exposure {
  readonly host: string;
  readonly encrypted: boolean;
}

const THIS_MACHINE = /^(\/.*|localhost|127(\.\d+){3}|::1)$/i;

export function exposureOf({
  hosts,
  tls,
  channelBinding,
}: Pick<Route, 'hosts' | 'tls' | 'channelBinding'>): Exposure | null {
  const other = hosts.find(({ host }) => !THIS_MACHINE.test(host));
  const proved = tls !== false && (tls.rejectUnauthorized === true || channelBinding === 'require');
  return other && !proved ? { host: other.host, encrypted: tls !== false } : null;
}

export const startupSettings = (route: Route, name: string): Record<string, string> => ({
  application_name: name,
  ...route.settings,
  ...SESSION_SETTINGS,
});

/** For the `postgres` driver. `name` is how the connection shows in pg_stat_activity. */
export function postgresOptions(route: Route, name: string) {
  return {
    host: route.hosts.map(({ host }) => host),
    port: route.hosts.map(({ port }) => port),
    user: route.user,
    password: route.password,
    database: route.database,
    ssl: route.tls,
    sslnegotiation: route.negotiation,
    channel_binding: route.channelBinding,
    require_auth: route.methods.join(),
    target_session_attrs: route.sessionKind === 'any' ? null : route.sessionKind,
    keep_alive: route.keepAliveSeconds,
    connect_timeout: route.connectSeconds ?? 10,
    // By default the wait grows to 20 s, and play would stand still long after a failover.
    backoff: (attempts: number) => Math.min(0.05 * attempts, 0.25),
    prepare: !route.pooled,
    connection: startupSettings(route, name),
    onnotice: () => undefined,
  } satisfies postgres.Options<Record<string, never>>;
}
