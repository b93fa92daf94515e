import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createTestPlace, hasPgBouncer, hasPostgres, keptLog, runSql, startPgBouncer } from '@papayoo/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readBackup } from '../backup/read';
import { restoreBackup } from '../backup/restore';
import { writeBackup } from '../backup/write';
import { openDatabase, openUnmigrated } from '../open';
import { packageRoot } from '../package-root';
import { grantServerRole } from '../role';

async function blank() {
  const place = await createTestPlace('postgres', { blank: true });
  onTestFinished(place.remove);
  return place.url;
}

async function open(url, opener = openDatabase, logger = keptLog()) {
  const database = await opener({ url, dataDir: '', logger, timeoutMs: 60_000 });
  onTestFinished(() => database.close());
  return { ...database, logger };
}

const addPlayer = ({ prisma }) => prisma.$executeRaw`
  INSERT INTO players (id, name, name_key, command_key) VALUES ('p', 'Ada', 'ada', 'k')`;
const homes = async (url) =>
  (await runSql(url, `SELECT schemaname AS name FROM pg_tables WHERE tablename = 'players' ORDER BY 1`)).map(
    ({ name }) => name,
  );

describe.skipIf(!hasPostgres)("papayoo's tables", () => {
  it("go into the schema that the URL names, beside another program's, and back up and restore there", async () => {
    const url = await blank();
    await runSql(url, 'CREATE TABLE _prisma_migrations (theirs text)');
    const first = await open(`${url}?schema=Card%20club`);
    await addPlayer(first);
    const output = new PassThrough();
    const [bytes] = await Promise.all([buffer(output), writeBackup(first, output, { publicKeys: [] })]);
    const second = await open(`${url}?schema=copy`, openUnmigrated);
    await restoreBackup(second, await readBackup(Readable.from([bytes])));
    expect([await first.prisma.player.count(), await second.prisma.player.count()]).toEqual([1, 1]);
    expect(await homes(url)).toEqual(['Card club', 'copy']);
  });

  it('go into a schema named after the user, if there is one', async () => {
    const url = await blank();
    await runSql(url, 'CREATE SCHEMA postgres');
    const database = await open(url);
    await addPlayer(database);
    expect([await database.prisma.player.count(), await homes(url)]).toEqual([1, ['postgres']]);
  });

  it('are pointed out when the URL names another schema, and each remedy works', async () => {
    const url = await blank();
    await addPlayer(await open(url));
    await expect(open(`${url}?schema=club`)).rejects.toThrow(/in the schema "public".*Take schema=club out/);
    await runSql(url, 'CREATE SCHEMA postgres');
    expect([await (await open(url)).prisma.player.count(), await homes(url)]).toEqual([1, ['public']]);
    const second = await open(`${url}?schema=club&options=-csearch_path%3Dclub`);
    expect([await second.prisma.player.count(), await homes(url)]).toEqual([0, ['club', 'public']]);
  });

  it("can be restricted by the manual's recipe, run by a host's administrator who is no superuser", async () => {
    const url = await blank();
    const as = (role, database) => new URL(database, url.replace('postgres@', `${role}@`)).href;
    await runSql(url, 'CREATE ROLE host_admin LOGIN CREATEDB CREATEROLE');
    const manual = readFileSync(join(packageRoot(), 'docs', 'operations.md'), 'utf8');
    const [recipe] = /CREATE ROLE papayoo_owner[^`]*/.exec(manual);
    for (const sql of recipe.trim().split('\n')) await runSql(as('host_admin', 'postgres'), sql);
    await grantServerRole(await open(as('papayoo_owner', 'papayoo')), 'papayoo_server');
    expect(await addPlayer(await open(as('papayoo_server', 'papayoo')))).toBe(1);
  });
});

describe.skipIf(!hasPgBouncer)('behind PgBouncer', () => {
  async function pooled({ blank = false } = {}) {
    const place = await createTestPlace('postgres', { blank });
    const bouncer = await startPgBouncer(place.url);
    onTestFinished(() => bouncer.remove().then(place.remove));
    return bouncer.url;
  }

  it('a server with no address for LISTEN says so, and reads again often', async () => {
    const { wakeups, logger } = await open(await pooled());
    const heard = [];
    wakeups.listen('chat', (key) => heard.push(key));
    await vi.waitFor(() => expect(heard.slice(0, 2)).toEqual([null, null]), { timeout: 20_000 });
    expect(logger.lines).toEqual([expect.stringContaining('Set PAPAYOO_LISTEN_URL')]);
  });

  it('a schema that it cannot pass on stops the start, with the remedy', async () => {
    await expect(open(`${await pooled({ blank: true })}?schema=club`)).rejects.toThrow('ALTER ROLE');
  });
});
