import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, freePort, hasPostgres, keptLog, runSql, startCluster } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openUnmigrated } from '../open';

const ACCESS = `host all postgres 127.0.0.1/32 trust
hostssl all club 127.0.0.1/32 scram-sha-256
hostssl all weak 127.0.0.1/32 password
hostssl all carded 127.0.0.1/32 cert
hostnossl all plain 127.0.0.1/32 scram-sha-256
`;

describe.skipIf(!hasPostgres || !findProgram('openssl'))('a PostgreSQL that insists on TLS', () => {
  let folder, cluster;
  const path = (name) => join(folder, name);

  function certify(name, subject) {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', path(`${name}.key`)];
    const names = ['-subj', `/CN=${subject}`, '-addext', `subjectAltName=DNS:${subject}`];
    execFileSync('openssl', ['req', '-x509', ...key, ...names, '-out', path(`${name}.crt`)], { stdio: 'pipe' });
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'papayoo-test-'));
    certify('server', 'localhost');
    certify('stranger', 'localhost');
    certify('client', 'carded');
    const files = ['server.crt', 'server.key', 'client.crt'].map((name) => [name, readFileSync(path(name))]);
    const settings = { ssl: 'on', ssl_ca_file: 'client.crt', fsync: 'off' };
    cluster = await startCluster(settings, { ...Object.fromEntries(files), 'pg_hba.conf': ACCESS });
    for (const role of ['club', 'weak', 'carded', 'plain']) {
      await runSql(cluster.url, `CREATE ROLE ${role} LOGIN PASSWORD 'hunter2@/'`);
    }
  });
  afterAll(() => cluster.remove().then(() => rmSync(folder, { recursive: true })));

  async function open(place, query, logger = keptLog()) {
    const url = `postgres://${place.replace('@', ':hunter2%40%2F@')}:${cluster.port}/postgres?${query}`;
    const named = url.replace(/\w+\.(crt|key)/g, (name) => encodeURIComponent(path(name)));
    const database = await openUnmigrated({ url: named, dataDir: '', logger, timeoutMs: 60_000 });
    onTestFinished(() => database.close());
    return database;
  }

  /** By the connection's name, so that both drivers are seen. */
  async function encryption({ prisma }) {
    const rows = await prisma.$queryRaw`SELECT DISTINCT application_name::text AS name, ssl
      FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE usename = current_user ORDER BY 1`;
    return rows.map(({ name, ssl }) => `${name}: ${ssl}`);
  }

  it.each([
    ['Neon', 'club@localhost', 'sslmode=require&channel_binding=require'],
    ['Supabase', 'club@localhost', 'sslmode=require&supa=base-pooler.x&pgbouncer=true'],
    ['RDS', 'club@localhost', 'sslmode=verify-full&sslrootcert=server.crt'],
    ['Heroku', 'club@localhost', ''],
    ['prefer', 'club@localhost', 'sslmode=prefer'],
    ['allow', 'club@localhost', 'sslmode=allow'],
    ['no-verify', 'club@127.0.0.1', 'sslmode=no-verify'],
    ['verify-ca under another name', 'club@127.0.0.1', 'sslmode=verify-ca&sslrootcert=server.crt'],
    ['a client certificate', 'carded@localhost', 'sslmode=require&sslcert=client.crt&sslkey=client.key'],
    ['tuning', 'club@localhost', 'keepalives=1&gssencmode=disable&target_session_attrs=read-write&connect_timeout=60'],
  ])('is reached by both drivers with the form of %s', async (_form, place, query) => {
    const logger = keptLog();
    expect(await encryption(await open(place, query, logger))).toEqual([
      'papayoo: true',
      'papayoo replication: true',
      'papayoo wake-ups: true',
    ]);
    expect(logger.lines).toEqual([]);
  });

  it("trusts the system's authorities with sslrootcert=system", async () => {
    await expect(open('club@localhost', 'sslrootcert=system')).rejects.toThrow('certificate authority');
    vi.stubEnv('SSL_CERT_FILE', path('server.crt'));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await encryption(await open('club@localhost', 'sslrootcert=system'))).toContain('papayoo wake-ups: true');
  });

  it('is reached in the clear only where the URL allows it, and by the second of two hosts', async () => {
    const database = await open(`plain@127.0.0.1:${await freePort()},127.0.0.1`, '');
    expect(await encryption(database)).toEqual([
      'papayoo: false',
      'papayoo replication: false',
      'papayoo wake-ups: false',
    ]);
  });

  it("names a host's own parameter, and starts", async () => {
    const logger = keptLog();
    await open('club@localhost', 'region=paris', logger);
    expect(logger.lines).toEqual(['DATABASE_URL has parameters that mean nothing to papayoo']);
  });

  it.each([
    ['club@localhost', 'sslmode=verify-full', 'sslrootcert=FILE'],
    ['club@localhost', 'sslmode=require&sslrootcert=stranger.crt', 'sslrootcert=FILE'],
    ['club@127.0.0.1', 'sslmode=verify-full&sslrootcert=server.crt', 'name that is on its certificate'],
    ['club@localhost', 'sslmode=disable', 'insist on TLS'],
    ['plain@localhost', 'sslmode=require', 'no pg_hba.conf entry'],
    ['weak@localhost', 'channel_binding=require', 'channel_binding'],
    ['postgres@localhost', 'channel_binding=require', 'channel_binding'],
    ['weak@localhost', 'require_auth=scram-sha-256', 'require_auth'],
    ['club@localhost', 'target_session_attrs=standby', 'not standby'],
  ])('is refused as %s with ?%s, with the cause', async (place, query, advice) => {
    const { message } = await open(place, query).catch((error) => error);
    expect(message).toContain(advice);
    expect(message).not.toContain('hunter2');
  });
});
