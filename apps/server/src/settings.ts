import { isIP } from 'node:net';
import { splitUrl, URL_ADVICE } from '@papayoo/store';
import { z } from 'zod';

/** What the command line may say. A flag wins over its variable. */
export interface Flags {
  port?: string | number | undefined;
  host?: string | undefined;
  data?: string | undefined;
  demo?: boolean | undefined;
}

/** Lists every bad setting. It never quotes a value, since several are secrets. */
export class BadSettings extends Error {
  override readonly name = 'BadSettings';
}

function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(min, error).max(max, error));
}

const onOrOff = z.stringbool({ error: 'must be "on" or "off"' });

const listOf = <Item>(item: z.ZodType<Item, string>) =>
  z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));

const postgresUrl = z.string().refine((text) => splitUrl(text) !== null, URL_ADVICE);

function isOrigin(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const url = new URL(text);
  return url.href === `${url.origin}/`;
}

const origin = z
  .string()
  .refine(isOrigin, 'must look like https://papayoo.example.org or http://192.168.1.20:4000, with no path')
  .transform((text) => new URL(text).origin);

const key = (what: string) =>
  z
    .string()
    .regex(/^[\da-f]{64}$/i, `must be ${what}`)
    .toLowerCase();

function isProxy(text: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(text)) return true;
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(bits ?? 0) <= (isIP(address) === 4 ? 32 : 128);
}

const proxies = z
  .string()
  .transform((text) => (/^\d+$/.test(text) ? Number(text) : text.split(/[\s,]+/).filter(Boolean)))
  .refine(
    (trusted) => typeof trusted === 'number' || trusted.every(isProxy),
    'must be the number of proxies in front of the server, or their addresses, such as "loopback" or "10.0.0.0/8"',
  );

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const token = z.string().regex(/^[\x21-\x7e]+$/, 'must be ASCII with no spaces, to fit in an Authorization header');

const hostName = z
  .string()
  .regex(/^(\*|[\w.-]+)$/, 'must be * or names such as papayoo.example.org, with no port, separated by commas');

/** As a URL spells it, so that the two can be compared. */
const calledHost = z
  .string()
  .refine(
    (text) => /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i.test(text) && URL.canParse(`https://${text}`),
    'must be hosts such as example.org or 192.168.1.20:8443, with no scheme or path, separated by commas',
  )
  .transform((text) => new URL(`https://${text}`).hostname + (/:\d+$/.exec(text)?.[0] ?? ''));

/** The host's side of a published port, as Docker takes it. */
const PUBLISHED = /^(?:\[?([\da-f.:]+?)\]?:)?(\d{1,5})$/i;
const published = z
  .string()
  .regex(PUBLISHED, 'must be a port, or an address and a port such as 127.0.0.1:4000')
  .transform((text) => {
    const [, host = '0.0.0.0', port] = PUBLISHED.exec(text) ?? [];
    return { host, port: Number(port) };
  });

const optional = <Value>(schema: z.ZodType<Value, string>) => schema.nullable().default(null);

