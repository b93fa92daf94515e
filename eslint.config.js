import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { QUIET, root, tool } from './scripts/workspace.js';

// The boundary rule reads Nx's project graph, and passes everything when there is none.
if (!existsSync(`${root}/.nx/workspace-data/project-graph.json`)) {
  execFileSync(process.execPath, [tool('nx'), 'show', 'projects'], { cwd: root, env: { ...process.env, ...QUIET } });
}

/** Imports point one way. Each project names its layer in its project.json. */
const MAY_IMPORT = {
  pure: ['pure'],
  store: ['pure'],
  core: ['pure', 'store', 'core'],
  service: ['pure', 'store', 'core', 'service'],
  server: ['pure', 'store', 'core', 'service'],
  cli: ['pure', 'store', 'core', 'service', 'server'],
  browser: ['pure'],
  testing: ['pure', 'store', 'core', 'service', 'server', 'testing'],
};

const depConstraints = Object.entries(MAY_IMPORT).map(([layer, allowed]) => ({
  sourceTag: `layer:${layer}`,
  onlyDependOnLibsWithTags: allowed.map((name) => `layer:${name}`),
}));

/**
 * The web app's folders, lowest first: each imports only those before it. Any other folder is a capability. It may import
 * the core, but no other capability, and only the folders on top know of it.
 */
const WEB = 'apps/web/src';
const WEB_CORE = [
  ...['generated', 'storage', 'language', 'api', 'ui', 'cards', 'felt', 'game', 'rules', 'studio', 'slots', 'table'],
  ...['search', 'proof', 'account', 'profile', 'home', 'game-page'],
];
const WEB_TOP = ['shell', 'app'];

const webCapabilities = readdirSync(`${root}/${WEB}`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && ![...WEB_CORE, ...WEB_TOP].includes(entry.name))
  .map(({ name }) => name);
const webOrder = [...WEB_CORE, ...webCapabilities, ...WEB_TOP];

const webZones = webOrder.slice(0, -1).map((folder, index) => ({
  target: `${WEB}/${folder}`,
  from: webOrder
    .slice(webCapabilities.includes(folder) ? WEB_CORE.length : index)
    .filter((other) => other !== folder)
    .map((other) => `${WEB}/${other}`),
  message: 'Web folders import downward: see WEB_CORE in eslint.config.js, or use a slot.',
}));

/** The core's folders, lowest first: each imports only those before it. */
const CORE_FOLDERS = {
  'libs/games/src': [
    'subscriptions',
    'log',
    'access',
    'archive',
    'play',
    'scheduler',
    'results',
    'audit',
    'all-events',
  ],
  'libs/table-life/src': ['news', 'presence', 'seats', 'slow', 'feeds'],
};

const coreZones = Object.entries(CORE_FOLDERS).flatMap(([library, order]) => {
  const folders = readdirSync(`${root}/${library}`, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const unlisted = folders.find(({ name }) => !order.includes(name));
  if (unlisted) throw new Error(`Give ${library}/${unlisted.name} its place in CORE_FOLDERS, in eslint.config.js.`);
  return order.slice(0, -1).map((folder, index) => ({
    target: `${library}/${folder}`,
    from: order.slice(index + 1).map((other) => `${library}/${other}`),
    message: "The core's folders import downward: see CORE_FOLDERS in eslint.config.js.",
  }));
});

const SOURCES = ['.ts', '.tsx'];
const TESTS = '**/*.test.{ts,tsx}';
const FROM_THE_WORLD = 'Time and randomness are arguments: take a World, from @papayoo/guard.';

export default defineConfig(
  globalIgnores(['**/{dist,generated,out,.next,.nx,.cache}/', 'data/', '**/next-env.d.ts']),
  // The benchmarks have dependencies of their own, which `npm run bench` and CI install.
  globalIgnores([existsSync(`${root}/bench/node_modules`) ? 'bench/node_modules/' : 'bench/']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      'max-lines': ['error', { max: 300 }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidOperator: true },
      ],
      // type-graphql types and resolvers are decorated classes, whatever their members.
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Services are closures, with no `this` to lose.
      '@typescript-eslint/unbound-method': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_$', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowNullish: false, allowAny: false },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: [TESTS],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          depConstraints,
          allow: ['../../../package.json'],
          checkDynamicDependenciesExceptions: ['@papayoo/**'],
        },
      ],
    },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: [TESTS],
    plugins: { 'import-x': importX },
    // Only relative imports are followed, which keeps this quick. Cycles between projects are the rule above's.
    settings: {
      'import-x/extensions': SOURCES,
      'import-x/ignore': ['node_modules', '/generated/'],
      'import-x/resolver-next': [createNodeResolver({ extensions: SOURCES })],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: root, zones: [...webZones, ...coreZones] }],
    },
  },
  {
    files: ['apps/web/src/**/*.{ts,tsx}'],
    ignores: ['apps/web/src/ui/lazy-part.ts'],
    rules: {
      'no-restricted-imports': ['error', { name: 'react', importNames: ['lazy'], message: 'Use lazyPart, from ui.' }],
    },
  },
  {
    // Whatever layer a library claims in its project.json.
    files: ['libs/**/*.ts'],
    ignores: [TESTS],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^@papayoo/(server|testing)', message: 'A library imports no app.' }] },
      ],
    },
  },
  {
    files: ['libs/*/src/**/*.ts'],
    ignores: [TESTS, 'libs/{accounts,games,table-life}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[property.name=/^(hooks|addSeatRule|addDealSource|setOversight|onFollower|onKept)$/]',
          message: "List it under `hears` or `answers`, in the capability's file.",
        },
      ],
    },
  },
  {
    files: ['apps/server/src/api/**/*.ts'],
    ignores: [TESTS, '**/testing/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'Identifier[name=/^(GameLog|logOf|readStored|unfiltered|beginDraft)$/], [object.name=games][property.name=store]',
          message: 'A resolver holds only what the filter made. Use a GameView, from games.open.',
        },
      ],
    },
  },
  {
    // The store and the transport keep the machine's own time, and the client library runs elsewhere.
    files: ['libs/*/src/**/*.ts', 'apps/server/src/api/**/*.ts'],
    ignores: [TESTS, '**/testing/**', 'libs/{store,client,keys}/**', 'libs/guard/src/world.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: FROM_THE_WORLD },
        { object: 'Math', property: 'random', message: FROM_THE_WORLD },
      ],
      'no-restricted-imports': [
        'error',
        { name: 'node:crypto', importNames: ['randomBytes', 'randomInt', 'randomUUID'], message: FROM_THE_WORLD },
      ],
    },
  },
  {
    files: [
      'apps/server/src/api/*/simulation/*.ts',
      'apps/server/src/simulation/{logged-game,results,secrecy,tables}.ts',
    ],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^@papayoo/', message: 'An oracle shares no code with what it judges.' }] },
      ],
    },
  },
  {
    files: ['libs/engine/**/*.ts'],
    ignores: [TESTS],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^[^.]', message: 'The engine imports nothing.' }] }],
      'no-restricted-globals': ['error', 'Date', 'crypto', 'fetch', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Chance is an argument.' }],
    },
  },
  {
    // type-graphql's classes only describe shapes: resolvers return plain data.
    files: ['apps/server/src/api/**/*.ts'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },
  { files: ['apps/web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: [TESTS, '**/*.{js,mjs,jsx}'], extends: [typescript.configs.disableTypeChecked] },
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: {
      globals: Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, false])),
    },
  },
);
