import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { preset } from '@graphql-codegen/client-preset';
import { codegen } from '@graphql-codegen/core';
import { buildASTSchema, parse, Source } from 'graphql';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = join(ROOT, 'apps/web/src');
const TARGET = join(SOURCES, 'generated');

async function readOperations() {
  const names = (await readdir(SOURCES, { recursive: true })).filter((name) => name.endsWith('.graphql')).sort();
  return Promise.all(
    names.map(async (name) => {
      const location = join(SOURCES, name);
      const rawSDL = await readFile(location, 'utf8');
      return { location, rawSDL, document: parse(new Source(rawSDL, location)) };
    }),
  );
}

const OPERATION =
  /^export const (\w+Document) = new TypedDocumentString\((`[^`]*`)\) as unknown as \w+<(\w+), (\w+)>;/gm;

/** The preset writes one module, which every page would carry whole. This gives each operation a module of its own. */
function modulesIn(code: string): Map<string, string> {
  const modules = new Map<string, string>();
  const index = [code.slice(0, code.indexOf('export class TypedDocumentString'))];
  for (const [, name = '', text = '', result = '', variables = ''] of code.matchAll(OPERATION)) {
    index.push(`export { ${name} } from './${name}';`);
    const lines = [
      "import type { Operation } from '@papayoo/client';",
      `import type { ${result}, ${variables} } from './graphql';`,
      `export const ${name}: Operation<${result}, ${variables}> = ${text.replace(/\n\s*/g, ' ').replace('` ', '`')};`,
    ];
    modules.set(`${name}.ts`, lines.join('\n'));
  }
  return modules.set('graphql.ts', index.join('\n'));
}

/** Checks the web app's operations against the schema, and writes their types. */
export async function generateClientTypes(schemaPath = join(ROOT, 'schema.graphql')): Promise<void> {
  const schema = parse(await readFile(schemaPath, 'utf8'));
  const outputs = await preset.buildGeneratesSection({
    baseOutputDir: `${TARGET}/`,
    schema,
    schemaAst: buildASTSchema(schema),
    documents: await readOperations(),
    presetConfig: { fragmentMasking: false },
    plugins: [],
    pluginMap: {},
    config: {
      // As strings, so that the browser needs neither a parser nor a printer.
      documentMode: 'string',
      useTypeImports: true,
      strictScalars: true,
      scalars: { ID: 'string', DateTime: 'string', Card: "import('@papayoo/engine').Card" },
    },
  });
  const output = outputs.find(({ filename }) => filename.endsWith('/graphql.ts'));
  if (!output) throw new Error('The client preset no longer writes graphql.ts.');
  const modules = modulesIn(await codegen(output));
  await mkdir(TARGET, { recursive: true });
  for (const name of await readdir(TARGET)) if (!modules.has(name)) await rm(join(TARGET, name));
  for (const [name, code] of modules) {
    // An untouched file spares the dev server a reload.
    const path = join(TARGET, name);
    if (code !== (await readFile(path, 'utf8').catch(() => null))) await writeFile(path, code);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await generateClientTypes(process.argv[2]);
