import { StoreProblem } from '../failure';
import { type Parameters, splitUrl } from './url';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The parameters that libpq also takes from the environment. */
const VARIABLES = {
  host: 'PGHOST',
  port: 'PGPORT',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  dbname: 'PGDATABASE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
  channel_binding: 'PGCHANNELBINDING',
  require_auth: 'PGREQUIREAUTH',
  gssencmode: 'PGGSSENCMODE',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslcrl: 'PGSSLCRL',
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  ssl_max_protocol_version: 'PGSSLMAXPROTOCOLVERSION',
};

/** Sent to PostgreSQL as the connection starts. */
export const SERVER_SETTINGS = [
  ...['application_name', 'options'],
  ...['statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout'],
];

const OBEYED = [
  ...Object.keys(VARIABLES),
  ...SERVER_SETTINGS,
  'sslpassword',
  'keepalives',
  'keepalives_idle',
  'schema',
];

/** Tuning that has no counterpart here: libpq's, Prisma's, and the marks that hosts add to their URLs. */
const HARMLESS = [
  ...['keepalives_interval', 'keepalives_count', 'tcp_user_timeout', 'client_encoding', 'fallback_application_name'],
  ...['sslsni', 'sslcompression', 'krbsrvname', 'gsslib', 'gssdelegation', 'load_balance_hosts'],
  ...['pgbouncer', 'connection_limit', 'pool_timeout', 'socket_timeout', 'statement_cache_size', 'uselibpqcompat'],
  ...['supa', 'workaround'],
];

/** To pass over one of these, or a mistyped `sslmode`, could mean another server or less protection than was asked. */
const BINDING = /ssl|tls|channel|^require|^(hostaddr|service|passfile|replication)$/i;

/** libpq's variables for such parameters. */
const REFUSED_VARIABLES = ['PGHOSTADDR', 'PGSERVICE', 'PGREQUIREPEER', 'PGSSLCERTMODE', 'PGSSLCRLDIR'];

/** Other spellings of `sslmode`: node-postgres's, old libpq's and Prisma's. */
const SSL_MODES = new Map(
  Object.entries({
    'ssl=true': 'verify-full',
    'ssl=1': 'verify-full',
    'ssl=require': 'require',
    'ssl=no-verify': 'no-verify',
    'ssl=false': 'disable',
    'ssl=0': 'disable',
    'requiressl=1': 'require',
    'requiressl=0': 'prefer',
    'sslaccept=strict': 'verify-full',
    'sslaccept=accept_invalid_certs': 'no-verify',
  }),
);

/** A fault in a URL. Its message follows the name of the variable that held the URL. */
export class BadAddress extends StoreProblem {}

export const URL_ADVICE =
  'must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE, with any @ : / # or ? in the password percent-encoded';

export function readParameters(url: string, env: Environment): { parameters: Parameters; ignored: string[] } {
  const written = splitUrl(url);
  if (!written) throw new BadAddress(URL_ADVICE);
  const parameters = new Map<string, string>();
  const ignored: string[] = [];
  for (const [name, value] of written) {
    const mode = SSL_MODES.get(`${name}=${value}`);
    if (mode) parameters.set('sslmode', mode === 'verify-full' ? mode : (written.get('sslmode') ?? mode));
    else if (OBEYED.includes(name)) parameters.set(name, parameters.get(name) ?? value);
    else if (HARMLESS.includes(name)) continue;
    else if (BINDING.test(name)) throw new BadAddress(`has the parameter ${name}, which papayoo cannot honour`);
    else ignored.push(name);
  }
  for (const [name, variable] of Object.entries(VARIABLES)) {
    if (env[variable] && !parameters.has(name)) parameters.set(name, env[variable]);
  }
  const refused = REFUSED_VARIABLES.find((variable) => env[variable]);
  if (refused) {
    throw new BadAddress(`is used while ${refused} is set, which papayoo cannot honour. Unset ${refused}`);
  }
  // As in libpq, only a first character of 1 counts, and any sslmode comes before it.
  if (env['PGREQUIRESSL']?.startsWith('1') && !parameters.has('sslmode')) parameters.set('sslmode', 'require');
  return { parameters, ignored };
}

export function choiceOf<const Choice extends string>(
  parameters: Parameters,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const given = parameters.get(name);
  const choice = choices.find((known) => known === given);
  if (given !== choice) throw new BadAddress(`has a wrong ${name}, which must be one of ${choices.join(', ')}`);
  return choice;
}

export function numberOf(parameters: Parameters, name: string): number | undefined {
  const given = parameters.get(name);
  if (given !== undefined && !/^\d{1,6}$/.test(given)) throw new BadAddress(`needs a whole number for ${name}`);
  return given === undefined ? given : Number(given);
}
