import { DATABASE_KINDS, openTestDatabase } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasCode, isUniqueViolation } from './failure';

const AT = new Date('2026-02-03T23:59:59.999Z');
const BYTES = Uint8Array.of(0, 92, 255);
const AWKWARD = ['a"b', 'c\\d', 'NULL', '', ' {e,f} ', '🂡'];

const READ = [
  ['1::int2', 1],
  ['count(*)', 1n],
  ['9007199254740993::int8', 9007199254740993n],
  ['ARRAY[9007199254740993::int8]', [9007199254740993n]],
  ['0.1::float8', 0.1],
  ['ARRAY[1, NULL]', [1, null]],
  ['ARRAY[true, false]', [true, false]],
  ["ARRAY['NULL', NULL]", ['NULL', null]],
  ["'\\x005cff'::bytea", BYTES],
  ["ARRAY['\\x005cff'::bytea, NULL]", [BYTES, null]],
  [`'{"a": [1, null]}'::jsonb`, { a: [1, null] }],
  [`'"text"'::json`, 'text'],
  [`ARRAY['{"a": 1}'::jsonb]`, [{ a: 1 }]],
  ["'2026-02-04 00:59:59.999+01'::timestamptz", AT],
  ["ARRAY['2026-02-04 00:59:59.999+01'::timestamptz]", [AT]],
  ["'2026-02-03'::date", new Date('2026-02-03')],
  ["ARRAY['12:30'::time]", [new Date('1970-01-01T12:30Z')]],
  ["'pg_class'::regclass::oid", 1259n],
];

const SENT = [
  ['text', '\uFEFFa', '\uFEFFa'],
  ['text', 'a\uD800b', 'a\uFFFDb'],
  ['text', 12, '12'],
  ['text', true, 'true'],
  ['bool', 'true', true],
  ['int8', 2n ** 60n, 2n ** 60n],
  ['bytea', BYTES, BYTES],
  ['bytea', '\\x005cff', BYTES],
  ['bytea[]', [BYTES], [BYTES]],
  ['text[]', AWKWARD, AWKWARD],
  ['text[]', '{a,b}', ['a', 'b']],
  ['int4[]', [], []],
  ['jsonb', '{"a": 1}', { a: 1 }],
  ['jsonb', { a: AWKWARD }, { a: AWKWARD }],
  ['timestamptz', AT, AT],
  ['timestamptz[]', [AT], [AT]],
];

describe.each(DATABASE_KINDS)('the driver (%s)', (kind) => {
  let database, prisma;
  beforeAll(async () => {
    ({ prisma } = database = await openTestDatabase(kind));
    await prisma.$executeRaw`CREATE TABLE pairs (
      id int PRIMARY KEY, other int REFERENCES pairs ON DELETE RESTRICT, late int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
  });
  afterAll(() => database.close());

  it.each(READ)('reads %s', async (sql, value) => {
    expect(await prisma.$queryRawUnsafe(`SELECT ${sql} AS value`)).toEqual([{ value }]);
  });

  it.each(SENT)('sends as %s: %o', async (type, sent, value) => {
    expect(await prisma.$queryRawUnsafe(`SELECT $1::${type} AS value`, sent)).toEqual([{ value }]);
  });

  it('counts the rows of every kind of statement', async () => {
    expect([
      await prisma.$executeRaw`INSERT INTO pairs VALUES (1, NULL, 1), (2, 1, 2), (3, NULL, 3)`,
      await prisma.$executeRaw`SELECT FROM pairs WHERE id < ${3} FOR UPDATE`,
      await prisma.$executeRaw`SELECT FROM pairs WHERE false`,
      await prisma.$executeRaw`WITH gone AS (DELETE FROM pairs WHERE id = 3 RETURNING id) SELECT FROM gone`,
      await prisma.$executeRaw`UPDATE pairs SET late = late`,
      await prisma.$executeRaw`ANALYZE pairs`,
    ]).toEqual([3, 2, 0, 1, 2, 0]);
  });

  it.each([
    ['INSERT INTO pairs VALUES (7), (7)', '23505', 'UniqueConstraintViolation'],
    ['INSERT INTO pairs VALUES (7, NULL, 7), (8, NULL, 7)', '23505', 'UniqueConstraintViolation'],
    ['INSERT INTO pairs VALUES (7, 99)', '23503', 'ForeignKeyConstraintViolation'],
    ["DO 'BEGIN RAISE deadlock_detected; END'", '40P01', 'TransactionWriteConflict'],
    ['SELECT 1 / 0', '22012', 'postgres'],
  ])('fails on %s with %s, in a transaction or out of one', async (sql, code, name) => {
    const failures = [
      await prisma.$executeRawUnsafe(sql).catch((error) => error),
      await prisma.$transaction((tx) => tx.$executeRawUnsafe(sql)).catch((error) => error),
    ];
    expect(failures.map((error) => hasCode(error, code) && hasCode(error, name))).toEqual([true, true]);
  });

  it('undoes a nested transaction alone', async () => {
    const beat = (db, serverId) => db.heartbeat.create({ data: { serverId, at: AT } });
    await prisma.$transaction(async (tx) => {
      await beat(tx, 'a');
      const inner = tx.$transaction(async (nested) => [await beat(nested, 'b'), await beat(nested, 'a')]);
      expect(isUniqueViolation(await inner.catch((error) => error))).toBe(true);
      await tx.$transaction((nested) => beat(nested, 'c'));
    });
    expect((await prisma.heartbeat.findMany()).map(({ serverId }) => serverId).sort()).toEqual(['a', 'c']);
  });
});
