import { writeFile } from 'node:fs/promises';
import { buildApiSchema } from '@papayoo/server';
import { printSchema } from 'graphql';

await writeFile(new URL('../schema.graphql', import.meta.url), `${printSchema(buildApiSchema())}\n`);
