import { PROJECT_DATABASE } from './database';
import { hasPostgres } from './database-programs';

/** True under `npm run test:long`, which tries in full the sweeps that `npm test` only samples. */
export const IS_LONG_RUN = process.env['PAPAYOO_TEST_LONG'] === '1';

/** For a costly sweep in an API test. Each database takes every other case, so that `npm test` still tries each once. */
export function shareOf<Case>(cases: readonly Case[]): Case[] {
  if (IS_LONG_RUN || !hasPostgres || !PROJECT_DATABASE) return [...cases];
  return cases.filter((_, index) => index % 2 === (PROJECT_DATABASE === 'embedded' ? 0 : 1));
}
