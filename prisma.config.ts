import { defineConfig } from 'prisma/config';

// Only `prisma migrate` runs the schema engine. The other commands would download it and never use it.
if (!process.argv.includes('migrate')) process.env['PRISMA_SCHEMA_ENGINE_BINARY'] ??= process.execPath;
process.env['CHECKPOINT_DISABLE'] = '1';

export default defineConfig({
  schema: 'prisma',
  migrations: { path: 'prisma/migrations' },
  datasource: { url: process.env['DATABASE_URL'] },
});
