import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createTestPlace } from '@papayoo/testing';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { expect, it, onTestFinished } from 'vitest';
import { packageRoot } from './package-root';

/** The SQL that Prisma itself would write for the models. */
async function sqlOfModels(pglite) {
  const wasm = readFileSync(join(packageRoot(), 'node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();

  const folder = join(packageRoot(), 'prisma');
  const files = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.prisma'))
    .map((path) => ({ path, content: readFileSync(join(folder, path), 'utf8') }));
  const engine = await glue.SchemaEngine.new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite)),
  );
  const { stdout } = await engine.diff({
    from: { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout;
}

/** All that Prisma can describe. Triggers, functions, checks and partial indexes are the migrations' alone. */
const CATALOG = `
  SELECT concat_ws(' ', relname, attname, format_type(atttypid, atttypmod), attnotnull, pg_get_expr(adbin, adrelid)) AS fact
  FROM pg_class class JOIN pg_attribute ON attrelid = class.oid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND attnum > 0 AND NOT attisdropped
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND indexdef NOT LIKE '% WHERE %'
  UNION SELECT concat_ws(' ', conname, pg_get_constraintdef(oid)) FROM pg_constraint
  WHERE connamespace = 'public'::regnamespace AND contype = 'f'
  ORDER BY 1`;

it('the Prisma models describe exactly the tables, indexes and foreign keys that the migrations make', async () => {
  const place = await createTestPlace('embedded');
  const pglite = await PGlite.create(join(place.dataDir, 'database'));
  onTestFinished(() => pglite.close().then(place.remove));
  const catalog = async () => (await pglite.query(CATALOG)).rows.map(({ fact }) => fact);

  await pglite.exec('DROP TABLE _prisma_migrations');
  const migrated = await catalog();
  await pglite.exec('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  await pglite.exec(await sqlOfModels(pglite));
  expect(migrated).toContain('game_events seq integer t');
  expect(await catalog()).toEqual(migrated);
});
