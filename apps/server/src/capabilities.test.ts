import 'reflect-metadata';
import { readdirSync, readFileSync } from 'node:fs';
import { LIMITS, RATES, TEXT_LIMITS } from '@papayoo/guard';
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
  const logs = declared.filter(([, { kind }]) => kind === 'LOG').map(([name]) => name);
  expect(logs.sort()).toEqual(tables.flatMap(({ name, guarded }) => (guarded ? [name] : [])).sort());
});

it('a table with a column for a person is declared as personal, so that the export and the privacy page know it', async () => {
  const naming = await database.prisma.$queryRaw`
    SELECT DISTINCT table_name::text AS name FROM information_schema.columns WHERE table_schema = 'public'
      AND column_name ~ '(player|author|staff|creator|owner|host|blocker)_ids?$|_by$'`;
  const personal = declared.filter(([, { holding }]) => holding !== null).map(([name]) => name);
  expect(naming.length).toBeGreaterThan(30);
  expect(naming.map(({ name }) => name).filter((name) => !personal.includes(name))).toEqual([]);
});

it('a capability with a read model can rebuild it, and one with a log audits it', () => {
  const lacking = (kind, part) =>
    CAPABILITIES.filter((each) => Object.values(each.tables).some((table) => table.kind === kind) && !each[part]);
  expect([...lacking('READ_MODEL', 'rebuild'), ...lacking('LOG', 'audit')].map(({ name }) => name)).toEqual([]);
});

it('a capability lists the limits that only its own folders enforce', () => {
  const folderOf = ({ name }) => (name === 'reviews' ? 'review' : name.replace(/[A-Z]/g, '-$&').toLowerCase());
  const known = { ...LIMITS, ...TEXT_LIMITS, ...RATES };
  const enforcing = /(?:\b(?:TEXT_)?LIMITS\.|(?:take|limitExceeded|cleanLine|cleanText|checkText)\(\s*')(\w+)/g;
  const owners = new Map();
  for (const root of ['libs', 'apps/server/src/api']) {
    for (const path of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
      if (!path.endsWith('.ts') || /\.test\.|generated|simulation|testing|bench/.test(path)) continue;
      const owner = CAPABILITIES.find((each) => folderOf(each) === path.split(/[\\/]/)[0])?.name ?? 'core';
      for (const [, limit] of readFileSync(`${root}/${path}`, 'utf8').matchAll(enforcing)) {
        if (limit in known) owners.set(limit, (owners.get(limit) ?? owner) === owner ? owner : 'core');
      }
    }
  }
  const enforced = [...owners].filter(([, owner]) => owner !== 'core').map(([limit, owner]) => `${owner}: ${limit}`);
  const listed = CAPABILITIES.flatMap(({ name, limits = [] }) => limits.map((limit) => `${name}: ${limit}`));
  expect(listed.sort()).toEqual(enforced.sort());
});
