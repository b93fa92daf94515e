import { DATABASE_KINDS, openTestDatabase } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { damagedStreams } from './damage';
import { defineStream } from './stream';

const definition = {
  table: 'counts',
  idColumn: 'game_id',
  topic: 'count',
  initial: 0,
  evolve: (total, { by }) => total + by,
  versions: { Added: 1 },
};
const counts = defineStream(definition);
const add = (by, more = {}) => ({ authorId: 'ada', now: () => 1000, decide: () => [{ type: 'Added', by }], ...more });

describe.each(DATABASE_KINDS)('a small stream on the %s database', (kind) => {
  let database;
  beforeAll(async () => {
    database = await openTestDatabase(kind);
    await database.prisma.$executeRaw`CREATE TABLE counts (LIKE case_events INCLUDING ALL)`;
  });
  afterAll(() => database.close());

  it('has writers go one at a time, so that each decides on all that came before', async () => {
    const double = add(0, { decide: (total) => [{ type: 'Added', by: total || 1 }] });
    await Promise.all(Array.from({ length: 6 }, () => counts.execute(database, 'a', double)));
    const events = await counts.eventsOf(database.prisma, 'a');
    expect(events.map(({ seq, by }) => [seq, by])).toEqual([1, 1, 2, 4, 8, 16].map((by, index) => [index + 1, by]));
  });

  it('stores a retry once, and refuses its id for another command', async () => {
    const retry = { command: 'id', fingerprint: 'five' };
    await counts.execute(database, 'b', add(5, { retry }));
    expect(await counts.execute(database, 'b', add(5, { retry }))).toEqual({ state: 5, events: [] });
    const reused = counts.execute(database, 'b', add(6, { retry: { ...retry, fingerprint: 'six' } }));
    await expect(reused).rejects.toMatchObject({ code: 'COMMAND_ID_REUSED' });
  });

  it('stores nothing if an effect fails', async () => {
    const effects = () => Promise.reject(new Error('Oops'));
    await expect(counts.execute(database, 'c', add(1, { effects }))).rejects.toThrow('Oops');
    expect(await counts.read(database.prisma, 'c')).toBe(0);
  });

  it('upgrades old events as it reads, and its audit names a newer event and a lost one', async () => {
    const upgrade = (_type, _version, { by }) => ({ by: by * 100 });
    const later = defineStream({ ...definition, versions: { Added: 2 }, upgrade });
    await counts.execute(database, 'd', add(1));
    expect((await later.execute(database, 'd', add(5))).state).toBe(105);
    for (const by of [1, 2]) await counts.execute(database, 'e', add(by));
    await database.prisma.$executeRaw`DELETE FROM counts WHERE game_id = 'e' AND seq = 1`;
    const faults = [];
    await counts.audit(database, (id, message) => faults.push([id, message]));
    expect(faults).toEqual([
      ['d', expect.stringContaining('cannot read Added version 2')],
      ['e', 'seq 1 is missing from counts'],
    ]);
  });

  it('refuses a stream that has lost its end, goes on with the others, and names it until it is mended', async () => {
    const { prisma } = database;
    for (const by of [1, 2]) await counts.execute(database, 'f', add(by));
    await prisma.$executeRaw`UPDATE counts SET game_id = 'away' WHERE game_id = 'f' AND seq = 2`;
    await expect(counts.execute(database, 'f', add(1))).rejects.toMatchObject({
      code: 'GAME_CORRUPT',
      details: { seq: 2 },
    });
    expect(await damagedStreams(prisma)).toContainEqual({
      kind: 'counts',
      id: 'f',
      fault: 'seq 2 is missing from counts',
    });
    expect([...(await counts.readMany(prisma, ['f', 'a', 'e', 'none']))]).toEqual([
      ['a', 32],
      ['none', 0],
    ]);

    await prisma.$executeRaw`UPDATE counts SET game_id = 'f' WHERE game_id = 'away'`;
    expect(await counts.rebuild(database)).toBe(3);
    expect((await damagedStreams(prisma)).map(({ id }) => id)).toEqual(['d', 'e']);
  });

  it('reads a long stream whole, and notices that it has lost its last event', async () => {
    const many = add(0, { decide: () => Array(251).fill({ type: 'Added', by: 1 }) });
    await counts.execute(database, 'long', many);
    expect(await counts.read(database.prisma, 'long')).toBe(251);
    await database.prisma.$executeRaw`DELETE FROM counts WHERE game_id = 'long' AND seq = 251`;
    await expect(counts.read(database.prisma, 'long')).rejects.toMatchObject({
      damage: { fault: 'seq 251 is missing from counts' },
    });
  });
});
