import 'reflect-metadata';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@papayoo/store';
import { expect, it } from 'vitest';
import { moderation } from '.';

const read = (path) => readFileSync(join(packageRoot(), path), 'utf8');
const filesIn = (folder) =>
  readdirSync(join(packageRoot(), folder), { recursive: true }).map((name) =>
    `${folder}/${name}`.replaceAll('\\', '/'),
  );

const sources = ['libs', 'apps/server/src', 'apps/cli/src']
  .flatMap(filesIn)
  .filter((path) => /\/src\/.*(?<!\.test)\.ts$/.test(path) && !/\/(testing|generated|simulation)\//.test(path));
const isOwn = (path) => path.includes('/moderation/');

/** Each table, with a pattern for its use through Prisma or in SQL. */
const tables = filesIn('prisma/models')
  .flatMap((path) => [...read(path).matchAll(/^model (\w)(\w+) \{.*?@@map\("(\w+)"\)/gms)])
  .map(([, initial, rest, name]) => ({
    name,
    use: new RegExp(`\\b(prisma|tx|db)\\.${initial.toLowerCase()}${rest}\\b|\\b(FROM|JOIN|INTO|UPDATE) ${name}\\b`),
  }));

function tablesUsedIn(paths) {
  const text = paths.map(read).join('\n');
  return tables.filter(({ use }) => use.test(text)).map(({ name }) => name);
}

it('moderation uses its own tables, and no other', () => {
  expect(tablesUsedIn(sources.filter(isOwn)).sort()).toEqual(Object.keys(moderation.tables).sort());
});

it('nothing else uses its tables, and only the list of capabilities imports it', () => {
  const others = sources.filter((path) => !isOwn(path));
  expect(tablesUsedIn(others).filter((name) => name in moderation.tables)).toEqual([]);
  expect(others.filter((path) => /(from |import\()'[^']*\/moderation\b/.test(read(path)))).toEqual([
    'apps/server/src/capabilities.ts',
  ]);
});
