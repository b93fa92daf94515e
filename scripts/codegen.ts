import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { preset } from '@graphql-codegen/client-preset';
import { codegen } from '@graphql-codegen/core';
import { buildASTSchema, parse, Source } from 'graphql';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = join(ROOT, 'apps/web/src');
const TARGET = join(SOURCES, 'generated/graphql.ts');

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

/** Checks the web app's operations against the schema, and writes their types. */
export async function generateClientTypes(schemaPath = join(ROOT, 'schema.graphql')): Promise<void> {
  const schema = parse(await readFile(schemaPath, 'utf8'));
  const outputs = await preset.buildGeneratesSection({
    baseOutputDir: `${dirname(TARGET)}/`,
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
  const code = await codegen(output);
  await mkdir(dirname(TARGET), { recursive: true });
  // An untouched file spares the dev server a reload.
  if (code !== (await readFile(TARGET, 'utf8').catch(() => null))) await writeFile(TARGET, code);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await generateClientTypes(process.argv[2]);
