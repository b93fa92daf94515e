import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verifyEvidence } from '@papayoo/proof';
import { SETTING_NAMES } from '@papayoo/server';
import { packageRoot } from '@papayoo/store';
import * as testing from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const { createTestPlace, hasPostgres, openTable, playGame, playSeat, runSql, spawnServer, startTestServer } = testing;
const folder = mkdtempSync(join(tmpdir(), 'papayoo-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const papayoo = (args, place = {}) => testing.runPapayoo(args, place, folder);

const gameOf = async (client, id, fields) =>
  (await client.query(`query ($id: ID!) { game(id: $id) { ${fields} } }`, { id })).game;

describe('the papayoo command', () => {
  it('prints its version, and its commands', async () => {
    expect(await papayoo(['--version'])).toEqual({ code: 0, out: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), err: '' });
    expect((await papayoo(['--help'])).out).toMatch(/serve[^]*replay[^]*backup/);
  });

  it.each([
    [['constructor'], 2, 'unknown command'],
    [['backup'], 2, 'missing required argument'],
    [['serve', '--port', 'many'], 2, '--port must be a whole number'],
    [['backup', 'file', '--data', 'mistyped'], 1, 'There is no database in'],
    [['restore', 'absent'], 1, 'There is no file absent'],
  ])('answers %j with exit code %i, and creates nothing', async (args, code, message) => {
    expect(await papayoo(args)).toEqual({ code, out: '', err: expect.stringContaining(message) });
    expect(readdirSync(folder)).toEqual([]);
  });

  it('has every setting in the operations page', () => {
    const page = readFileSync(join(packageRoot(), 'docs', 'operations.md'), 'utf8');
    expect(SETTING_NAMES.filter((name) => !page.includes(`| \`${name}\``))).toEqual([]);
  });
});

describe('with a server running on the embedded database', () => {
  const file = join(folder, 'club.backup');
  let server, ada, finished, unfinished;
  beforeAll(async () => {
    server = await spawnServer({ database: 'embedded' });
    ada = await server.guest('Ada');
    [finished, unfinished] = [await playGame(ada), await openTable(ada)];
    await playSeat(ada, unfinished, ({ phase }) => phase === 'PLAYING');
    expect(await papayoo(['backup', file], server.place)).toMatchObject({ code: 0, out: '' });
  });
  afterAll(() => server.close());

  async function restored(kind, ...flags) {
    const place = await createTestPlace(kind, { blank: true });
    onTestFinished(place.remove);
    const result = await papayoo(['restore', file, ...flags], place);
    expect(result).toMatchObject({ code: 0, err: expect.stringContaining('Receipts newer than that will fail') });
    expect(result.err.includes('--unfinished keep')).toBe(flags.length === 0);
    return place;
  }

  async function serving(place) {
    const next = await startTestServer({ place });
    onTestFinished(next.close);
    return next;
  }

  async function verdictOf(next, id) {
    const { signingKeys } = await next.anonymous.query('{ signingKeys { publicKey } }');
    const { evidence } = await gameOf(next.anonymous, id, 'evidence');
    return verifyEvidence(evidence, { keys: signingKeys.map(({ publicKey }) => publicKey) }).report.verdict;
  }

  it('backup writes a private, whole file, and replaces none unasked', async () => {
    if (testing.isPosix) expect(statSync(file).mode & 0o777).toBe(0o600);
    expect((await papayoo(['restore', '--check', file])).out).toContain('The backup is whole');
    expect(await papayoo(['backup', file], server.place)).toMatchObject({
      code: 1,
      err: expect.stringContaining('--force'),
    });
  });

  it('admin-link names the port that the server took', async () => {
    expect((await papayoo(['admin-link'], server.place)).out).toContain(`${server.url}/link/`);
  });

  it('rebuild works through the server, and restore keeps away from its folder', async () => {
    expect(await papayoo(['rebuild'], server.place)).toMatchObject({
      code: 0,
      out: expect.stringContaining('2 games'),
    });
    expect(await papayoo(['restore', file], server.place)).toMatchObject({
      code: 1,
      err: expect.stringContaining('in use'),
    });
  });

  it('restore abandons unfinished games by default, and every game still verifies', async () => {
    const next = await serving(await restored('embedded'));
    expect(await gameOf(next.anonymous, unfinished, 'status')).toEqual({ status: 'ABANDONED' });
    expect([await verdictOf(next, finished), await verdictOf(next, unfinished)]).toEqual(['PROVED', 'PROVED']);
  });

  it.skipIf(!hasPostgres)('a backup moves to PostgreSQL, where a restricted role rebuilds and plays on', async () => {
    const place = await restored('postgres', '--unfinished', 'keep');
    await runSql(place.url, 'CREATE ROLE restricted LOGIN');
    expect((await papayoo(['migrate', '--grant', 'restricted'], place)).out).toMatch(
      /only read and add to .*game_events/,
    );
    const restricted = { ...place, url: place.url.replace('postgres@', 'restricted@') };
    await runSql(place.url, 'DELETE FROM games');
    expect((await papayoo(['rebuild'], restricted)).code).toBe(0);

    const next = await serving(restricted);
    expect((await playSeat(next.as(ada.token), unfinished)).state.phase).toBe('FINISHED');
    expect([await verdictOf(next, finished), await verdictOf(next, unfinished)]).toEqual(['PROVED', 'PROVED']);
    expect((await papayoo(['backup', '--force', join(folder, 'again')], restricted)).code).toBe(0);
  });

  it('a killed server keeps what it acknowledged, leaves no lock behind, and drains at the next signal', async () => {
    const id = await openTable(ada, { bots: 0 });
    await server.stop('SIGKILL');
    await server.restart();
    expect(await gameOf(ada, id, 'status')).toEqual({ status: 'OPEN' });
    if (testing.isPosix) expect(await server.stop('SIGINT')).toBe(0);
  });
});