const variables = z.object({
  PAPAYOO_PORT: wholeNumber(0, 65_535).default(4000),
  PAPAYOO_HOST: z
    .string()
    .refine(
      (host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host),
      'must be an address of this machine with no port, such as 127.0.0.1, or 0.0.0.0 for all of them',
    )
    .default('127.0.0.1'),
  PAPAYOO_DATA: z.string().min(1, 'must name a folder').default('./data'),
  PAPAYOO_DEMO: onOrOff.default(true),
  PAPAYOO_DUMP: onOrOff.default(true),
  PAPAYOO_BACKUPS: onOrOff.default(true),
  DATABASE_URL: optional(postgresUrl),
  PAPAYOO_LISTEN_URL: optional(postgresUrl),
  PAPAYOO_DATABASE_POOL: wholeNumber(1, 1000).default(10),
  PAPAYOO_DATABASE_TIMEOUT_MS: wholeNumber(100, 3_600_000).default(5000),
  PAPAYOO_ADMIN_TOKEN: optional(token),
  PAPAYOO_METRICS_TOKEN: optional(token),
  PAPAYOO_PUBLIC_URL: optional(origin),
  PAPAYOO_BOT_DELAY_MS: wholeNumber(0, 3_600_000).default(700),
  PAPAYOO_TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must name a time zone, such as Europe/Paris or UTC')
    .default('Europe/Paris'),
  PAPAYOO_RATE_LIMIT: onOrOff.default(true),
  PAPAYOO_SIGNING_KEY: optional(key('64 hexadecimal digits, such as `openssl rand -hex 32` prints')),
  PAPAYOO_RETIRED_KEYS: listOf(key('public keys of 64 hexadecimal digits each, separated by commas')).default([]),
  PAPAYOO_LOST_KEYS: listOf(
    z
      .string()
      .regex(/^[\da-f]{16}$/i, 'must be key ids of 16 hexadecimal digits each, separated by commas')
      .toLowerCase(),
  ).default([]),
  PAPAYOO_SIGN_UP: z.enum(['open', 'invitation'], 'must be "open" or "invitation"').default('open'),
  PAPAYOO_TRUST_PROXY: optional(proxies),
  PAPAYOO_ALLOWED_ORIGINS: listOf(
    z.union([z.literal('*'), origin], 'must be * or origins such as https://club.example.org, separated by commas'),
  ).default([]),
  PAPAYOO_ALLOWED_HOSTS: listOf(hostName).default([]),
  PAPAYOO_PUSH_HOSTS: listOf(calledHost).default([]),
  PAPAYOO_WEBHOOK_HOSTS: listOf(calledHost).default([]),
  PAPAYOO_PUBLISH: optional(published),
  PAPAYOO_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

export const SETTING_NAMES = Object.keys(variables.shape);

const settings = variables.transform((given) => ({
  port: given.PAPAYOO_PORT,
  host: given.PAPAYOO_HOST,
  dataDir: given.PAPAYOO_DATA,
  demo: given.PAPAYOO_DEMO,
  dump: given.PAPAYOO_DUMP,
  /** Whether to back up each day, and before each migration. */
  backups: given.PAPAYOO_BACKUPS,
  databaseUrl: given.DATABASE_URL,
  /** Straight to PostgreSQL, for LISTEN, when `databaseUrl` goes through a transaction pooler. */
  listenUrl: given.PAPAYOO_LISTEN_URL,
  databasePool: given.PAPAYOO_DATABASE_POOL,
  databaseTimeoutMs: given.PAPAYOO_DATABASE_TIMEOUT_MS,
  adminToken: given.PAPAYOO_ADMIN_TOKEN,
  /** Opens /metrics and nothing else, so that a scraper need not hold an admin's token. */
  metricsToken: given.PAPAYOO_METRICS_TOKEN,
  /** An origin, with no trailing slash. */
  publicUrl: given.PAPAYOO_PUBLIC_URL,
  botDelayMs: given.PAPAYOO_BOT_DELAY_MS,
  /** Where a day begins at midnight. */
  timeZone: given.PAPAYOO_TIME_ZONE,
  rateLimit: given.PAPAYOO_RATE_LIMIT,
  signingKey: given.PAPAYOO_SIGNING_KEY,
  retiredKeys: given.PAPAYOO_RETIRED_KEYS,
  lostKeys: given.PAPAYOO_LOST_KEYS,
  invitationOnly: given.PAPAYOO_SIGN_UP === 'invitation',
  /** A number of hops, or the proxies' addresses. */
  trustProxy: given.PAPAYOO_TRUST_PROXY,
  /** Other sites whose pages may call the API. */
  allowedOrigins: given.PAPAYOO_ALLOWED_ORIGINS,
  /** Other names by which it is reached through loopback. */
  allowedHosts: given.PAPAYOO_ALLOWED_HOSTS,
  /** Push services other than the browsers' own. */
  pushHosts: given.PAPAYOO_PUSH_HOSTS,
  /** Hosts that a webhook may call though they are private, or speak plain HTTP. */
  webhookHosts: given.PAPAYOO_WEBHOOK_HOSTS,
  /** In a container, where its host listens. */
  published: given.PAPAYOO_PUBLISH,
  logLevel: given.PAPAYOO_LOG_LEVEL,
}));

export type Settings = z.output<typeof settings>;

export function readSettings(env: Readonly<Record<string, string | undefined>>, flags: Flags = {}): Settings {
  const flagged = [
    { flag: '--port', name: 'PAPAYOO_PORT', value: flags.port },
    { flag: '--host', name: 'PAPAYOO_HOST', value: flags.host },
    { flag: '--data', name: 'PAPAYOO_DATA', value: flags.data },
    // The only flag is --no-demo, so `true` means that nothing was said.
    { flag: '--no-demo', name: 'PAPAYOO_DEMO', value: flags.demo === false ? 'off' : undefined },
  ].filter(({ value }) => value !== undefined);

  // Compose and systemd pass an unset variable as an empty one.
  const given = Object.fromEntries(SETTING_NAMES.map((name) => [name, env[name]?.trim() || undefined]));
  for (const { name, value } of flagged) given[name] = String(value);

  const result = settings.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path: [variable], message }) => {
    const source = flagged.find(({ name }) => name === variable)?.flag ?? String(variable);
    return `${source} ${message}.`;
  });
  throw new BadSettings([...new Set(faults)].join('\n'));
}

const SHORT_TOKEN = 24;

/** What is allowed but unwise. */
export function cautions({ adminToken, rateLimit, listenUrl, databaseUrl }: Settings): string[] {
  const short = adminToken !== null && adminToken.length < SHORT_TOKEN;
  return [
    short && 'PAPAYOO_ADMIN_TOKEN is short enough to guess. Make one with `openssl rand -hex 32`.',
    !rateLimit && 'PAPAYOO_RATE_LIMIT is off, which is meant for benchmarks. Unset it on a public server.',
    listenUrl !== null && databaseUrl === null && 'PAPAYOO_LISTEN_URL has no effect without DATABASE_URL.',
  ].filter((caution) => caution !== false);
}
