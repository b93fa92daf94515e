import 'reflect-metadata';
import { openTestDatabase, DATABASE_KINDS } from '@papayoo/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CAPABILITIES } from './capabilities';
import { CORE_TABLES } from './core-tables';

const declared = [CORE_TABLES, ...CAPABILITIES.map(({ tables }) => tables)].flatMap(Object.entries);
let database, tables;
beforeAll(async () => {
  database = await openTestDatabase(DATABASE_KINDS.at(-1));
  tables = await database.prisma.$queryRaw`
    SELECT relname::text AS name,
      EXISTS (SELECT FROM pg_trigger WHERE tgrelid = class.oid AND tgfoid = 'refuse_change'::regproc) AS guarded
    FROM pg_class class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'`;
});
afterAll(() => database.close());

it('every table is declared once, by the core or by a capability', () => {
  expect(declared.map(([name]) => name).sort()).toEqual(tables.map(({ name }) => name).sort());
});

it('the tables declared as logs are those that the database keeps append-only', () => {
  const logs = declared.filter(([, kind]) => kind === 'LOG').map(([name]) => name);
  expect(logs.sort()).toEqual(tables.flatMap(({ name, guarded }) => (guarded ? [name] : [])).sort());
});

it('a capability with a read model can rebuild it, and one with a log audits it', () => {
  const lacking = (kind, part) =>
    CAPABILITIES.filter((each) => Object.values(each.tables).includes(kind) && !each[part]);
  expect([...lacking('READ_MODEL', 'rebuild'), ...lacking('LOG', 'audit')].map(({ name }) => name)).toEqual([]);
});
