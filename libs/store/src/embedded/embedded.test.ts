import fs from 'node:fs';
import { join } from 'node:path';
import { createTestPlace, isPosix, openTestDatabase, silentLogger as logger } from '@papayoo/testing';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { isDiskFull, isUnavailable, isUniqueViolation } from '../failure';
import { openDatabase } from '../open';

const beat = (sql, id) => sql.$executeRaw`INSERT INTO heartbeats VALUES (${id}, now())`;
const has = async (sql, id) => (await sql.$queryRaw`SELECT 1 FROM heartbeats WHERE server_id = ${id}`).length === 1;

describe('the embedded database', () => {
  let database, prisma;
  beforeAll(async () => {
    database = await openTestDatabase('embedded');
    ({ prisma } = database);
  });
  afterAll(() => database.close());
  afterEach(() => void vi.restoreAllMocks());
  const reopen = (options = {}) => openDatabase({ dataDir: database.dataDir, logger, timeoutMs: 60_000, ...options });

  it('syncs the write-ahead log before a commit returns', async () => {
    const wal = join(database.dataDir, 'database', 'pg_wal');
    const synced = [];
    const { fsyncSync } = fs;
    vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => (fsyncSync(fd), synced.push(fs.fstatSync(fd).ino)));
    await beat(prisma, 'synced');
    const segments = fs.readdirSync(wal).map((name) => fs.statSync(join(wal, name)).ino);
    expect(synced.filter((inode) => segments.includes(inode))).not.toEqual([]);
  });

  it('refuses a second owner', async () => {
    await expect(reopen()).rejects.toThrow('is in use by another papayoo process');
  });

  it('is lent whole: rows, errors, transactions and wake-ups', async () => {
    const borrowed = await reopen({ borrow: true });
    const heard = [];
    database.wakeups.listen('game', (key) => heard.push(key));
    const made = await borrowed.prisma.player.create({
      data: { id: 'p', name: 'é'.repeat(200_000), nameKey: '', commandKey: 'k' },
    });
    expect(await prisma.player.findFirst()).toEqual(made);
    const twice = borrowed.prisma.$transaction((sql) => beat(sql, 'twice').then(() => beat(sql, 'twice')));
    expect(isUniqueViolation(await twice.catch((error) => error))).toBe(true);
    borrowed.wakeups.send('game', 'g');
    await borrowed.close();
    expect([await has(prisma, 'twice'), heard]).toEqual([false, ['g']]);
  });

  it('reports a full disk with no false commit, and recovers when there is room', async () => {
    await beat(prisma, 'before');
    vi.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw Object.assign(new Error('full'), { code: 'ENOSPC' });
    });
    const error = await prisma.$transaction((sql) => beat(sql, 'during')).catch((thrown) => thrown);
    vi.restoreAllMocks();
    expect([isUnavailable(error), isDiskFull(error), process.exitCode]).toEqual([true, true, undefined]);
    expect([await has(prisma, 'before'), await has(prisma, 'during')]).toEqual([true, false]);
  });
});

it('starts afresh after a first start that was killed, in a folder private to the user', async () => {
  const { dataDir: parent, remove } = await createTestPlace('embedded');
  onTestFinished(remove);
  const dataDir = join(parent, 'club');
  fs.mkdirSync(join(dataDir, 'database.new'), { recursive: true, mode: 0o755 });
  fs.writeFileSync(join(dataDir, 'database.new', 'PG_VERSION'), 'half');
  const database = await openDatabase({ dataDir, logger, timeoutMs: 60_000 });
  expect(await database.prisma.player.count()).toBe(0);
  await database.close();
  expect(fs.readdirSync(dataDir)).toEqual(['database']);
  if (isPosix) expect(fs.statSync(dataDir).mode & 0o777).toBe(0o700);
});
