import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { hasPostgres } from './apps/testing/src/database-programs.ts';
import { ISOLATED_TESTS } from './scripts/isolated-tests.ts';
import { LongestFirst } from './scripts/longest-first.ts';
import { tally } from './scripts/tally.ts';
import base from './tsconfig.base.json' with { type: 'json' };

const libraries = Object.entries(base.compilerOptions.paths).map(([find, [path = '']]) => ({
  find: new RegExp(`^${find}$`),
  replacement: fileURLToPath(new URL(path, import.meta.url)),
}));

const ALL_TESTS = '{apps,libs}/**/*.test.{ts,tsx}';
const SERVER_TESTS = 'apps/server/**/*.test.ts';
const API_TESTS = 'apps/server/src/api/**/*.test.ts';
/** Two servers cannot share an embedded database. */
const TWO_SERVERS = '**/two-servers.test.ts';

const experimental = { fsModuleCache: true, fsModuleCachePath: '.cache/vitest' };

interface Project {
  readonly name: string;
  readonly include: string[];
  readonly exclude?: string[];
  readonly database?: 'embedded' | 'postgres';
  /** Loading the server costs more than most test files do, so a project's files share their modules by default. */
  readonly isolate?: boolean;
}

const WHOLE: Project[] = [
  { name: 'api', include: [API_TESTS], exclude: [TWO_SERVERS], database: 'embedded' },
  ...(hasPostgres ? [{ name: 'api-pg', include: [API_TESTS], database: 'postgres' as const }] : []),
  { name: 'server', include: [SERVER_TESTS], exclude: [API_TESTS] },
  { name: 'rest', include: [ALL_TESTS], exclude: [SERVER_TESTS, ...ISOLATED_TESTS] },
  { name: 'isolated', include: ISOLATED_TESTS, isolate: true },
];

const SLOW_LIBRARIES = 'libs/{bots,ratings,review,store}/**';

/** For the daily loop: the API of play, and what needs no build, browser or search. */
const QUICK: Project[] = [
  {
    name: 'api',
    include: ['apps/server/src/api/{games,tables,records}/**/*.test.ts'],
    exclude: [TWO_SERVERS],
    database: 'embedded',
  },
  { name: 'rest', include: ['libs/**/*.test.ts'], exclude: [SLOW_LIBRARIES, ...ISOLATED_TESTS] },
  { name: 'isolated', include: ISOLATED_TESTS, exclude: [SLOW_LIBRARIES, 'apps/!(web)/**'], isolate: true },
];

const configOf = ({ database, isolate = false, ...files }: Project, isLongRun: boolean) => ({
  // Without the last alias, Vite loads graphql's ES build beside the CommonJS one that its dependents use.
  resolve: { alias: [...libraries, { find: /^graphql$/, replacement: 'graphql/index.js' }] },
  oxc: { decorator: { legacy: true } },
  test: {
    ...files,
    isolate,
    env: {
      // Far east of UTC, where the test clusters are far west of it.
      TZ: 'Pacific/Chatham',
      PAPAYOO_TEST_DATABASE: database ?? '',
      PAPAYOO_TEST_LONG: isLongRun ? '1' : '',
    },
    // Optimising PGlite's and Prisma's WebAssembly costs more than it saves in a test.
    execArgv: ['--liftoff-only'],
    experimental,
    setupFiles: ['apps/testing/src/file-setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

export default defineConfig(({ mode }) => ({
  test: {
    projects: (mode === 'quick' ? QUICK : WHOLE).map((project) => configOf(project, mode === 'long')),
    sequence: { sequencer: LongestFirst },
    globalSetup: ['apps/testing/src/database-setup.ts'],
    experimental,
    reporters: ['default', tally],
    // The default leaves one core free, which on two cores is half the machine.
    maxWorkers: Math.min(availableParallelism(), 8),
  },
}));
