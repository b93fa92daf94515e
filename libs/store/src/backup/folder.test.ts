import { createReadStream, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createTestPlace, DATABASE_KINDS, hasPostgres, openTestDatabase, silentLogger } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { appliedMigrations, migrate, readMigrations } from '../migrations';
import { openDatabase, openUnmigrated } from '../open';
import { backupsFolder, DISK_RESERVE, listBackups, NoRoomForBackup, saveBackup } from './folder';
import { readBackup } from './read';

const day = (number) => Date.UTC(2030, 0, number);

describe('the backups folder', () => {
  let database;
  beforeAll(async () => {
    database = await openTestDatabase(DATABASE_KINDS.at(-1));
    // A backup reports its progress by rows, so it needs one.
    await database.prisma.heartbeat.create({ data: { serverId: 'a', at: new Date(day(1)) } });
  });
  afterAll(() => database.close());

  function folder(name) {
    const dataDir = join(database.dataDir, name);
    return {
      path: backupsFolder(dataDir),
      save: (kind, number, more = {}, measure?) =>
        saveBackup(database, { dataDir, kind, at: day(number), publicKeys: [], ...more }, measure),
      list: async () => (await listBackups(dataDir)).map(({ kind, takenAt }) => `${kind} ${takenAt.getUTCDate()}`),
    };
  }

  it("keeps a few of each kind and none for over 30 days, and leaves the operator's own files", async () => {
    const { path, save, list } = folder('few');
    await save('upgrade', 1, { before: '0001_first' });
    for (const number of [2, 3, 4, 5]) await save('upgrade', number, { before: '0002_fails' });
    for (let number = 6; number <= 14; number++) await save('daily', number);
    expect(await list()).toEqual([...[14, 13, 12, 11, 10, 9, 8].map((n) => `daily ${n}`), 'upgrade 5', 'upgrade 1']);

    for (const name of ['mine.backup', 'papayoo-killed.part']) writeFileSync(join(path, name), '');
    utimesSync(join(path, 'papayoo-killed.part'), 0, 0);
    const last = await save('manual', 60);
    expect(readdirSync(path).sort()).toEqual(['mine.backup', basename(last)]);
  });

  it('gives up its oldest for room, but nothing when that would not be enough', async () => {
    const { path, save, list } = folder('tight');
    for (const number of [1, 2, 3, 4]) await save('daily', number);
    await expect(save('daily', 5, {}, async () => 0)).rejects.toThrow(NoRoomForBackup);
    expect(await list()).toHaveLength(4);

    const untilOneGoes = async () =>
      readdirSync(path).some((name) => name.includes('01-01T')) ? DISK_RESERVE : Infinity;
    await save('daily', 5, {}, untilOneGoes);
    expect(await list()).toEqual(['daily 5', 'daily 4', 'daily 3']);
  });

  it('holds no draft and no new backup when the disk fills or the server stops midway', async () => {
    const { path, save } = folder('filling');
    const free = [Infinity, DISK_RESERVE];
    await expect(save('daily', 1, {}, async () => free.shift())).rejects.toThrow(NoRoomForBackup);
    await expect(save('daily', 1, { onProgress: () => AbortSignal.abort().throwIfAborted() })).rejects.toThrow(
      'aborted',
    );
    expect(readdirSync(path)).toEqual([]);
  });

  it('does not keep a backup that fails its reading', async () => {
    const { path, save } = folder('spoilt');
    const spoil = async () => {
      for (const draft of readdirSync(path)) writeFileSync(join(path, draft), 'noise');
      return Infinity;
    };
    await expect(save('daily', 1, {}, spoil)).rejects.toThrow('not a papayoo backup');
    expect(readdirSync(path)).toEqual([]);
  });
});

it.skipIf(!hasPostgres)(
  'an upgrade waits for one backup, however many servers start, and stops without it',
  async () => {
    const place = await createTestPlace('postgres', { blank: true });
    onTestFinished(place.remove);
    const options = { ...place, logger: silentLogger, timeoutMs: 60_000 };
    const old = await openUnmigrated(options);
    onTestFinished(() => old.close());
    await migrate(old.prisma, silentLogger, readMigrations().slice(0, 18));

    const failing = () => Promise.reject(new NoRoomForBackup());
    await expect(openDatabase({ ...options, beforeMigrating: failing })).rejects.toThrow(NoRoomForBackup);
    expect(await appliedMigrations(old.prisma)).toHaveLength(18);

    const saved = [];
    const beforeMigrating = async (database, before) =>
      void saved.push(await saveBackup(database, { ...place, kind: 'upgrade', before, at: day(1), publicKeys: [] }));
    await Promise.all([1, 2, 3].map(async () => (await openDatabase({ ...options, beforeMigrating })).close()));
    expect(saved).toHaveLength(1);
    expect((await readBackup(createReadStream(saved[0]))).header.migrations).toHaveLength(18);
  },
);
