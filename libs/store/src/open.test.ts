import { DATABASE_KINDS, openTestDatabase } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isUnavailable, isUniqueViolation } from './failure';

describe.each(DATABASE_KINDS)('an open %s database', (kind) => {
  let database;
  beforeAll(async () => void (database = await openTestDatabase(kind)));
  afterAll(() => database.close());

  const beat = (sql, id) => sql.$executeRaw`INSERT INTO heartbeats VALUES (${id}, now())`;
  const beats = (id) => database.prisma.$queryRaw`SELECT server_id FROM heartbeats WHERE server_id = ${id}`;

  it('tells a unique violation from an outage, in SQL and through a model', async () => {
    const player = { data: { id: 'twin', name: 'Twin', nameKey: '', commandKey: 'key' } };
    for (const write of [() => beat(database.prisma, 'twin'), () => database.prisma.player.create(player)]) {
      await write();
      const error = await write().catch((thrown) => thrown);
      expect([isUniqueViolation(error), isUnavailable(error)]).toEqual([true, false]);
    }
  });

  it('undoes a failed transaction, and keeps a write made beside it', async () => {
    let beside;
    const failing = database.prisma.$transaction(async (transaction) => {
      await beat(transaction, 'undone');
      beside = beat(database.prisma, 'beside').then();
      await transaction.$executeRaw`SELECT 1 / 0`;
    });
    await expect(failing).rejects.toThrow('division by zero');
    await beside;
    expect([await beats('undone'), await beats('beside')]).toEqual([[], [{ server_id: 'beside' }]]);
  });

  it('reports a transaction whose COMMIT fails', async () => {
    await database.prisma.$executeRaw`CREATE TABLE late (id integer UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
    const error = await database.prisma
      .$transaction((transaction) => transaction.$executeRaw`INSERT INTO late VALUES (1), (1)`)
      .catch((thrown) => thrown);
    expect(isUniqueViolation(error)).toBe(true);
  });

  it('counts a transaction that outlives its time as an outage, and carries on', async () => {
    const endless = async (transaction) => {
      for (;;) await transaction.$executeRaw`SELECT 1`.then(() => new Promise(setImmediate));
    };
    const error = await database.prisma.$transaction(endless, { timeout: 20 }).catch((thrown) => thrown);
    expect(isUnavailable(error)).toBe(true);
    expect(await beat(database.prisma, 'after')).toBe(1);
  });

  it("does not mistake a user's text in an error for an outage", async () => {
    const error = await database.prisma.$queryRaw`SELECT ${'Connection terminated'}::text::integer`.catch((e) => e);
    expect([error instanceof Error, isUnavailable(error)]).toEqual([true, false]);
  });
});
